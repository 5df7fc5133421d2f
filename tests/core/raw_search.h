#pragma once

#include "core/controller/platformer.h"

#include <optional>

// The best that the platformer can do, by trying every input on every tick. It shares nothing with
// the outcomes' own search but the controller: states are merged only if they are nearly the same.
namespace hangtime::test {

/// From a run, which may end in a dash, off a cliff and across to feet that are `depth` below it.
double widestGapByRawInput(const Platformer::Params& params, double depth);
/// From standing on flat ground.
double highestPointByRawInput(const Platformer::Params& params);
/// From rest beside a wall, with one press of jump.
double wallJumpDistanceByRawInput(const Platformer::Params& params);
/// From one wall jump to the next on the same wall.
std::optional<double> wallJumpGainByRawInput(const Platformer::Params& params);

} // namespace hangtime::test
