#pragma once

#include "clamber.h"
#include "collision/mover.h"
#include "input.h"
#include "parkour_params.h"
#include "ticks.h"

#include <cstdint>

namespace hangtime {

/// A side-view runner who vaults low walls, and climbs and mantles high ones.
class Parkour {
public:
    using Params = ParkourParams;
    using SpeedModel = hangtime::SpeedModel;

    /// From `Land` on, a move is scripted: it ignores running and jumping until it ends.
    enum class Move : std::uint8_t { Idle, Run, Jump, Fall, Land, Vault, Climb, Mantle, Dead };

    /// All that changes from tick to tick.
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
        bool landed = false; ///< the last tick came down on a floor

        bool isDead() const { return move == Move::Dead; }
        bool operator==(const State&) const = default;
    };

    explicit Parkour(const Params& params);

    /// A body at rest, with the middle of its feet here.
    State spawn(Mover& mover, Vec2 feet) const;
    /// Plays one tick. `input` is the actions that are held.
    void step(State& state, Input input, Mover& mover) const;
    State spawn(const World& world, Vec2 feet) const;               // C++ only
    void step(State& state, Input input, const World& world) const; // C++ only

    const Params& params() const { return params_; }
    const Body& body(const State& /*state*/) const { return standing_; }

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
    Body standing_;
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
