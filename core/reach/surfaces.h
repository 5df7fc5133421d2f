#pragma once

#include "core/model/level.h"

#include <optional>
#include <vector>

namespace hangtime {

/// A range of x.
struct Interval {
    double left = 0;
    double right = 0;

    bool operator==(const Interval&) const = default;
};

/// A straight stretch of floor.
struct Surface {
    double left = 0;
    double right = 0;
    double y = 0;    ///< at the left end
    double rise = 0; ///< from the left end to the right
    /// In `World::platforms`, if this is the top of one, at the start of its path.
    std::optional<std::size_t> platform;

    double yAt(double x) const { return rise == 0 ? y : y + rise * (x - left) / (right - left); }
    bool operator==(const Surface&) const = default;
};

/// The exposed tops of a level's pieces, joined over seams and split by walls, hazards and springs,
/// from the bottom up and then from left to right. They depend on the level alone, never on a body.
std::vector<Surface> findSurfaces(const Level& level);

/// The same level to play in, without the solids that lie inside another: they only cost time.
Level withoutBuriedSolids(Level level);

/// Sorts the intervals, and joins those that overlap or touch.
std::vector<Interval> united(std::vector<Interval> intervals);

} // namespace hangtime
