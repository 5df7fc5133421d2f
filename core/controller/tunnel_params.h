#pragma once

#include "motion.h"

namespace hangtime {

/// Lengths are in the game's own unit, angles in radians and times in seconds.
/// The defaults are what a preset file that lacks a constant gets, so they never change.
struct TunnelParams {
    double tickRate = 60;
    Integrator integrator = Integrator::MoveFirst;

    double jumpSpeed = 9;
    double gravity = 24;
    double trampolineSpeed = 12;
    double maxHeight = 3.2;

    double turnAccel = 14;
    double turnDamping = 7;
    double maxTurnSpeed = 3.2;

    double startSpeed = 12;
    double speedGain = 0.012; ///< speed per unit of depth
    double topSpeed = 30;

    int seed = 1;
    double radius = 4;
    double rootHeight = 1.1;
    double rootWidth = 1.9;
    double rootSpacing = 14;
    double trampolineWidth = 0.7;
    double trampolineLength = 3;
    double trampolineSpacing = 56;
};

} // namespace hangtime
