#include "tunnel.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double restingTurnSpeed = 1e-9; // rad/s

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

} // namespace

Tunnel::Tunnel(const Params& params)
    : params_(params), dt_(1 / params.tickRate), turnStep_(params.turnAccel * dt_),
      turnDecay_(decay(params.turnDamping * dt_)), gravityStep_(params.gravity * dt_),
      depthGrowth_(1 + params.speedGain * dt_), tolerance_(params.radius * 1e-10),
      // These two orders differ only off a ledge, and a burrow has none.
      integrator_(params.integrator == Integrator::GravityJumpMove ? Integrator::MoveFirst
                                                                   : params.integrator),
      burrow_({params.seed, params.rootHeight, params.rootWidth, params.rootSpacing,
               params.trampolineWidth, params.trampolineLength, params.trampolineSpacing,
               params.maxHeight, tolerance_}) {}

Tunnel::State Tunnel::spawn() const {
    State state;
    state.runSpeed = std::min(params_.startSpeed, params_.topSpeed);
    return state;
}

void Tunnel::step(State& state, Input input) const {
    // Jump
    if (holds(input & ~state.held, action::jump) && state.grounded) {
        state.riseSpeed = params_.jumpSpeed;
        state.grounded = false;
    }
    state.held = input;

    // Move
    turn(state, steering(input));
    const double startHeight = state.height;
    const double rise = state.grounded ? 0 : fly(state);
    run(state);

    // Roots and trampolines
    if (state.depth >= state.nextFeatureDepth)
        meetFeatures(state, startHeight, rise);
}

void Tunnel::bounce(State& state) const {
    state.riseSpeed = params_.trampolineSpeed;
    state.grounded = false;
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
    const double rise = travelSpeed(integrator_, before, state.riseSpeed) * dt_;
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

inline void Tunnel::run(State& state) const {
    state.runSpeed =
        std::min(params_.startSpeed + params_.speedGain * state.depth, params_.topSpeed);
    // depth + runSpeed × dt, multiplied out so that the next tick waits for less.
    state.depth = std::min(state.depth * depthGrowth_ + params_.startSpeed * dt_,
                           state.depth + params_.topSpeed * dt_);
}

void Tunnel::meetFeatures(State& state, double startHeight, double rise) const {
    const Burrow::Stride stride = {.endDepth = state.depth,
                                   .length = state.runSpeed * dt_,
                                   .endAngle = state.angle,
                                   .turn = state.turnSpeed * dt_,
                                   .startHeight = startHeight,
                                   .rise = rise,
                                   .endsGrounded = state.grounded};
    state.hits += burrow_.rootsHit(stride, state.nextRoot);
    if (state.depth >= burrow_.trampolineDepth(state.nextTrampoline) &&
        burrow_.endsOnTrampoline(stride, state.nextTrampoline))
        bounce(state);
    state.nextFeatureDepth =
        std::min(burrow_.rootDepth(state.nextRoot), burrow_.trampolineDepth(state.nextTrampoline));
}

} // namespace hangtime
