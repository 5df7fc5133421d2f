#include "core/modes/basic_mode.h"
#include "core/modes/tunnel/traits.h"

#include <cmath>
#include <limits>

namespace hangtime::tunnel {
namespace {

using Runner = Trial<Tunnel>;

consteval std::size_t id(std::string_view key) {
    return positionOf(Traits::outcomes, key);
}

void clearBurrow(Tunnel::State& state) {
    state.nextFeatureDepth = std::numeric_limits<double>::infinity();
}

/// Deep enough to be at top speed, if that is ever reached, with nothing in the way.
void beginAtTopSpeed(Runner& trial, bool bouncing) {
    const Tunnel::Params& params = trial.params();
    trial.begin(*trial.setup().stage, [&](Tunnel::State& state) {
        constexpr double deepest = 1e9; // beyond this, a tick's travel is lost to rounding
        clearBurrow(state);
        if (params.speedGain > 0)
            state.depth =
                std::clamp((params.topSpeed - params.startSpeed) / params.speedGain, 0.0, deepest);
        state.runSpeed =
            std::min(params.startSpeed + params.speedGain * state.depth, params.topSpeed);
        if (bouncing)
            trial.controller().bounce(state);
    });
}

void jump(Runner& trial, Measurements& measurements) {
    const Tunnel::Params& params = trial.params();
    const auto& state = trial.state();
    beginAtTopSpeed(trial, false);
    const double start = state.depth;
    double ticksAbove = 0;
    const Flight flight = fly<Traits>(trial, action::jump, action::jump, [&] {
        ticksAbove += !state.grounded && state.height >= params.rootHeight ? 1 : 0;
    });
    reportJump(flight, trial.seconds(), state.depth - start, params.jumpSpeed, params.gravity,
               measurements);
    if (flight.height)
        measurements.set(id("root_clearance"), *flight.height - params.rootHeight);
    if (flight.landed) {
        measurements.set(id("time_above_root"), ticksAbove / params.tickRate);
        measurements.set(id("landing_height"), state.height);
    }
}

void trampoline(Runner& trial, Measurements& measurements) {
    beginAtTopSpeed(trial, true);
    const Flight flight = fly<Traits>(trial, action::none, action::none);
    if (flight.height)
        measurements.set(id("trampoline_height"), *flight.height);
    if (flight.landed)
        measurements.set(id("trampoline_air_time"), trial.seconds());
}

void turn(Runner& trial, Measurements& measurements) {
    const auto& state = trial.state();
    const double top = trial.params().maxTurnSpeed;
    trial.begin(*trial.setup().stage, clearBurrow);
    if (!trial.holdUntil(action::right, [&] { return state.turnSpeed >= top; }))
        return;
    measurements.set(id("time_to_top_turn"), trial.seconds());

    const double released = state.angle;
    trial.tick(action::none);
    if (state.turnSpeed > 0 && state.turnSpeed < top)
        measurements.set(id("damping_time"),
                         1 / (trial.params().tickRate * std::log(top / state.turnSpeed)));
    if (trial.holdUntil(action::none, [&] { return state.turnSpeed <= top * 1e-6; }))
        measurements.set(id("coast_angle"), state.angle - released);
}

void speedUp(Runner& trial, Measurements& measurements) {
    const auto& state = trial.state();
    trial.begin(*trial.setup().stage, clearBurrow);
    double depthBefore = 0;
    const auto atTop = [&] {
        const bool reached = state.runSpeed >= trial.params().topSpeed;
        depthBefore = reached ? depthBefore : state.depth;
        return reached;
    };
    if (atTop() || trial.holdUntil(action::none, atTop)) {
        measurements.set(id("top_speed_depth"), depthBefore);
        measurements.set(id("time_to_top_speed"), trial.seconds());
    }
}

/// Steers for trampolines, otherwise into the next root, and jumps all of those but every sixth.
Input demonstrationInput(const Tunnel& tunnel, const Tunnel::State& state) {
    const Tunnel::Params& params = tunnel.params();
    const Tunnel::Feature root = tunnel.root(state.nextRoot);
    const Tunnel::Feature pad = tunnel.trampoline(state.nextTrampoline);
    const bool padIsNear = pad.depth - state.depth < 1.7 * params.rootSpacing;
    const double coast = state.turnSpeed / std::max(params.turnDamping, 1.0);
    const double error = wrapAngle((padIsNear ? pad : root).angle - state.angle - coast);

    Input input = action::none;
    if (std::abs(error) > 0.15)
        input = error > 0 ? action::right : action::left;
    const double lead = std::min(params.jumpSpeed / std::max(params.gravity, 1e-9), 0.5); // s
    const double arrival = state.angle + state.turnSpeed * lead;
    const bool isDue = root.depth - state.depth < state.runSpeed * lead;
    const bool isInTheWay = std::abs(wrapAngle(root.angle - arrival)) < params.rootWidth / 2 + 0.4;
    const bool isSixth = state.nextRoot % 6 == 5;
    if (isDue && isInTheWay && !isSixth)
        input |= action::jump;
    return input;
}

void demonstrate(Runner& trial, Measurements& /*measurements*/) {
    constexpr double length = 20; // s
    trial.begin(*trial.setup().stage);
    while (trial.seconds() < length)
        trial.tick(demonstrationInput(trial.controller(), trial.state()));
}

constexpr std::array<Script<Tunnel>, 5> scripts = {{
    {{jumpScenario, "Full jump"}, jump},
    {{"trampoline", "Trampoline"}, trampoline},
    {{"turn", "Turn and coast"}, turn},
    {{"speed_up", "Run to top speed"}, speedUp},
    {{demoScenario, "Demonstration"}, demonstrate},
}};

} // namespace

const Mode& mode() {
    static const BasicMode<Traits> instance(
        {.key = "tunnel",
         .label = "Tunnel",
         .lengthUnit = "m",
         .tileSize = 1,
         .columns = Traits::columns,
         .outcomes = Traits::outcomes,
         .arcs = {jumpScenario, "trampoline"},
         .controls = {{action::left | action::right, "steer"}, {action::jump, "jump"}}},
        scripts);
    return instance;
}

} // namespace hangtime::tunnel
