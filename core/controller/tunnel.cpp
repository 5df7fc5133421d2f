#include "tunnel.h"

#include "random.h"

#include <cmath>

namespace hangtime {
namespace {

constexpr double halfTurn = 3.141592653589793;
constexpr double restingTurnSpeed = 1e-9; // rad/s
constexpr double clearRows = 3;           // root spacings before the first root
constexpr int mostFeaturesPerTick = 64;   // any beyond are met on the next tick

double featureAngle(int seed, std::int64_t index, std::uint64_t kind) {
    Random random((static_cast<std::uint64_t>(seed) << 33U) +
                  (static_cast<std::uint64_t>(index) << 1U) + kind);
    return random.between(-halfTurn, halfTurn);
}

} // namespace

double wrapAngle(double angle) {
    return angle - 2 * halfTurn * std::nearbyint(angle / (2 * halfTurn));
}

Tunnel::Tunnel(const Params& params)
    : params_(params), dt_(1 / params.tickRate), turnStep_(params.turnAccel * dt_),
      turnDecay_(decay(params.turnDamping * dt_)), gravityStep_(params.gravity * dt_),
      tolerance_(params.radius * 1e-10) {}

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

    const double startHeight = state.height;
    turn(state, steering(input));
    if (!state.grounded)
        fly(state);
    state.runSpeed =
        std::min(params_.startSpeed + params_.speedGain * state.depth, params_.topSpeed);
    state.depth += state.runSpeed * dt_;

    if (state.depth >= state.nextFeatureDepth)
        meetFeatures(state, startHeight);
}

void Tunnel::bounce(State& state) const {
    state.riseSpeed = params_.trampolineSpeed;
    state.grounded = false;
}

void Tunnel::turn(State& state, int direction) const {
    if (direction != 0)
        state.turnSpeed = approach(state.turnSpeed, direction * params_.maxTurnSpeed, turnStep_);
    else if (std::abs(state.turnSpeed) > restingTurnSpeed)
        state.turnSpeed *= turnDecay_;
    else
        state.turnSpeed = 0;
    state.angle += state.turnSpeed * dt_;
}

void Tunnel::fly(State& state) const {
    const double before = state.riseSpeed;
    state.riseSpeed -= gravityStep_;
    const double speed = travelSpeed(params_.integrator, before, state.riseSpeed);
    state.height += speed * dt_;
    if (state.height <= tolerance_ && speed <= 0) {
        state.height = 0;
        state.riseSpeed = 0;
        state.grounded = true;
    } else if (state.height >= params_.maxHeight - tolerance_) {
        state.height = params_.maxHeight;
        state.riseSpeed = std::min(state.riseSpeed, 0.0);
    }
}

/// Tests each root where the tick's path crossed it, so that no speed skips one.
void Tunnel::meetFeatures(State& state, double startHeight) const {
    const double travel = state.runSpeed * dt_;
    const auto shareAfter = [&](double depth) {
        return travel > 0 ? std::clamp((state.depth - depth) / travel, 0.0, 1.0) : 0.0;
    };
    const auto isOver = [&](const Feature& feature, double width, double share) {
        const double angle = state.angle - state.turnSpeed * dt_ * share;
        return std::abs(wrapAngle(angle - feature.angle)) < width / 2;
    };

    Feature ahead = root(state.nextRoot);
    for (int met = 0; ahead.depth <= state.depth && met < mostFeaturesPerTick; ++met) {
        const double share = shareAfter(ahead.depth);
        const double height = state.height + (startHeight - state.height) * share;
        if (height < params_.rootHeight && isOver(ahead, params_.rootWidth, share))
            ++state.hits;
        ahead = root(++state.nextRoot);
    }

    Feature pad = trampoline(state.nextTrampoline);
    for (int met = 0; pad.depth <= state.depth && met < mostFeaturesPerTick; ++met) {
        const double farEdge = pad.depth + params_.trampolineLength;
        if (state.grounded && isOver(pad, params_.trampolineWidth, shareAfter(farEdge)))
            bounce(state);
        if (state.depth < farEdge)
            break;
        pad = trampoline(++state.nextTrampoline);
    }
    state.nextFeatureDepth = std::min(ahead.depth, pad.depth);
}

} // namespace hangtime
