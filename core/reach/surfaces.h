#pragma once

#include "core/model/level.h"

#include <vector>

namespace hangtime {

/// A level stretch of floor.
struct Surface {
    double left = 0;
    double right = 0;
    double y = 0;

    bool operator==(const Surface&) const = default;
};

/// The exposed tops of solids and one-way platforms, merged over seams and split by walls, from the
/// bottom up and then from left to right. They depend on the level alone, never on a body.
std::vector<Surface> findSurfaces(const Stage& stage);

/// Lengths in this level that differ by no more than this differ only by rounding.
double seamTolerance(const Stage& stage);

/// Appends the parts of `whole` that lie in none of the `covers`, from left to right.
void appendUncovered(const Surface& whole, std::vector<Surface> covers,
                     std::vector<Surface>& parts);

} // namespace hangtime
