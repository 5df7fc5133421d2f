#pragma once

#include "clamber.h"
#include "collision/mover.h"
#include "input.h"
#include "motion.h"
#include "ticks.h"

#include <cstdint>

namespace hangtime {

/// A side-view runner who vaults low walls, and climbs and mantles high ones.
class Parkour {
public:
    /// Whether one speed carries through every move, or each move sets its own.
    enum class SpeedModel : std::uint8_t { Momentum, States };
    /// From `Land` on, a move is scripted: it ignores running and jumping until it ends.
    enum class Move : std::uint8_t { Idle, Run, Jump, Fall, Land, Vault, Climb, Mantle, Dead };

    /// Lengths are in the game's own unit, times in seconds, and all are positive magnitudes.
    /// The defaults are what a preset file that lacks a constant gets, so they never change.
    struct Params {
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

    struct State {
        Vec2 position; ///< the middle of the feet
        Vec2 velocity;
        Tick tick = 0;
        JumpWindows windows;
        Tick pauseEnd = 0;       ///< the first tick after a landing's pause
        double carriedSpeed = 0; ///< what a vault, climb or mantle will leave with
        double impactSpeed = 0;  ///< the fall speed of the last landing
        double crouch = 0;       ///< how far a landing has lowered the hips
        Clamber clamber;
        int facing = 1;
        Input held = action::none;
        Move move = Move::Idle;
        bool grounded = false;
        bool jumped = false; ///< a jump began on the last tick

        bool isDead() const { return move == Move::Dead; }
        bool operator==(const State&) const = default;
    };

    explicit Parkour(const Params& params);

    State spawn(const World& world, Vec2 feet) const;
    void step(State& state, Input input, const World& world) const;

    const Params& params() const { return params_; }
    const Body& body(const State& /*state*/) const { return body_; }

private:
    void advance(State& state, Input input, Mover& mover) const;
    bool followScriptedMove(State& state, Mover& mover) const;
    bool climb(State& state, Mover& mover) const;
    bool clamber(State& state, Mover& mover) const;
    void run(State& state, int direction) const;
    double applyGravity(State& state) const;
    void land(State& state, double fallSpeed) const;
    bool tryVault(State& state, Mover& mover) const;
    bool startVault(State& state, const Wall& wall, Mover& mover) const;
    int vaultLegTicks(const State& state, double distance, double quickest) const;
    void tryClimb(State& state, double arrivalSpeed, const Mover& mover) const;
    Vec2 ridePlatforms(State& state, Mover& mover) const;
    void touchPieces(State& state, Vec2 start, Vec2 platformVelocity, const Mover& mover) const;
    static void loseHold(State& state);
    static void die(State& state);

    Params params_;
    double dt_;
    Body body_;
    Footing footing_;
    double tolerance_; ///< heights this close count as equal, so rounding never picks a move
    bool momentum_;
    double recoveryPerTick_;
    Tick coyoteTicks_;
    Tick bufferTicks_;
    Tick vaultTicks_;
    Tick mantleTicks_;
    Tick pauseTicks_;
};

} // namespace hangtime
