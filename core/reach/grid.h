#pragma once

#include "core/reach/course.h"

namespace hangtime::reach {

/// Sorts states into cells.
class Grid {
public:
    /// Each `look`, from 0 up, has cells a little smaller than the last and in other places, so
    /// other states come to stand for them. `scale` widens them.
    Grid(const Course& course, int look, double scale = 1);

    /// How many ticks a body can be played before its cell is worth another look.
    Tick strideOf(const Pose& pose) const { return pose.grounded ? groundStride_ : airStride_; }
    Cell cellOf(const Pose& pose) const;
    /// A smaller cell, for a body that is starting on something: where and how fast matter most
    /// then.
    Cell startOf(const Pose& pose) const;
    /// The cell that a state would be in if it had spent nothing, given its own.
    static Cell withNothingSpent(Cell cell, std::uint64_t spent);

private:
    const Course* course_;
    bool watchesPlatformsInFlight_; ///< which multiplies the cells, so not every look does
    Vec2 cellsPerLength_;
    double groundCellsPerLength_;
    Vec2 cellsPerSpeed_;
    double startCellsPerSpeed_;
    Vec2 offset_;
    Tick airStride_;
    Tick groundStride_;
};

} // namespace hangtime::reach
