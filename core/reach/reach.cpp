#include "core/reach/reach.h"

#include "core/model/mode.h"
#include "core/reach/search.h"

#include <algorithm>

namespace hangtime {

std::string windowText(const Jump& jump) {
    if (!jump.timing)
        return "no timing";
    const std::size_t ticks = jump.timing->ticks();
    return std::to_string(ticks) + (jump.timing->comfortable ? "+" : "") +
           (ticks == 1 ? " tick" : " ticks");
}

std::size_t Reach::surfacesReached() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(reached, [](const auto& parts) { return !parts.empty(); }));
}

std::size_t Reach::goalsReached() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(goals, [](const auto& route) { return route.has_value(); }));
}

std::optional<std::size_t> Reach::goalTape() const {
    return goals.empty() || !reachesEveryGoal() ? std::nullopt : std::optional(goals.back()->tape);
}

std::vector<std::string> Reach::caveats() const {
    std::vector<std::string> sentences = setup.stage->level.leftOut;
    if (!limit.empty())
        sentences.insert(sentences.begin(), "The search was cut short: " + limit + ".");
    return sentences;
}

const Jump* Reach::findJump(std::size_t from, std::size_t to) const {
    const auto ends = [](const Jump& jump) { return std::pair(jump.from, jump.to); };
    const auto found = std::ranges::lower_bound(jumps, std::pair(from, to), {}, ends);
    return found != jumps.end() && ends(*found) == std::pair(from, to) ? &*found : nullptr;
}

const Jump* Reach::tightestJump() const {
    const Jump* tightest = nullptr;
    for (const std::optional<Route>& route : goals)
        if (route && route->tightest &&
            (tightest == nullptr || route->tightest->timing->ticks() < tightest->timing->ticks()))
            tightest = &*route->tightest;
    return tightest;
}

Reach findReach(const Setup& setup, const Supervision& supervision,
                const std::function<void(Reach)>& early) {
    if (!setup.mode->hasLevels)
        return {setup};
    reach::Search search(setup, supervision);
    search.run([&] {
        if (early) {
            Reach known = reach::report(setup, search, supervision);
            known.traps.clear(); // what has not been surveyed yet would look like one
            early(std::move(known));
        }
        return true;
    });
    return reach::report(setup, search, supervision);
}

bool reachesEveryGoal(const Setup& setup, const Supervision& supervision) {
    reach::Search search(setup, supervision);
    if (search.scoutFindsEveryGoal())
        return true;
    search.run([] { return false; });
    return search.hasEveryGoal();
}

} // namespace hangtime
