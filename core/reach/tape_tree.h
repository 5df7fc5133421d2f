#pragma once

#include "core/model/tape.h"

#include <optional>
#include <vector>

namespace hangtime {

/// One input, held for a number of ticks.
struct Hold {
    Input input = action::none;
    std::size_t ticks = 0;

    bool operator==(const Hold&) const = default;
};

/// A tape that takes no more room for being long.
struct Holds {
    std::vector<Hold> runs;

    void add(Input input, std::size_t ticks = 1);
    Holds first(std::size_t ticks) const;
    void appendTo(Tape& tape) const;

    bool operator==(const Holds&) const = default;
};

/// Many tapes that share their beginnings. Each is an earlier one, and then some more.
struct TapeTree {
    struct Branch {
        std::optional<std::size_t> after; ///< none if it starts at the spawn
        Holds holds;
        std::size_t length = 0; ///< of the whole tape, in ticks

        bool operator==(const Branch&) const = default;
    };

    std::vector<Branch> branches;

    /// Returns the new branch's index.
    std::size_t add(std::optional<std::size_t> after, Holds holds);
    /// The whole tape, from the spawn.
    Tape tape(std::size_t branch) const;

    bool operator==(const TapeTree&) const = default;
};

} // namespace hangtime
