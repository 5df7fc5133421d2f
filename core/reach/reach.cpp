#include "core/reach/reach.h"

#include "core/model/mode.h"
#include "core/support/error.h"

#include <algorithm>

namespace hangtime {
namespace {

/// What `has` found and `lacks` did not, even on a closer look at the surfaces in question.
ReachSurplus surplusOf(const Reach& has, const Reach& lacks, const Supervision& supervision) {
    ReachSurplus surplus;
    ReachQuery query = {ReachQuery::Detail::Pairs};
    for (std::size_t index = 0; index < has.jumps.size(); ++index) {
        const Jump& jump = has.jumps[index];
        if (lacks.reaches(jump.from) && lacks.findJump(jump.from, jump.to) == nullptr) {
            surplus.jumps.push_back(index);
            query.closely.push_back(jump.from);
        }
    }
    const Reach closer =
        surplus.jumps.empty() ? lacks : lacks.setup.mode->reach(lacks.setup, query, supervision);
    std::erase_if(surplus.jumps, [&](std::size_t index) {
        return closer.findJump(has.jumps[index].from, has.jumps[index].to) != nullptr;
    });
    for (std::size_t surface = 0; surface < has.surfaces.size(); ++surface)
        if (has.reaches(surface) && !lacks.reaches(surface) && !closer.reaches(surface))
            surplus.surfaces.push_back(surface);
    return surplus;
}

Supervision halfOf(Supervision whole, double done) {
    if (whole.progress)
        whole.progress = [report = whole.progress, done](double share) {
            report(done + share / 2);
        };
    return whole;
}

} // namespace

const Jump* Reach::findJump(std::size_t from, std::size_t to) const {
    const auto ends = [](const Jump& jump) { return std::pair(jump.from, jump.to); };
    const auto found = std::ranges::lower_bound(jumps, std::pair(from, to), {}, ends);
    return found != jumps.end() && ends(*found) == std::pair(from, to) ? &*found : nullptr;
}

Reach findReach(const Setup& setup, const Supervision& supervision) {
    return setup.mode->reach(setup, {}, supervision);
}

std::vector<Vec2> jumpEnvelope(const Setup& setup, const Surface& from) {
    return setup.mode->envelope(setup, from);
}

ReachChange compareReach(const Reach& before, const Reach& after, const Supervision& supervision) {
    if (before.surfaces != after.surfaces)
        throw InputError("reach can only be compared within one level");
    return {surplusOf(before, after, halfOf(supervision, 0)),
            surplusOf(after, before, halfOf(supervision, 0.5))};
}

} // namespace hangtime
