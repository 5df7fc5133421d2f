#pragma once

#include "footing.h"
#include "motion.h"

#include <cstdint>

namespace hangtime {

/// What letting go of jump does.
enum class CutMode : std::uint8_t { None, Multiply, Clamp, Gravity, Sustain };

/// How running speed approaches its target. `Smooth`, for speeding up, governs stopping too.
enum class RunMode : std::uint8_t { Linear, Proportional, Instant, Smooth };

/// What holding the direction against the motion does.
enum class TurnMode : std::uint8_t { Accelerate, Friction, StopAtZero, Restart };

/// Where in a tick the running speed changes.
enum class RunOrder : std::uint8_t { AfterJump, BeforeJump, AfterMove, BeforeGroundJump };

inline constexpr int longestInputDelay = 4; // ticks

/// Lengths are in the game's own unit and times in seconds. Speeds and accelerations are positive
/// magnitudes. The defaults are what a preset file that lacks a constant gets, so they never
/// change.
struct PlatformerParams {
    // Engine
    double tickRate = 60;
    Integrator integrator = Integrator::MoveFirst;
    RunOrder runOrder = RunOrder::AfterJump;
    int jumpDelay = 0;    ///< ticks by which jump and dash act late
    int steerDelay = 0;   ///< ticks by which the directions act late
    double pixelSize = 0; ///< each move is a whole number of these; 0 for smooth motion

    // Jump
    double jumpSpeed = 1340;
    double gravityUp = 2800;
    double gravityDown = 4200;
    double gravityDownBelow = 0; ///< the vertical speed at which gravity changes; may be negative
    double maxFallSpeed = 1500;  ///< 0 for no limit
    double maxRiseSpeed = 0;     ///< 0 for no limit
    double verticalDrag = 0;     ///< per second
    bool gravityOnGround = false;
    double jumpBoost = 0;
    bool autoJump = false;
    int airJumps = 0;
    double airJumpScale = 1;
    double airJumpRunScale = 1;

    // Jump shape
    CutMode cutMode = CutMode::Multiply;
    double jumpCut = 0.45;
    double cutSpeed = 600;
    double cutThreshold = 0; ///< a slower rise is not clamped
    double cutGravityScale = 3;
    double cutFallScale = 1;
    bool cutWhileReleased = false;
    double sustainTime = 0.2;
    double apexThreshold = 0; ///< 0 for no apex hang
    double apexGravityScale = 0.5;
    bool apexNeedsHold = false;
    double apexRunScale = 1;
    double apexAccelScale = 1;

    // Run
    double runSpeed = 460;
    double airSpeed = 0; ///< 0 for the run speed
    RunMode accelMode = RunMode::Linear;
    double groundAccel = 3600;
    double airAccel = 2600;
    double groundAccelRate = 12;
    double airAccelRate = 8;
    double groundSmoothTime = 0.1;
    double airSmoothTime = 0.2;
    double fallAccelScale = 1;
    RunMode stopMode = RunMode::Linear;
    double groundFriction = 4200;
    double airFriction = 0;
    double groundStopRate = 15;
    double airStopRate = 2;
    double fallStopScale = 1;
    TurnMode turnMode = TurnMode::Accelerate;
    double turnAccelScale = 1;
    double airTurnScale = 1; ///< on top of `turnAccelScale`
    double overspeedScale = 1;
    double airOverspeedScale = 1; ///< on top of `overspeedScale`

    // Forgiveness
    double coyoteTime = 0.1;
    double jumpBuffer = 0.12;
    double cornerCorrection = 0;
    double slotCorrection = 0;
    bool slotNeedsDash = false;
    double ceilingGrace = 0;

    // Dash
    bool canDash = true;
    double dashSpeed = 1150;
    double dashTime = 0.16;
    double dashCooldown = 0.35;
    bool cooldownFromStart = false;
    double dashExitSpeed = 0; ///< 0 to leave at the run speed
    int airDashes = 1;

    // Walls
    bool canGrabLedge = true;
    double ledgeReach = 16;
    double climbTime = 0.3;
    bool canWallSlide = false;
    double wallSlideSpeed = 300;
    bool canWallJump = false;
    double wallJumpPush = 620;
    double wallJumpSpeed = 1150;
    double wallJumpLock = 0.16;
    bool lockNeedsDirection = false;
    double wallCoyoteTime = 0;
    double wallJumpReach = 0;

    // Body
    double bodyWidth = 48;
    double bodyHeight = 96;
    bool canCrouch = true;
    double crouchHeight = 56;
    double crouchSpeed = 220;
    bool canDropThrough = true;

    // Level pieces
    double maxSlopeDegrees = 45;
    SlopeSpeed slopeSpeed = SlopeSpeed::SlowsUphill;
    double floorSnap = 0; ///< 0 for no limit
    bool keepPlatformSpeed = true;
    double ladderSpeedScale = 0.6;

    // For drawing: the step does not read these.
    double cameraLookAhead = 160;
    double cameraLag = 0.25;
    double squash = 0.3;
};

} // namespace hangtime
