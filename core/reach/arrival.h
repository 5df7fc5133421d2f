#pragma once

#include "core/reach/course.h"
#include "core/reach/tape_tree.h"

#include <memory>

namespace hangtime::reach {

/// An exact state, and how to get there.
struct Arrival {
    /// On the last foothold, or else at the spawn. Null if this is the spawn.
    std::shared_ptr<const Arrival> before;
    Holds holds; ///< since `before`
    Pose pose;
    Target at;
    int risk = 0; ///< the sum over the route's jumps; 0 if all are comfortable
};

using ArrivalPtr = std::shared_ptr<const Arrival>;

/// The risk of a jump that was never timed. It is more than any that was, so it is a last resort.
inline constexpr int unknownRisk = 1000;

} // namespace hangtime::reach
