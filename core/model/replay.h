#pragma once

#include "core/controller/geometry.h"
#include "core/controller/input.h"

#include <limits>

// Play from any state, in a world that is given tick by tick instead of as a level.
namespace hangtime {

struct Start {
    Vec2 position;
    Vec2 velocity;
    double angle = 0; ///< round the tunnel
    double turnSpeed = 0;
    Input held = action::none; ///< for longer than any input delay
    int facing = 1;
    bool grounded = true;
};

/// What one tick is given. Heights are those of the feet.
struct Cue {
    Input held = action::none;
    int wallSide = 0;   ///< -1 or +1 while a wall is in the way
    double wallGap = 0; ///< to that wall, as the first tick with it begins
    double floor = 0;
    double ceiling = std::numeric_limits<double>::infinity();
    double seconds = 0; ///< of this frame; 0 to step at the tick rate
};

} // namespace hangtime
