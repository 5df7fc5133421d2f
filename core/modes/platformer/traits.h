#pragma once

#include "core/model/mode.h"
#include "core/modes/platformer/constants.h"
#include "core/modes/side_traits.h"
#include "core/reach/plans.h"
#include "core/scenarios/side_scenarios.h"

namespace hangtime::platformer {

struct Traits : SideTraits<Traits, Platformer> {
    static constexpr const auto& fields = platformer::fields;
    static constexpr const auto& moves = platformer::moves;

    static constexpr auto outcomes = withJumpOutcomes(
        Outcome{"hop_height", "Tap height", Unit::Length, "tap",
                "The highest point of a jump held for one tick."},
        Outcome{"hop_air_time", "Tap air time", Unit::Duration, "tap",
                "How long a jump held for one tick stays up.", Outcome::Kind::Ticks},
        timeToTopSpeed, stoppingDistance,
        Outcome{"turn_time", "Turn time", Unit::Duration, "turn",
                "From full speed one way to 99% of it the other way.", Outcome::Kind::Ticks},
        Outcome{"dash_distance", "Dash distance", Unit::Length, "dash",
                "How far the body moves while a dash lasts."},
        widestGap,
        Outcome{"widest_gap_dash", "Widest gap, all moves", Unit::Length, "gap_dash",
                "The widest level gap cleared with coyote time, air jumps and dashes."},
        Outcome{"ledge_height", "Highest ledge", Unit::Length, "ledge",
                "The highest ledge that a jump from beside its wall catches and climbs."},
        Outcome{"crouched_height", "Crouched height", Unit::Length, "crouch",
                "The body's height while down is held."},
        goalReachable);

    static std::vector<Prop> props(const Platformer::Params& params, double /*jumpDistance*/) {
        return {{"body", Body::ofSize(params.bodyWidth, params.bodyHeight).at({})}};
    }

    /// True during a scripted move, which takes no orders.
    static bool isBusy(const State& state) {
        using Move = Platformer::Move;
        return state.move == Move::Dash || state.move == Move::Hang || state.move == Move::Climb;
    }
    static reach::Repertoire repertoire(const Platformer::Params& params);
    static Reach search(const Setup& setup, const ReachQuery& query,
                        const Supervision& supervision);
    static std::vector<Vec2> envelope(const Setup& setup, const Surface& from);

    static void draw(const Shot& shot, Scene& scene);
};

const Mode& mode();

} // namespace hangtime::platformer
