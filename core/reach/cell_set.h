#pragma once

#include <cstdint>
#include <vector>

namespace hangtime::reach {

/// A name for a cell of states, or of the level.
using Cell = std::uint64_t;

/// A set of cells in four bytes each. It is asked on nearly every tick that reach plays, where
/// std::unordered_set would cost more than the tick. About one cell in 10^4 is mistaken for
/// another once it holds half a million.
class CellSet {
public:
    bool contains(Cell cell) const { return slots_[slotFor(fingerprint(cell))] != 0; }

    /// True if the cell is new.
    bool insert(Cell cell) {
        const std::uint32_t print = fingerprint(cell);
        std::uint32_t& slot = slots_[slotFor(print)];
        if (slot != 0)
            return false;
        slot = print;
        if (2 * ++size_ > slots_.size())
            grow();
        return true;
    }

private:
    static std::uint32_t fingerprint(Cell cell) {
        const std::uint64_t mixed = (cell ^ (cell >> 29)) * 0xbf58476d1ce4e5b9;
        return static_cast<std::uint32_t>(mixed >> 32) | 1U << 31; // 0 is an empty slot
    }

    std::size_t slotFor(std::uint32_t print) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = print & mask;
        while (slots_[slot] != 0 && slots_[slot] != print)
            slot = (slot + 1) & mask;
        return slot;
    }

    void grow() {
        std::vector<std::uint32_t> old(2 * slots_.size());
        old.swap(slots_);
        for (const std::uint32_t print : old)
            if (print != 0)
                slots_[slotFor(print)] = print;
    }

    std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16);
    std::size_t size_ = 0;
};

} // namespace hangtime::reach
