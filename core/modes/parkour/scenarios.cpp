#include "core/modes/basic_mode.h"
#include "core/modes/parkour/traits.h"
#include "core/scenarios/route.h"

namespace hangtime::parkour {
namespace {

using Runner = Trial<Parkour>;
using Move = Parkour::Move;

consteval std::size_t id(std::string_view key) {
    return positionOf(Traits::outcomes, key);
}

void jump(Runner& trial, Measurements& measurements) {
    fullJump<Traits>(trial, trial.params().gravity, measurements);
}

void gap(Runner& trial, Measurements& measurements) {
    if (const auto width = crossWidestGap(trial, groundJumpLeft<Parkour>))
        measurements.set(id("widest_gap"), *width);
}

void race(Runner& trial, Measurements& measurements) {
    const auto& state = trial.state();
    const auto setOnce = [&](std::size_t outcome, double value) {
        if (!measurements[outcome])
            measurements.set(outcome, value);
    };
    double freeSpeed = 0; // on the last tick of unhindered motion
    const World& world = trial.setup().stage->world;
    GoalTally goals(world);
    followRoute(trial, [&] {
        const double speed = std::abs(state.velocity.x);
        if (state.move == Move::Vault && state.clamber.finished())
            setOnce(id("vault_loss"), freeSpeed - speed);
        if (state.move == Move::Mantle && state.clamber.finished()) {
            setOnce(id("mantle_loss"), freeSpeed - speed);
            setOnce(id("mantle_exit_speed"), speed);
        }
        if (state.impactSpeed > measurements[id("landing_impact")].value_or(0)) {
            measurements.set(id("landing_impact"), state.impactSpeed);
            measurements.set(id("landing_loss"), freeSpeed - speed);
            measurements.set(id("landing_depth"), state.crouch);
        }
        if (state.move < Move::Land && speed > 0)
            freeSpeed = speed;
        if (!state.isDead())
            goals.note(world, trial.controller().body(state).at(state.position), 0);
        if (goals.finishTick())
            setOnce(id("finish_time"), trial.seconds());
    });
}

constexpr std::array<Script<Parkour>, 5> scripts = {{
    {{jumpScenario, "Full jump"}, jump},
    {{"run", "Start and stop"}, startAndStop<Traits>},
    {{"standing_jump", "Standing jump"}, standingJump<Traits>},
    {{"gap", "Late jump over a gap"}, gap},
    {{demoScenario, "Race"}, race},
}};

} // namespace

const Mode& mode() {
    static const BasicMode<Traits> instance(
        {.key = "parkour",
         .label = "Parkour",
         .lengthUnit = "m",
         .tileSize = 1,
         .columns = Traits::columns,
         .outcomes = Traits::outcomes,
         .arcs = {jumpScenario},
         .controls = {{action::left | action::right, "run, vault, climb"},
                      {action::jump, "jump"},
                      {action::down, "let go"}},
         .racers = {"parkour", "parkour-stiff"}},
        scripts);
    return instance;
}

} // namespace hangtime::parkour
