#pragma once

#include "footing.h"
#include "motion.h"

#include <cstdint>

namespace hangtime {

/// Whether one speed carries through every move, or each move sets its own.
enum class SpeedModel : std::uint8_t { Momentum, States };

/// Lengths are in the game's own unit, times in seconds, and all are positive magnitudes.
/// The defaults are what a preset file that lacks a constant gets, so they never change.
struct ParkourParams {
    double tickRate = 120;
    Integrator integrator = Integrator::MoveFirst;

    SpeedModel speedModel = SpeedModel::Momentum;
    double runSpeed = 7;
    double groundAccel = 16;
    double airAccel = 4;
    double airSpeed = 4.5;

    double jumpSpeed = 6;
    double gravity = 22;
    double coyoteTime = 0.12;
    double jumpBuffer = 0.15;

    double vaultReach = 0.9;
    double vaultMaxHeight = 1.1;
    double vaultKeep = 0.95;
    double vaultTime = 0.7;

    double climbMaxHeight = 3;
    double climbKeep = 0.85;
    double climbSpeed = 1.6;
    double mantleHeight = 1.6;
    double mantleTime = 0.3;
    double mantleKeep = 0.7414;

    double landingSpeed = 10.3;
    double landingKeep = 0.97;
    double landingCrouch = 0.3;
    double landingPause = 0;

    double bodyWidth = 0.5;
    double bodyHeight = 1.6;

    double maxSlopeDegrees = 45;
    SlopeSpeed slopeSpeed = SlopeSpeed::SlowsUphill;
    double floorSnap = 0; ///< 0 for no limit
    bool keepPlatformSpeed = true;
};

} // namespace hangtime
