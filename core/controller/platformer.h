#pragma once

#include "clamber.h"
#include "collision/mover.h"
#include "input.h"
#include "platformer_params.h"
#include "ticks.h"

#include <cstdint>

namespace hangtime {

/// A side-view hero who runs, jumps, crouches, dashes and catches ledges.
class Platformer {
public:
    using Params = PlatformerParams;
    using CutMode = hangtime::CutMode;
    using RunMode = hangtime::RunMode;

    /// `Dash`, `Hang`, `Climb` and `Ladder` are scripted: each lasts until its own rule ends it.
    /// `Dead` never ends. The others describe what the last tick did.
    enum class Move : std::uint8_t {
        Idle,
        Run,
        Crouch,
        Jump,
        Fall,
        Dash,
        Hang,
        Climb,
        WallSlide,
        Ladder,
        Dead
    };

    /// All that changes from tick to tick.
    struct State {
        Vec2 position; ///< the middle of the feet
        Vec2 velocity;
        Tick tick = 0;
        JumpWindows windows;
        // Each is the first tick on which something is over.
        Tick sustainEnd = 0;
        Tick ceilingGraceEnd = 0;
        Tick dashEnd = 0;
        Tick cooldownEnd = 0;
        Tick steeringLockEnd = 0;
        Tick wallCoyoteEnd = 0;
        Tick regrabEnd = 0;
        double launchSpeed = 0;
        double runAccel = 0; ///< what `RunMode::Smooth` carries from tick to tick
        Vec2 remainder;      ///< motion that has not yet made a whole pixel
        Clamber climb;
        int airJumpsUsed = 0;
        int airDashesUsed = 0;
        int facing = 1;
        int wallSide = 0; ///< of the last wall that was touched in the air
        Input held = action::none;
        Input heldEarlier = action::none; ///< with an input delay: the ticks before, latest lowest
        Move move = Move::Idle;
        bool grounded = false;
        bool crouched = false;
        bool jumped = false;     ///< a jump began on the last tick
        bool landed = false;     ///< the last tick came down on a floor
        bool dashed = false;     ///< a dash began on the last tick
        bool cutPending = false; ///< rising from a jump that has not been cut
        bool cutGravity = false; ///< under the heavier gravity of `CutMode::Gravity`

        bool isDead() const { return move == Move::Dead; }
        bool invulnerable() const { return move == Move::Dash; }
        bool operator==(const State&) const = default;
    };

    explicit Platformer(const Params& params);

    /// A body at rest, with the middle of its feet here.
    State spawn(Mover& mover, Vec2 feet) const;
    /// Plays one tick. `input` is the actions that are held.
    void step(State& state, Input input, Mover& mover) const;
    State spawn(const World& world, Vec2 feet) const;               // C++ only
    void step(State& state, Input input, const World& world) const; // C++ only

    const Params& params() const { return params_; }
    const Body& body(const State& state) const { return state.crouched ? crouching_ : standing_; }

private:
    /// Speeds this close, as a share, count as equal. Round constants often meet exactly, and
    /// rounding, which changes with the unit of length, would then choose the gravity.
    static constexpr double speedTolerance = 1e-9;
    /// This share of the run speed ends an approach that would otherwise go on for ever.
    static constexpr double arrivalShare = 1e-12;

    /// Which of the rules that few games use are on.
    struct Extras {
        bool delaysInput = false;
        bool autoJumps = false;
        bool remembersWalls = false;
        bool runsFirst = false;
        bool runsFirstOnGround = false;
        bool movesAtOldSpeed = false;
        bool fallsFirst = false;
        bool fallsOnGround = false;
        bool hasApexGrip = false;
        bool hasFallGrip = false;
        bool runsSmoothly = false;
        bool hasDrag = false;
        bool movesWholePixels = false;

        bool operator==(const Extras&) const = default;
    };

    /// One tick's change of running speed: a fixed amount plus a share of what is left.
    struct Ramp {
        double amount = 0;
        double share = 0;
    };

    /// How running works on the ground, or in one part of a flight.
    struct Grip {
        double topSpeed = 0;
        Ramp speedUp;
        Ramp slowDown;
        double turnScale = 1;
        double overspeedScale = 1;
        double smoothTime = 0; ///< s
    };

    // platformer_setup.cpp
    Ramp rampFor(RunMode mode, double accel, double rate) const;
    static Ramp scaled(Ramp ramp, double scale);

    // platformer.cpp
    void advance(State& state, Input held, Mover& mover, const Extras& extras) const;
    static void remember(State& state, Input held, const Extras& extras);
    Input actedOn(const State& state) const;
    static bool isScripted(Move move);
    static int steered(const State& state, Input input);
    bool followScriptedMove(State& state, Input input, Mover& mover) const;
    void crouch(State& state, Input input, Mover& mover) const;
    void tryJump(State& state, Input input, Input pressed, Mover& mover) const;
    void launch(State& state, double speed) const;
    void cutJump(State& state, Input input) const;
    double applyGravity(State& state, Input input, const Extras& extras) const;
    bool isNearApex(const State& state) const;
    bool tryDash(State& state, int direction) const;
    bool dash(State& state, Mover& mover) const;
    void endDash(State& state) const;
    const Grip& gripOf(const State& state, const Extras& extras) const;
    void run(State& state, int direction, const Extras& extras) const;
    double turn(double speed, double target, const Grip& grip) const;
    static double ramped(double speed, double target, const Ramp& rate, double scale);
    void runSmoothly(State& state, double target, double smoothTime) const;
    bool travel(State& state, Vec2 delta, Mover& mover, const Extras& extras) const;
    Vec2 inWholePixels(State& state, Vec2 delta) const;
    Contacts forgiveCorners(State& state, Vec2 start, Vec2 delta, Contacts contacts,
                            Mover& mover) const;

    // platformer_walls.cpp
    int wallBeside(const State& state, const Mover& mover) const;
    void rememberWall(State& state, const Mover& mover) const;
    bool tryWallJump(State& state, Input input, const Mover& mover) const;
    void meetWall(State& state, Input input, double startY, Mover& mover) const;
    bool tryLedge(State& state, double startY, Mover& mover) const;
    bool hang(State& state, Input input, Mover& mover) const;
    bool climb(State& state, Mover& mover) const;

    // platformer_pieces.cpp
    Vec2 ridePlatforms(State& state, Mover& mover) const;
    bool useLadder(State& state, Input input, Input pressed, Mover& mover) const;
    void letGoOfLadder(State& state, bool leaps) const;
    void touchPieces(State& state, Vec2 start, Vec2 platformVelocity, const Mover& mover) const;
    static void regainAirMoves(State& state);
    static void die(State& state);

    Params params_;
    double dt_;
    Body standing_;
    Body crouching_;
    Footing footing_;
    double lowestSpeed_;
    double highestSpeed_;
    double apexSpeed_; ///< a slower body is near the apex
    double dragKeep_;  ///< the share of vertical speed that a tick keeps
    Extras extras_;
    bool hasExtras_; // C++ only
    Grip ground_;
    Grip rising_;
    Grip apex_;
    Grip falling_;
    Tick coyoteTicks_;
    Tick bufferTicks_;
    Tick sustainTicks_;
    Tick ceilingGraceTicks_;
    Tick dashTicks_;
    Tick cooldownTicks_; ///< from the start of a dash
    Tick lockTicks_;
    Tick wallCoyoteTicks_;
    Tick climbTicks_;
    Tick regrabTicks_;
};

} // namespace hangtime
