#include "core/reach/search.h"
#include "core/support/error.h"

#include <algorithm>
#include <set>

namespace hangtime::reach {
namespace {

constexpr int firstRecheck = 3;
constexpr int lastRecheck = 24;
constexpr std::size_t workPerRecheck = 2'000'000; // ticks played, for each surface

/// Of the `wanted` surfaces, those to which ever closer looks find no jump from surface `from`.
std::set<std::size_t> stillMissing(const Course& course, const Reach& reach, std::size_t from,
                                   std::set<std::size_t> wanted, const std::stop_token& stop) {
    const CellSet none;
    std::size_t work = 0;
    for (int look = firstRecheck; look <= lastRecheck; ++look) {
        for (const ArrivalPtr& arrival : reach.arrivals) {
            if (course.footholds[arrival->at.index].surface != from)
                continue;
            if (wanted.empty() || work >= workPerRecheck)
                return wanted;
            Survey survey(course, look, rangeOf(course, arrival->at.index, usualRange(look)));
            Survey::Errand errand = {none, workPerRecheck, stop};
            survey.follow(arrival, errand);
            work += survey.work();
            work += survey.wander(arrival, errand, survey.work());
            for (const ArrivalPtr& found : errand.better)
                if (found->at.isFoothold())
                    wanted.erase(course.footholds[found->at.index].surface);
        }
    }
    return wanted;
}

ReachSurplus surplusOf(const Reach& has, const Reach& lacks, const Supervision& supervision) {
    ReachSurplus surplus;
    for (std::size_t goal = 0; goal < has.goals.size(); ++goal)
        if (has.goals[goal] && !lacks.goals[goal])
            surplus.goals.push_back(goal);
    for (std::size_t surface = 0; surface < has.surfaces.size(); ++surface)
        if (has.reaches(surface) && !lacks.reaches(surface))
            surplus.surfaces.push_back(surface);

    // A jump to a surface that is itself lost needs no second look, and must not disagree.
    std::vector<std::set<std::size_t>> doubtful(has.surfaces.size());
    for (std::size_t index = 0; index < has.jumps.size(); ++index) {
        const Jump& jump = has.jumps[index];
        if (!lacks.reaches(jump.from) || lacks.findJump(jump.from, jump.to) != nullptr)
            continue;
        surplus.jumps.push_back(index);
        if (lacks.reaches(jump.to))
            doubtful[jump.from].insert(jump.to);
    }
    if (surplus.jumps.empty())
        return surplus;
    const Course course(lacks.setup);
    forEachInParallel(doubtful.size(), supervision, [&](std::size_t from) {
        if (!doubtful[from].empty())
            doubtful[from] = stillMissing(course, lacks, from, doubtful[from], supervision.stop);
    });
    std::erase_if(surplus.jumps, [&](std::size_t index) {
        const Jump& jump = has.jumps[index];
        return lacks.reaches(jump.to) && !doubtful[jump.from].contains(jump.to);
    });
    return surplus;
}

} // namespace
} // namespace hangtime::reach

namespace hangtime {

ReachChange compareReach(const Reach& before, const Reach& after, const Supervision& supervision) {
    if (before.surfaces != after.surfaces || before.goals.size() != after.goals.size())
        throw InputError("reach can only be compared within one level");
    return {reach::surplusOf(before, after, supervision.part(0, 2)),
            reach::surplusOf(after, before, supervision.part(1, 2))};
}

} // namespace hangtime
