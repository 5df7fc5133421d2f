#pragma once

#include "collision/burrow.h"
#include "input.h"
#include "motion.h"
#include "ticks.h"

#include <cstdint>

namespace hangtime {

/// A runner on the inside wall of a burrow, among roots and trampolines laid out by a seed.
class Tunnel {
public:
    /// Lengths are in the game's own unit, angles in radians and times in seconds.
    /// The defaults are what a preset file that lacks a constant gets, so they never change.
    struct Params {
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

    using Feature = Burrow::Feature;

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
        std::int64_t hits = 0;
        Input held = action::none;
        bool grounded = true;

        bool operator==(const State&) const = default;
    };

    explicit Tunnel(const Params& params);

    State spawn() const;
    void step(State& state, Input input) const;
    void bounce(State& state) const;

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
