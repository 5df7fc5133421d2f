#pragma once

#include "block.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace hangtime {

/// Finds the blocks near a place, at a cost that does not depend on their number.
///
/// It is a stack of grids, each with cells twice as large as the last. A cell lists every block
/// that an area no larger than the cell can touch while its corner lies there, so a query is one
/// look-up in one grid. Grids wrap round, which keeps them small for sparse levels.
class BroadPhase {
public:
    explicit BroadPhase(std::vector<Block> blocks = {});
    BroadPhase(const BroadPhase&) = delete;
    BroadPhase(BroadPhase&&) noexcept = default;
    BroadPhase& operator=(const BroadPhase&) = delete;
    BroadPhase& operator=(BroadPhase&&) noexcept = default;
    ~BroadPhase() = default;

    /// Every block that touches `area`, once each, and possibly others. The last comes first.
    HANGTIME_ALWAYS_INLINE Blocks around(const Rect& area) const {
        const double size = larger(area.width(), area.height());
        const Grid* grid = grids_.data();
        while (size > grid->largestArea)
            ++grid;
        const std::size_t cell = grid->slot(grid->cellOf(area.left), grid->cellOf(area.bottom));
        const std::uint32_t start = grid->starts[cell];
        return {grid->entries.data() + start, grid->starts[cell + 1] - start};
    }

    std::span<const Block> blocks() const { return blocks_; }

private:
    struct Grid {
        double largestArea = std::numeric_limits<double>::infinity(); ///< just under a cell
        double cellsPerUnit = 0;
        std::uint64_t columns = 1; ///< a power of two
        std::uint64_t rows = 1;    ///< a power of two
        std::uint64_t lastColumn = 0;
        std::uint64_t lastRow = 0;
        std::vector<std::uint32_t> starts;
        std::vector<const Block*> entries;

        /// Adding 1.5 × 2^52 leaves the rounded value in the low bits, and cannot overflow.
        std::uint64_t cellOf(double coordinate) const {
            return std::bit_cast<std::uint64_t>(coordinate * cellsPerUnit + 0x1.8p52);
        }
        std::size_t slot(std::uint64_t column, std::uint64_t row) const {
            return static_cast<std::size_t>((row & lastRow) * columns + (column & lastColumn));
        }
        void fill(std::span<const Block> blocks);
        std::uint64_t cellsAcross(double low, double high, std::uint64_t limit) const;
    };

    double finestCellSize() const;
    void addGrid(double cellSize);

    std::vector<Block> blocks_;
    Rect bounds_;
    std::vector<Grid> grids_; ///< finest first; the last has one endless cell
};

} // namespace hangtime
