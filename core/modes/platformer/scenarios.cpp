#include "core/modes/basic_mode.h"
#include "core/modes/platformer/traits.h"
#include "core/scenarios/route.h"

namespace hangtime::platformer {
namespace {

using Hero = Trial<Platformer>;
using Move = Platformer::Move;

consteval std::size_t id(std::string_view key) {
    return outcomeAt(Traits::outcomes, key);
}

void jump(Hero& trial, Measurements& measurements) {
    fullJump<Traits>(trial, trial.params().gravityUp, measurements);
}

void tap(Hero& trial, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    const Flight flight = fly<Traits>(trial, action::right | action::jump, action::right);
    if (flight.height)
        measurements.set(id("hop_height"), *flight.height);
    if (flight.landed)
        measurements.set(id("hop_air_time"), trial.seconds());
}

void turn(Hero& trial, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    const double reversed = -0.99 * trial.params().runSpeed;
    if (trial.holdUntil(action::left, [&] { return trial.state().velocity.x <= reversed; }))
        measurements.set(id("turn_time"), trial.seconds());
}

void dash(Hero& trial, Measurements& measurements) {
    const auto& state = trial.state();
    trial.begin(flatGround());
    trial.holdUntil(action::dash, [&] {
        if (state.move == Move::Dash)
            measurements.set(id("dash_distance"), state.position.x);
        return state.move != Move::Dash;
    });
}

void jumpGapWithAllMoves(Hero& trial, Measurements& measurements) {
    const auto& state = trial.state();
    const auto useMoveAtLastMoment = [&] {
        constexpr Input held = action::right | action::jump;
        if (isBelowEdge(trial, state.position) || state.velocity.y > 0 || state.grounded)
            return false;
        const Platformer::State next = trial.peek(held);
        Platformer::State afterNext = next;
        trial.controller().step(afterNext, held, cliffEdge().world);
        if (state.airJumpsUsed < trial.params().airJumps &&
            isBelowEdge(trial, afterNext.position)) {
            trial.tick(holds(state.held, action::jump) ? action::right : held);
            return true;
        }
        if (!isBelowEdge(trial, next.position) ||
            trial.peek(held | action::dash).move != Move::Dash)
            return false;
        trial.tick(held | action::dash);
        return true;
    };
    if (const auto width = clearWidestGap(trial, useMoveAtLastMoment))
        measurements.set(id("widest_gap_dash"), *width);
}

/// Finds the apex of a plain jump, then proves the ledge at the top of the hands' reach.
void catchLedge(Hero& trial, Measurements& measurements) {
    const Platformer::Params& params = trial.params();
    const auto& state = trial.state();
    trial.begin(flatGround());
    const auto apex = fly<Traits>(trial, action::jump, action::jump).height;
    if (!apex || !params.canGrabLedge)
        return;
    const double top = (*apex + params.bodyHeight + params.ledgeReach) * (1 - 1e-12);
    const double face = params.bodyWidth / 2;
    const Stage wall(levelOf({{-4 * face, -1, face, 0}, {face, 0, 8 * face, top}}));
    trial.begin(wall);
    trial.holdUntil(action::right | action::jump | action::up, [&] { return state.grounded; });
    if (state.position.y == top)
        measurements.set(id("ledge_height"), top);
}

void crouch(Hero& trial, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    trial.holdUntil(action::right | action::down, [&] { return trial.seconds() >= 0.25; });
    measurements.set(id("crouched_height"), trial.controller().body(trial.state()).height);
}

void demonstrate(Hero& trial, Measurements& /*measurements*/) {
    followRoute(trial, [] {});
}

constexpr std::array<Script<Platformer>, 10> scripts = {{
    {{jumpScenario, "Full jump"}, jump},
    {{"tap", "Tap"}, tap},
    {{"run", "Start and stop"}, startAndStop<Traits>},
    {{"turn", "Turn round"}, turn},
    {{"dash", "Dash"}, dash},
    {{"gap", "Late jump over a gap"}, jumpGap<Traits>},
    {{"gap_dash", "Gap with every move"}, jumpGapWithAllMoves},
    {{"ledge", "Ledge grab"}, catchLedge},
    {{"crouch", "Crouch"}, crouch},
    {{demoScenario, "Demonstration"}, demonstrate},
}};

} // namespace

const Mode& mode() {
    static const BasicMode<Traits> instance({.key = "platformer",
                                             .label = "Platformer",
                                             .lengthUnit = "px",
                                             .tileSize = 64,
                                             .columns = Traits::columns,
                                             .outcomes = Traits::outcomes,
                                             .arcs = {jumpScenario, "tap"},
                                             .controls = {{action::left | action::right, "run"},
                                                          {action::jump, "jump"},
                                                          {action::dash, "dash"},
                                                          {action::down, "crouch"},
                                                          {action::up, "climb"}}},
                                            scripts);
    return instance;
}

} // namespace hangtime::platformer
