#include "tunnel.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double restingTurnSpeed = 1e-9; // rad/s

/// e^-x for x >= 0. A library's differs between platforms in the last bit; this does not.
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

Burrow::Layout layoutOf(const TunnelParams& params, double tolerance) {
    Burrow::Layout layout;
    layout.seed = params.seed;
    layout.rootHeight = params.rootHeight;
    layout.rootWidth = params.rootWidth;
    layout.rootSpacing = params.rootSpacing;
    layout.trampolineWidth = params.trampolineWidth;
    layout.trampolineLength = params.trampolineLength;
    layout.trampolineSpacing = params.trampolineSpacing;
    layout.ceiling = params.maxHeight;
    layout.tolerance = tolerance;
    return layout;
}

/// Two of the orders differ only off a ledge, and a burrow has none.
Integrator withoutLedges(Integrator integrator) {
    return integrator == Integrator::GravityJumpMove ? Integrator::MoveFirst : integrator;
}

} // namespace

Tunnel::Tunnel(const Params& params)
    : params_(params), dt_(1 / params.tickRate), turnStep_(params.turnAccel * dt_),
      turnDecay_(decay(params.turnDamping * dt_)), gravityStep_(params.gravity * dt_),
      depthGrowth_(1 + params.speedGain * dt_), tolerance_(params.radius * 1e-10),
      integrator_(withoutLedges(params.integrator)), burrow_(layoutOf(params, tolerance_)) {}

Tunnel::State Tunnel::spawn() const {
    State state;
    state.runSpeed = std::min(params_.startSpeed, params_.topSpeed);
    return state;
}

void Tunnel::step(State& state, Input input) const {
    state.jumped = false;
    state.landed = false;
    state.bounced = false;

    // Jump
    if (holds(input & ~state.held, action::jump) && state.grounded) {
        state.riseSpeed = params_.jumpSpeed;
        state.grounded = false;
        state.jumped = true;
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
    state.bounced = true;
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
        state.landed = true;
    } else if (state.height >= params_.maxHeight - tolerance_) {
        state.height = params_.maxHeight;
        state.riseSpeed = std::min(state.riseSpeed, 0.0);
    }
    return rise;
}

inline void Tunnel::run(State& state) const {
    state.runSpeed =
        std::min(params_.startSpeed + params_.speedGain * state.depth, params_.topSpeed);
    // The depth plus a tick at that speed, multiplied out so that it need not wait for the speed.
    state.depth = std::min(state.depth * depthGrowth_ + params_.startSpeed * dt_,
                           state.depth + params_.topSpeed * dt_);
}

void Tunnel::meetFeatures(State& state, double startHeight, double rise) const {
    Burrow::Stride stride;
    stride.endDepth = state.depth;
    stride.length = state.runSpeed * dt_;
    stride.endAngle = state.angle;
    stride.turn = state.turnSpeed * dt_;
    stride.startHeight = startHeight;
    stride.rise = rise;
    stride.endsGrounded = state.grounded;

    const Burrow::Meeting roots = burrow_.meetRoots(stride, state.nextRoot);
    state.nextRoot = roots.next;
    state.hits += roots.touched;
    if (state.depth >= burrow_.trampolineDepth(state.nextTrampoline)) {
        const Burrow::Meeting trampolines = burrow_.meetTrampolines(stride, state.nextTrampoline);
        state.nextTrampoline = trampolines.next;
        if (trampolines.touched > 0)
            bounce(state);
    }
    state.nextFeatureDepth =
        std::min(burrow_.rootDepth(state.nextRoot), burrow_.trampolineDepth(state.nextTrampoline));
}

} // namespace hangtime
