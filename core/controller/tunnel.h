#pragma once

#include "collision/burrow.h"
#include "input.h"
#include "ticks.h"
#include "tunnel_params.h"

#include <cstdint>

namespace hangtime {

/// A runner on the inside wall of a burrow, among roots and trampolines laid out by a seed.
class Tunnel {
public:
    using Params = TunnelParams;
    using Feature = Burrow::Feature;

    /// All that changes from tick to tick.
    struct State {
        double angle = 0;  ///< round the wall, to the right; it does not wrap
        double height = 0; ///< off the wall, toward the centre
        double depth = 0;
        double turnSpeed = 0;
        double riseSpeed = 0;
        double runSpeed = 0;
        double nextFeatureDepth = 0; ///< nothing can be met before here
        std::int64_t nextRoot = 0;
        std::int64_t nextTrampoline = 0;
        std::int64_t hits = 0; ///< roots that it has run into
        Input held = action::none;
        bool grounded = true;
        bool jumped = false;  ///< a jump began on the last tick
        bool landed = false;  ///< the last tick came down on the wall
        bool bounced = false; ///< a trampoline launched the body on the last tick

        bool operator==(const State&) const = default;
    };

    explicit Tunnel(const Params& params);

    State spawn() const;
    /// Plays one tick. `input` is the actions that are held.
    void step(State& state, Input input) const;
    void bounce(State& state) const;

    /// Roots and trampolines are numbered from 0, in the order that the runner comes to them.
    Feature root(std::int64_t index) const { return burrow_.root(index); }
    Feature trampoline(std::int64_t index) const { return burrow_.trampoline(index); }
    const Params& params() const { return params_; }

private:
    void turn(State& state, int direction) const;
    double fly(State& state) const;
    void run(State& state) const;
    void meetFeatures(State& state, double startHeight, double rise) const;

    Params params_;
    double dt_;
    double turnStep_;
    double turnDecay_;
    double gravityStep_;
    double depthGrowth_;
    double tolerance_; ///< heights this close count as equal, so rounding never costs a tick
    Integrator integrator_;
    Burrow burrow_;
};

} // namespace hangtime
