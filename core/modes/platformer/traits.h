#pragma once

#include "core/model/mode.h"
#include "core/modes/platformer/constants.h"
#include "core/modes/side_traits.h"
#include "core/reach/puppet.h"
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
        standingJumpDistance,
        Outcome{
            "coasting_jump_distance", "Jump, letting go", Unit::Length, "coasting_jump",
            "How far a held jump at full speed goes if the direction is let go after take-off."},
        Outcome{"reversed_jump_distance", "Jump, pulling back", Unit::Length, "reversed_jump",
                "Where a held jump at full speed lands if it steers back after take-off; below 0 "
                "is behind the start."},
        Outcome{"double_jump_height", "Double jump height", Unit::Length, "double_jump",
                "The highest point with every air jump, each at its best moment."}
            .onlyWith("air_jumps"),
        Outcome{"double_jump_distance", "Double jump distance", Unit::Length, "double_jump",
                "How far that highest flight goes at full speed on flat ground."}
            .onlyWith("air_jumps"),
        Outcome{"wall_jump_height", "Wall jump height", Unit::Length, "wall_jump",
                "How far a held wall jump rises."}
            .onlyWith("can_wall_jump"),
        Outcome{"wall_jump_distance", "Wall jump distance", Unit::Length, "wall_jump",
                "How far from its wall a wall jump gets without losing height, using wall coyote "
                "time and reach."}
            .onlyWith("can_wall_jump"),
        Outcome{"wall_jump_gain", "Gain on one wall", Unit::Length, "wall_climb",
                "The height won by a wall jump that steers back to the same wall; above 0, any "
                "wall can be climbed."}
            .searched()
            .onlyWith("can_wall_jump"),
        Outcome{"dash_distance", "Dash distance", Unit::Length, "dash",
                "How far the body moves while a dash lasts."}
            .onlyWith("can_dash"),
        widestGap.searched(),
        Outcome{"widest_gap_dash", "Widest gap, all moves", Unit::Length, "gap_dash",
                "The widest level gap crossed from a run with coyote time, air jumps, "
                "dashes and a ledge grab, but no wall jump."}
            .searched()
            .onlyWith("can_dash", "air_jumps", "can_grab_ledge"),
        Outcome{"ledge_height", "Highest ledge", Unit::Length, "ledge",
                "The highest ledge that is caught and climbed with a jump and any air jumps, but "
                "no wall jump."}
            .onlyWith("can_grab_ledge"),
        Outcome{"crouched_height", "Crouched height", Unit::Length, "crouch",
                "The body's height while down is held."}
            .onlyWith("can_crouch"),
        goalReachable);

    static std::vector<Prop> props(const Platformer::Params& params, double /*jumpDistance*/) {
        return {{"body", Body::ofSize(params.bodyWidth, params.bodyHeight).at({})}};
    }

    /// Which states reach counts as the same. Whatever in `State` changes what the body can do
    /// next belongs here, but for its place, its speed and the buttons that it remembers.
    HANGTIME_ALWAYS_INLINE static reach::Situation situationOf(const State& state) {
        constexpr int mostCounted = 3; // a body with more has enough to go anywhere
        const Tick next = state.tick + 1;
        reach::Situation situation;
        situation.add(std::max(state.move, Platformer::Move::Crouch)); // speed tells Idle from Run
        situation.add(state.grounded);
        situation.addSpent(state.crouched && state.grounded);
        situation.add(state.cutGravity);
        situation.addSpent(state.velocity.y > 0 && !state.cutPending);
        situation.addSpent(next < state.cooldownEnd);
        if (!state.grounded) {
            situation.add(state.crouched); // which is how it gets into a slot
            situation.add(state.windows.hasFooting(next));
            situation.add(next < state.wallCoyoteEnd);
            situation.addSpent(std::min(state.airJumpsUsed, mostCounted));
            situation.addSpent(std::min(state.airDashesUsed, mostCounted));
            situation.addSpent(next < state.steeringLockEnd);
            situation.addSpent(next < state.regrabEnd);
        }
        situation.timed = next < state.cooldownEnd;
        return situation;
    }
    static std::string_view moveBegun(const State& before, const State& after);
    static Tick delayOf(const Platformer::Params& params, Input input);
    static Platformer::Params withoutDelays(Platformer::Params params);

    static Fitting fitting();
    static void draw(const Shot& shot, Scene& scene);
};

const Mode& mode();

} // namespace hangtime::platformer
