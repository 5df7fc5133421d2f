#include "core/modes/common/basic_mode.h"
#include "core/modes/common/route.h"
#include "core/modes/parkour/rules.h"

namespace hangtime::parkour {
namespace {

using Runner = Trial<Parkour>;
using Move = Parkour::Move;

consteval std::size_t id(std::string_view key) {
    return metricAt(Rules::metrics, key);
}

void jump(Runner& trial, Outcomes& outcomes) {
    fullJump<Rules>(trial, trial.params().gravity, outcomes);
}

void race(Runner& trial, Outcomes& outcomes) {
    const auto& state = trial.state();
    const auto setOnce = [&](std::size_t metric, double value) {
        if (!outcomes[metric])
            outcomes.set(metric, value);
    };
    double freeSpeed = 0; // on the last tick of unhindered motion
    followRoute(trial, [&] {
        const double speed = std::abs(state.velocity.x);
        if (state.move == Move::Vault && state.clamber.finished())
            setOnce(id("vault_loss"), freeSpeed - speed);
        if (state.move == Move::Mantle && state.clamber.finished()) {
            setOnce(id("mantle_loss"), freeSpeed - speed);
            setOnce(id("mantle_exit_speed"), speed);
        }
        if (state.impactSpeed > outcomes[id("landing_impact")].value_or(0)) {
            outcomes.set(id("landing_impact"), state.impactSpeed);
            outcomes.set(id("landing_loss"), freeSpeed - speed);
            outcomes.set(id("landing_depth"), state.crouch);
        }
        if (state.move < Move::Land && speed > 0)
            freeSpeed = speed;
        if (touchesGoal(trial.controller(), *trial.setup().stage, state))
            setOnce(id("finish_time"), trial.seconds());
    });
}

constexpr std::array<Script<Parkour>, 4> scripts = {{
    {{jumpScenario, "Full jump"}, jump},
    {{"run", "Start and stop"}, startAndStop<Rules>},
    {{"gap", "Late jump over a gap"}, jumpGap<Rules>},
    {{demoScenario, "Race"}, race},
}};

} // namespace

const Mode& mode() {
    static const BasicMode<Rules> instance(
        {.key = "parkour",
         .label = "Parkour",
         .lengthUnit = "m",
         .tileSize = 1,
         .columns = Rules::columns,
         .metrics = Rules::metrics,
         .arcs = {jumpScenario},
         .controls = {{action::left | action::right, "run, vault, climb"},
                      {action::jump, "jump"},
                      {action::down, "let go"}},
         .racers = {"parkour", "parkour-stiff"}},
        scripts);
    return instance;
}

} // namespace hangtime::parkour
