#pragma once

#include "core/reach/course.h"
#include "core/reach/timing.h"

#include <map>
#include <tuple>

namespace hangtime::reach {

/// A jump whose ticks count from the arrival on its foothold, with its inputs from there.
struct LocalJump {
    Jump jump;
    Holds inputs;
};

/// Larger is easier.
inline std::size_t comfortOf(const std::optional<Timing>& timing) {
    return timing ? timing->ticks() : std::numeric_limits<std::size_t>::max();
}

/// The few attempts worth measuring. A plan that works from many take-offs probably has a wide
/// window, so this takes the middle one of the simplest and of the most often successful plans.
template <class State>
std::vector<const Attempt<State>*> shortlist(const std::vector<Attempt<State>>& attempts) {
    constexpr std::size_t ofEachKind = 3;
    // Attempts that differ only in their ticks.
    const auto kindOf = [](const Attempt<State>& attempt) {
        const Plan& p = attempt.plan;
        return std::tuple(attempt.lane, attempt.effort, p.launch, p.hold, p.turn == never, p.stops,
                          p.air.jumps, p.air.dashes, p.moment.height, p.sameWall);
    };
    std::map<decltype(kindOf(attempts.front())), std::size_t> groupOf;
    std::vector<std::vector<const Attempt<State>*>> groups;
    for (const Attempt<State>& attempt : attempts) {
        const auto entry = groupOf.try_emplace(kindOf(attempt), groups.size());
        if (entry.second)
            groups.emplace_back();
        groups[entry.first->second].push_back(&attempt);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const auto& g) { return g.size(); });
    auto simplest = groups;
    std::ranges::stable_sort(simplest, {}, [](const auto& g) { return g.front()->effort; });

    std::vector<const Attempt<State>*> chosen;
    for (const auto* ranking : {&simplest, &groups}) {
        for (std::size_t rank = 0; rank < std::min(ofEachKind, groups.size()); ++rank) {
            const Attempt<State>* middle = (*ranking)[rank][(*ranking)[rank].size() / 2];
            if (std::ranges::find(chosen, middle) == chosen.end())
                chosen.push_back(middle);
        }
    }
    return chosen;
}

template <class Traits>
LocalJump describe(const Attempt<typename Traits::State>& attempt, const Replay<Traits>& replay,
                   std::optional<Timing> timing, Tick airTicks) {
    constexpr Tick pointsPerJump = 16;
    const auto stride = static_cast<std::size_t>(std::max<Tick>(airTicks / pointsPerJump, 1));
    const auto flight = std::span(replay.states).subspan(replay.takeOff);
    Jump jump = {.start = attempt.tick, .timing = timing};
    if (jump.timing)
        jump.timing->press += attempt.tick - replay.takeOff;
    std::vector<std::string_view> moves;
    for (std::size_t tick = 0; tick < flight.size(); ++tick) {
        const bool changes =
            tick + 1 == flight.size() || flight[tick + 1].move != flight[tick].move;
        if (changes || tick % stride == 0)
            jump.path.push_back(flight[tick].position);
        if (changes && tick > 0)
            moves.push_back(Traits::sample(flight[tick]).move);
    }
    jump.moves = movesText(attempt.plan, replay.tally, !flight.front().grounded, moves);
    return {std::move(jump), replay.inputs};
}

/// The easiest of some attempts that all land on one surface.
template <class Traits>
LocalJump mostComfortable(const Course<Traits>& course,
                          const std::vector<Attempt<typename Traits::State>>& attempts) {
    LocalJump best;
    std::size_t bestComfort = 0;
    for (const auto* attempt : shortlist(attempts)) {
        const Replay<Traits> replay(course.mover, *attempt);
        const auto timing =
            Stopwatch<Traits>(course.mover, course.footholds, replay.states, replay.takeOff)
                .tightest(attempt->tick - attempt->lane->begin, bestComfort);
        if (comfortOf(timing) > bestComfort) {
            bestComfort = comfortOf(timing);
            best = describe(*attempt, replay, timing, course.mover.airTicks);
        }
        if (!timing || timing->comfortable)
            break;
    }
    return best;
}

} // namespace hangtime::reach
