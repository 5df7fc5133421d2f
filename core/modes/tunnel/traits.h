#pragma once

#include "core/model/mode.h"
#include "core/modes/tunnel/constants.h"
#include "core/scenarios/jump.h"
#include "core/support/text.h"

namespace hangtime::tunnel {

struct Traits {
    using Controller = Tunnel;

    static constexpr const auto& fields = tunnel::fields;
    static constexpr std::string_view columns =
        "angle,height,depth,turn_speed,rise_speed,run_speed,hits";

    static constexpr auto outcomes = withJumpOutcomes(
        Outcome{"root_clearance", "Root clearance", Unit::Length, jumpScenario,
                "How far the apex is above a root."},
        Outcome{"time_above_root", "Time above a root", Unit::Duration, jumpScenario,
                "How long a jump stays high enough to clear a root.", Outcome::Kind::Ticks},
        Outcome{"landing_height", "Height after landing", Unit::Length, jumpScenario,
                "The height once a jump has landed, which is exactly 0."},
        Outcome{"trampoline_height", "Trampoline height", Unit::Length, "trampoline",
                "The highest point of a bounce."},
        Outcome{"trampoline_air_time", "Trampoline air time", Unit::Duration, "trampoline",
                "From the bounce to the landing.", Outcome::Kind::Ticks},
        Outcome{"time_to_top_turn", "Time to top turn", Unit::Duration, "turn",
                "From straight running to the top turn speed.", Outcome::Kind::Ticks},
        Outcome{"damping_time", "Damping time", Unit::Duration, "turn",
                "The time in which a released turn slows to 1/e of its speed."},
        Outcome{"coast_angle", "Coast angle", Unit::Angle, "turn",
                "How far a turn at top speed carries on once released."},
        Outcome{"top_speed_depth", "Top speed depth", Unit::Length, "speed_up",
                "The depth from which the run is at top speed."},
        Outcome{"time_to_top_speed", "Time to top speed", Unit::Duration, "speed_up",
                "How long the run takes to reach top speed.", Outcome::Kind::Ticks});

    static Vec2 position(const Tunnel::State& state) { return {state.depth, state.height}; }

    static Sample sample(const Tunnel::State& state) {
        const std::string_view move = state.grounded        ? "run"
                                      : state.riseSpeed > 0 ? "jump"
                                                            : "fall";
        return {
            position(state), {state.runSpeed, state.riseSpeed}, move, state.held, state.grounded,
            state.angle};
    }

    static void appendColumns(const Tunnel::State& state, std::string& row) {
        for (const double value :
             {state.angle, state.height, state.depth, state.turnSpeed, state.riseSpeed,
              state.runSpeed, static_cast<double>(state.hits)})
            row.append(",").append(exactText(value));
    }

    static std::vector<Prop> props(const Tunnel::Params& params, double jumpDistance) {
        const double middle = jumpDistance / 2;
        const double half = params.rootHeight / 2;
        return {{"root", {middle - half, 0, middle + half, params.rootHeight}}};
    }

    static Fitting fitting();
    static void draw(const Shot& shot, Scene& scene);
};

const Mode& mode();

} // namespace hangtime::tunnel
