#pragma once

#include "clamber.h"
#include "collision/collision.h"
#include "input.h"
#include "motion.h"
#include "ticks.h"

#include <array>
#include <cstdint>

namespace hangtime {

/// A side-view hero who runs, jumps, crouches, dashes and catches ledges.
class Platformer {
public:
    /// What letting go of jump does while the body rises.
    enum class CutMode : std::uint8_t { None, Multiply, Clamp, Gravity, Sustain };
    /// How running speed approaches its target.
    enum class RunMode : std::uint8_t { Linear, Proportional, Instant };
    enum class Move : std::uint8_t { Idle, Run, Crouch, Jump, Fall, Dash, Hang, Climb, WallSlide };

    /// Lengths are in the game's own unit, times in seconds, and all are positive magnitudes.
    /// The defaults are what a preset file that lacks a constant gets, so they never change.
    struct Params {
        double tickRate = 60;
        Integrator integrator = Integrator::MoveFirst;

        double jumpSpeed = 1340;
        double gravityUp = 2800;
        double gravityDown = 4200;
        double maxFallSpeed = 1500; ///< 0 for no limit
        double maxRiseSpeed = 0;    ///< 0 for no limit
        double jumpBoost = 0;
        int airJumps = 0;

        CutMode cutMode = CutMode::Multiply;
        double jumpCut = 0.45;
        double cutSpeed = 600;
        double cutGravityScale = 3;
        double sustainTime = 0.2;
        double apexThreshold = 0; ///< 0 for no apex hang
        double apexGravityScale = 0.5;
        bool apexNeedsHold = false;

        double runSpeed = 460;
        RunMode accelMode = RunMode::Linear;
        double groundAccel = 3600;
        double airAccel = 2600;
        double groundAccelRate = 12;
        double airAccelRate = 8;
        RunMode stopMode = RunMode::Linear;
        double groundFriction = 4200;
        double airFriction = 0;
        double groundStopRate = 15;
        double airStopRate = 2;
        double turnAccelScale = 1;
        double overspeedScale = 1;

        double coyoteTime = 0.1;
        double jumpBuffer = 0.12;
        double cornerCorrection = 0;

        bool canDash = true;
        double dashSpeed = 1150;
        double dashTime = 0.16;
        double dashCooldown = 0.35;
        double dashExitSpeed = 0; ///< 0 to leave at the run speed
        int airDashes = 1;

        bool canGrabLedge = true;
        double ledgeReach = 16;
        double climbTime = 0.3;
        bool canWallSlide = false;
        double wallSlideSpeed = 300;
        bool canWallJump = false;
        double wallJumpPush = 620;
        double wallJumpSpeed = 1150;
        double wallJumpLock = 0.16;

        double bodyWidth = 48;
        double bodyHeight = 96;
        bool canCrouch = true;
        double crouchHeight = 56;
        double crouchSpeed = 220;

        // For drawing: the step does not read these.
        double cameraLookAhead = 160;
        double cameraLag = 0.25;
        double squash = 0.3;
    };

    struct State {
        Vec2 position; ///< the middle of the feet
        Vec2 velocity;
        Tick tick = 0;
        JumpWindows windows;
        // Each is the first tick on which something is over.
        Tick sustainEnd = 0;
        Tick dashEnd = 0;
        Tick cooldownEnd = 0;
        Tick steeringLockEnd = 0;
        Tick regrabEnd = 0;
        double launchSpeed = 0;
        Clamber climb;
        int airJumpsUsed = 0;
        int airDashesUsed = 0;
        int facing = 1;
        Input held = action::none;
        Move move = Move::Idle;
        bool grounded = false;
        bool crouched = false;
        bool jumped = false;     ///< a jump began on the last tick
        bool cutPending = false; ///< rising from a jump that has not been let go
        bool cutGravity = false; ///< rising under the heavier gravity of `CutMode::Gravity`

        bool invulnerable() const { return move == Move::Dash; }
        bool operator==(const State&) const = default;
    };

    explicit Platformer(const Params& params);

    State spawn(const World& world, Vec2 feet) const;
    void step(State& state, Input input, const World& world) const;

    const Params& params() const { return params_; }
    const Body& body(const State& state) const { return state.crouched ? crouching_ : standing_; }

private:
    /// One tick's change of running speed: a fixed amount plus a share of what is left.
    struct Ramp {
        double amount = 0;
        double share = 0;
    };

    bool followScriptedMove(State& state, Input input, const World& world) const;
    void hang(State& state, Input input, const World& world) const;
    void crouch(State& state, Input input, const World& world) const;
    void tryJump(State& state, Input input, Input pressed, const World& world) const;
    bool dropThrough(State& state, const World& world) const;
    void launch(State& state, double speed) const;
    void cutJump(State& state, Input input) const;
    void tryDash(State& state, int direction) const;
    void dash(State& state, const World& world) const;
    void run(State& state, int direction) const;
    double fall(State& state, Input input) const;
    void travel(State& state, Vec2 delta, const World& world) const;
    bool roundCorner(State& state, Vec2 start, double rise, const World& world) const;
    void meetWall(State& state, int direction, double startY, const World& world) const;

    Params params_;
    double dt_;
    Body standing_;
    Body crouching_;
    double lowestSpeed_;
    double highestSpeed_;
    std::array<Ramp, 2> speedUp_; ///< in the air, on the ground
    std::array<Ramp, 2> slowDown_;
    Tick coyoteTicks_;
    Tick bufferTicks_;
    Tick sustainTicks_;
    Tick dashTicks_;
    Tick cooldownTicks_;
    Tick lockTicks_;
    Tick climbTicks_;
    Tick regrabTicks_;
};

} // namespace hangtime
