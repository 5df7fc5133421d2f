#include "core/modes/basic_mode.h"
#include "core/modes/platformer/air_scenarios.h"
#include "core/modes/platformer/traits.h"
#include "core/scenarios/route.h"

namespace hangtime::platformer {
namespace {

using Move = Platformer::Move;

consteval std::size_t id(std::string_view key) {
    return positionOf(Traits::outcomes, key);
}

/// A delay only shifts every press, so the shape of a move is measured without it. How soon the
/// body answers, as in starting, stopping and turning, is measured with it.
template <auto Play>
void timedAhead(Hero& trial, Measurements& measurements) {
    Platformer::Params params = trial.params();
    if (params.jumpDelay == 0 && params.steerDelay == 0)
        return Play(trial, measurements);
    params.jumpDelay = 0;
    params.steerDelay = 0;
    const Platformer prompt(params);
    Hero ahead = trial.playedBy(prompt);
    Play(ahead, measurements);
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

/// A held jump at full speed, which steers as told once it has taken off.
void jumpAndSteer(Hero& trial, Input direction, std::size_t outcome, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    if (fly<Traits>(trial, action::right | action::jump, direction | action::jump).landed)
        measurements.set(outcome, trial.state().position.x);
}

void coastingJump(Hero& trial, Measurements& measurements) {
    jumpAndSteer(trial, action::none, id("coasting_jump_distance"), measurements);
}

void reversedJump(Hero& trial, Measurements& measurements) {
    jumpAndSteer(trial, action::left, id("reversed_jump_distance"), measurements);
}

void turn(Hero& trial, Measurements& measurements) {
    // Right must have been held for as long as a delay remembers.
    trial.begin(flatGround());
    for (int tick = 0; tick < trial.params().steerDelay; ++tick)
        trial.tick(action::right);
    const Platformer::State primed = trial.state();
    trial.begin(flatGround(), [&](Platformer::State& state) {
        state.held = primed.held;
        state.heldEarlier = primed.heldEarlier;
        state.velocity.x = trial.params().runSpeed;
        state.move = Move::Run;
    });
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

void crouch(Hero& trial, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    trial.holdUntil(action::right | action::down, [&] { return trial.seconds() >= 0.25; });
    measurements.set(id("crouched_height"), trial.controller().body(trial.state()).height);
}

void demonstrate(Hero& trial, Measurements& /*measurements*/) {
    followRoute(trial, [] {});
}

bool canDash(const Setup& setup) {
    return setup.get("can_dash") != 0;
}

bool canCrouch(const Setup& setup) {
    return setup.get("can_crouch") != 0;
}

bool canClimb(const Setup& setup) {
    const Features* features = setup.stage->world.features();
    const bool hasLadders = features != nullptr && !features->ladders.blocks().empty();
    return hasLadders || setup.get("can_grab_ledge") != 0;
}

constexpr std::array<Script<Platformer>, 16> scripts = {{
    {{jumpScenario, "Full jump"}, timedAhead<jump>},
    {{"tap", "Tap"}, timedAhead<tap>},
    {{"run", "Start and stop"}, startAndStop<Traits>},
    {{"turn", "Turn round"}, turn},
    {{"standing_jump", "Standing jump"}, timedAhead<standingJump<Traits>>},
    {{"coasting_jump", "Jump, letting go"}, timedAhead<coastingJump>},
    {{"reversed_jump", "Jump, pulling back"}, timedAhead<reversedJump>},
    {{"double_jump", "Double jump"}, timedAhead<doubleJump>},
    {{"wall_jump", "Wall jump"}, timedAhead<wallJump>},
    {{"wall_climb", "Jumps up one wall"}, timedAhead<climbOneWall>},
    {{"dash", "Dash"}, timedAhead<dash>},
    {{"gap", "Late jump over a gap"}, timedAhead<gapWithOneJump>},
    {{"gap_dash", "Gap with every move"}, timedAhead<gapWithAllMoves>},
    {{"ledge", "Ledge grab"}, timedAhead<catchLedge>},
    {{"crouch", "Crouch"}, timedAhead<crouch>},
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
                                             .arcs = {jumpScenario, "tap", "double_jump"},
                                             .controls = {{action::left | action::right, "run"},
                                                          {action::jump, "jump"},
                                                          {action::dash, "dash", canDash},
                                                          {action::down, "crouch", canCrouch},
                                                          {action::up, "climb", canClimb}}},
                                            scripts);
    return instance;
}

} // namespace hangtime::platformer
