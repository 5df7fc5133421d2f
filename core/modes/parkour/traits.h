#pragma once

#include "core/model/mode.h"
#include "core/modes/parkour/constants.h"
#include "core/modes/side_traits.h"
#include "core/reach/puppet.h"
#include "core/scenarios/side_scenarios.h"

namespace hangtime::parkour {

struct Traits : SideTraits<Traits, Parkour> {
    static constexpr const auto& fields = parkour::fields;
    static constexpr const auto& moves = parkour::moves;

    static constexpr auto outcomes = withJumpOutcomes(
        Outcome{"finish_time", "Finish time", Unit::Duration, demoScenario,
                "From the start to the goal, along the level's route.", Outcome::Kind::Ticks},
        Outcome{"vault_loss", "Lost in the vault", Unit::Speed, demoScenario,
                "Speed lost in the route's first vault."},
        Outcome{"landing_impact", "Hardest landing", Unit::Speed, demoScenario,
                "The highest fall speed at a landing on the route."},
        Outcome{"landing_loss", "Lost on landing", Unit::Speed, demoScenario,
                "Speed lost in the hardest landing."},
        Outcome{"landing_depth", "Landing depth", Unit::Length, demoScenario,
                "How far the hardest landing lowers the hips."},
        Outcome{"mantle_loss", "Lost at the high wall", Unit::Speed, demoScenario,
                "Speed lost from meeting the route's first high wall to leaving its top."},
        Outcome{"mantle_exit_speed", "Mantle exit speed", Unit::Speed, demoScenario,
                "The speed at the end of the route's first mantle."},
        timeToTopSpeed, stoppingDistance, standingJumpDistance, widestGap.searched(),
        goalReachable);

    static std::vector<Prop> props(const Parkour::Params& params, double /*jumpDistance*/) {
        return {{"body", Body::ofSize(params.bodyWidth, params.bodyHeight).at({})}};
    }

    /// Which states reach counts as the same. Whatever in `State` changes what the body can do
    /// next belongs here, but for its place, its speed and the buttons that it remembers.
    static reach::Situation situationOf(const State& state) {
        reach::Situation situation;
        situation.add(state.move);
        situation.add(state.grounded);
        situation.add(!state.grounded && state.windows.hasFooting(state.tick + 1));
        situation.timed = state.move == Parkour::Move::Land;
        return situation;
    }

    static Fitting fitting();
    static void draw(const Shot& shot, Scene& scene);
};

const Mode& mode();

} // namespace hangtime::parkour
