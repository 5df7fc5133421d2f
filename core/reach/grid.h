#pragma once

#include "core/reach/course.h"

namespace hangtime::reach {

/// Sorts states into cells.
class Grid {
public:
    /// Each `look`, from 0 up, has cells a little smaller than the last and in other places, so
    /// other states come to stand for them. `scale` widens them.
    Grid(const Course& course, int look, double scale = 1);

    Cell cellOf(const Pose& pose) const;
    /// The cell that the pose would be in if it had spent nothing, given its own.
    static Cell withNothingSpent(Cell cell, const Pose& pose);

private:
    const Course* course_;
    bool watchesPlatformsInFlight_; ///< which multiplies the cells, so not every look does
    Vec2 cellsPerLength_;
    double groundCellsPerLength_;
    Vec2 cellsPerSpeed_;
    Vec2 offset_;
};

} // namespace hangtime::reach
