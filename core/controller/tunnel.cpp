#include "tunnel.h"

#include "random.h"

#include <cmath>

namespace hangtime {
namespace {

constexpr double halfTurn = 3.141592653589793;
constexpr double restingTurnSpeed = 1e-9; // rad/s
constexpr double clearRows = 3;           // root spacings before the first root
constexpr int mostFeaturesPerTick = 64;   // any beyond are met on the next tick

/// e^-x for x >= 0. `std::exp` differs between platforms in the last bit; this does not.
constexpr double decay(double x) {
    constexpr int halvings = 12;
    constexpr int terms = 8;
    const double small = std::min(x, 100.0) / (1 << halvings);
    double result = 1;
    for (int n = terms; n > 0; --n)
        result = 1 - result * small / n;
    for (int i = 0; i < halvings; ++i)
        result *= result;
    return result;
}

double featureAngle(int seed, std::int64_t index, std::uint64_t kind) {
    Random random((static_cast<std::uint64_t>(seed) << 33U) +
                  (static_cast<std::uint64_t>(index) << 1U) + kind);
    return 2 * halfTurn * random.share() - halfTurn;
}

} // namespace

double wrapAngle(double angle) {
    return angle - 2 * halfTurn * std::nearbyint(angle / (2 * halfTurn));
}

Tunnel::Tunnel(const Params& params)
    : params_(params), dt_(1 / params.tickRate), turnStep_(params.turnAccel * dt_),
      turnDecay_(decay(params.turnDamping * dt_)), gravityStep_(params.gravity * dt_),
      depthGrowth_(1 + params.speedGain * dt_), tolerance_(params.radius * 1e-10) {}

Tunnel::State Tunnel::spawn() const {
    State state;
    state.runSpeed = std::min(params_.startSpeed, params_.topSpeed);
    return state;
}

Tunnel::Feature Tunnel::root(std::int64_t index) const {
    return {(static_cast<double>(index) + clearRows) * params_.rootSpacing,
            featureAngle(params_.seed, index, 0)};
}

Tunnel::Feature Tunnel::trampoline(std::int64_t index) const {
    return {static_cast<double>(index + 1) * params_.trampolineSpacing + params_.rootSpacing / 2,
            featureAngle(params_.seed, index, 1)};
}

void Tunnel::step(State& state, Input input) const {
    if (holds(input & ~state.held, action::jump) && state.grounded) {
        state.riseSpeed = params_.jumpSpeed;
        state.grounded = false;
    }
    state.held = input;

    turn(state, steering(input));
    const double startHeight = state.height;
    const double rise = state.grounded ? 0 : fly(state);
    run(state);
    if (state.depth >= state.nextFeatureDepth)
        meetFeatures(state, startHeight, rise);
}

void Tunnel::bounce(State& state) const {
    state.riseSpeed = params_.trampolineSpeed;
    state.grounded = false;
}

inline void Tunnel::run(State& state) const {
    state.runSpeed =
        std::min(params_.startSpeed + params_.speedGain * state.depth, params_.topSpeed);
    // depth + runSpeed × dt, multiplied out so that the next tick waits for less.
    state.depth = std::min(state.depth * depthGrowth_ + params_.startSpeed * dt_,
                           state.depth + params_.topSpeed * dt_);
}

inline void Tunnel::turn(State& state, int direction) const {
    if (direction != 0)
        state.turnSpeed = approach(state.turnSpeed, direction * params_.maxTurnSpeed, turnStep_);
    else if (std::abs(state.turnSpeed) > restingTurnSpeed)
        state.turnSpeed *= turnDecay_;
    else
        state.turnSpeed = 0;
    state.angle += state.turnSpeed * dt_;
}

/// Applies gravity, and returns how far the tick would move upward if nothing stopped it.
inline double Tunnel::fly(State& state) const {
    const double before = state.riseSpeed;
    state.riseSpeed -= gravityStep_;
    const double rise = travelSpeed(params_.integrator, before, state.riseSpeed) * dt_;
    state.height += rise;
    if (state.height <= tolerance_ && rise <= 0) {
        state.height = 0;
        state.riseSpeed = 0;
        state.grounded = true;
    } else if (state.height >= params_.maxHeight - tolerance_) {
        state.height = params_.maxHeight;
        state.riseSpeed = std::min(state.riseSpeed, 0.0);
    }
    return rise;
}

/// Tests each feature where the tick's path crossed it, so that no speed skips one.
void Tunnel::meetFeatures(State& state, double startHeight, double rise) const {
    const double travel = state.runSpeed * dt_;
    const auto shareAfter = [&](double depth) {
        return travel > 0 ? std::clamp((state.depth - depth) / travel, 0.0, 1.0) : 0.0;
    };
    const auto heightAt = [&](double share) {
        return std::clamp(startHeight + rise * (1 - share), 0.0, params_.maxHeight);
    };
    const auto isOver = [&](const Feature& feature, double width, double share) {
        const double angle = state.angle - state.turnSpeed * dt_ * share;
        return std::abs(wrapAngle(angle - feature.angle)) < width / 2;
    };

    Feature ahead = root(state.nextRoot);
    for (int met = 0; ahead.depth <= state.depth && met < mostFeaturesPerTick; ++met) {
        const double share = shareAfter(ahead.depth);
        if (heightAt(share) < params_.rootHeight && isOver(ahead, params_.rootWidth, share))
            ++state.hits;
        ahead = root(++state.nextRoot);
    }

    Feature pad = trampoline(state.nextTrampoline);
    for (int met = 0; pad.depth <= state.depth && met < mostFeaturesPerTick; ++met) {
        const double farEdge = pad.depth + params_.trampolineLength;
        if (state.grounded) {
            const double share = shareAfter(farEdge);
            if (heightAt(share) <= tolerance_ && isOver(pad, params_.trampolineWidth, share))
                bounce(state);
        }
        if (state.depth < farEdge)
            break;
        pad = trampoline(++state.nextTrampoline);
    }
    state.nextFeatureDepth = std::min(ahead.depth, pad.depth);
}

} // namespace hangtime
