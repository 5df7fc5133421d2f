#include "core/solve/solver.h"

#include "core/measure/in_use.h"
#include "core/solve/attempt.h"
#include "core/solve/levers.h"
#include "core/support/error.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

void requireSensible(const Setup& setup, const SolveRequest& request) {
    if (request.wants.empty())
        throw InputError("no outcome is asked for");
    for (const Want& want : request.wants) {
        const std::string key(setup.mode->outcomes[want.outcome].key);
        const auto isSame = [&](const Want& other) { return other.outcome == want.outcome; };
        if (!(std::abs(want.value) <= 1e15))
            throw InputError(key + ": the value is beyond the limit of 1e15");
        if (std::count_if(request.wants.begin(), request.wants.end(), isSame) > 1)
            throw InputError(key + " is asked for twice");
    }
    for (const std::size_t knob : request.by) {
        const std::string key = setup.nameOf(knob);
        if (!setup.about(knob).isNumeric())
            throw InputError(key + " is not a number, so it cannot be solved by");
        setup.requireFree(knob);
        if (std::count(request.by.begin(), request.by.end(), knob) > 1)
            throw InputError(key + " is named twice");
    }
}

bool isWhollyMet(const Solution& solution) {
    return solution.reached && solution.broken.empty();
}

/// The outcomes that stand between an attempt's result and what it was asked.
Indices unmetOutcomes(const Solution& solution, std::span<const Check> checks) {
    Indices outcomes;
    for (const Achieved& achieved : solution.achieved)
        if (!achieved.met)
            outcomes.insert(achieved.want.outcome);
    // A constant that is a check's bound is not offered: that would only move the goalposts.
    for (const std::size_t broken : solution.broken) {
        outcomes.insert(checks[broken].outcome);
        if (checks[broken].bound.kind == Operand::Kind::Outcome)
            outcomes.insert(checks[broken].bound.index);
    }
    return outcomes;
}

class Solver {
public:
    Solver(const Setup& setup, const SolveRequest& request, const Supervision& supervision)
        : setup_(setup), request_(request), supervision_(supervision) {
        Evaluation evaluation(setup, supervision.stop);
        for (std::size_t index = 0; index < request.checks.size(); ++index)
            if (judge(request.checks[index], evaluation).passed)
                passedBefore_.push_back(index);
    }

    Solution run() {
        SolveRequest first = {request_.wants, request_.by, request_.patience};
        if (choosesKnobs()) {
            Indices wanted;
            for (const Want& want : request_.wants)
                wanted.insert(want.outcome);
            const Indices natural = suggestedKnobs(setup_, wanted);
            first.by.assign(natural.begin(), natural.end());
            first.patience /= 2; // the rest is for more knobs
        }
        Solution solution = withChecksJudged(attemptAndWiden(first));
        return solution.reached ? withChecksMended(std::move(solution)) : solution;
    }

private:
    bool choosesKnobs() const { return request_.by.empty(); }

    /// Each attempt is shown as half of the work that is left.
    Solution attempt(const SolveRequest& request) {
        const double done = 1 - workLeft_;
        workLeft_ /= 2;
        Supervision part = {supervision_.stop};
        if (supervision_.progress)
            part.progress = [&](double share) { supervision_.progress(done + share * workLeft_); };
        return attemptToSolve(setup_, request, part);
    }

    /// After a failure, frees the knobs that matter where it got stuck, such as a limit that
    /// had no effect at the start. If that fails too, the first result stands.
    Solution attemptAndWiden(SolveRequest request) {
        constexpr int mostWidenings = 3;
        Solution first = attempt(request);
        Solution latest = first;
        request.patience = request_.patience / 2 / mostWidenings;
        for (int round = 0; round < mostWidenings && choosesKnobs(); ++round) {
            if (isWhollyMet(latest) || supervision_.stop.stop_requested())
                break;
            Indices by(request.by.begin(), request.by.end());
            by.merge(suggestedKnobs(latest.setup, unmetOutcomes(latest, request.checks), by));
            if (by.size() == request.by.size())
                break;
            request.by.assign(by.begin(), by.end());
            latest = attempt(request);
        }
        return isWhollyMet(latest) ? latest : first;
    }

    Solution withChecksJudged(Solution solution) const {
        Evaluation evaluation(solution.setup, supervision_.stop);
        solution.broken.clear();
        for (const std::size_t index : passedBefore_)
            if (!judge(request_.checks[index], evaluation).passed)
                solution.broken.push_back(index);
        return solution;
    }

    /// Takes on one broken check at a time, and drops any that cannot pass beside the wants and
    /// the checks before it. Mending one may break another, so the best result so far is kept.
    Solution withChecksMended(Solution best) {
        constexpr std::size_t mostTried = 8;
        Solution latest = best;
        std::vector<Check> kept;
        Indices tried;
        while (tried.size() < mostTried && !supervision_.stop.stop_requested()) {
            const auto isUntried = [&](std::size_t check) { return !tried.contains(check); };
            const auto next = std::find_if(latest.broken.begin(), latest.broken.end(), isUntried);
            if (next == latest.broken.end())
                break;
            tried.insert(*next);
            kept.push_back(request_.checks[*next]);
            Solution mended =
                attemptAndWiden({request_.wants, latest.by, request_.patience / 4, kept});
            if (!isWhollyMet(mended)) {
                kept.pop_back();
                continue;
            }
            latest = withChecksJudged(std::move(mended));
            if (latest.broken.size() < best.broken.size())
                best = latest;
        }
        return best;
    }

    const Setup& setup_;
    const SolveRequest& request_;
    const Supervision& supervision_;
    std::vector<std::size_t> passedBefore_; ///< of the request's checks
    double workLeft_ = 1;
};

} // namespace

Solution solve(const Setup& setup, const SolveRequest& request, const Supervision& supervision) {
    requireSensible(setup, request);
    return Solver(setup, request, supervision).run();
}

std::vector<SideEffect> sideEffects(const Setup& before, const Solution& solution) {
    const Measurements was = measureAll(before);
    const Measurements now = measureAll(solution.setup);
    std::vector<SideEffect> effects;
    for (const std::size_t outcome : outcomesInUse(solution.setup)) {
        const auto isThis = [&](const Achieved& each) { return each.want.outcome == outcome; };
        const bool wanted = std::any_of(solution.achieved.begin(), solution.achieved.end(), isThis);
        const bool same = was[outcome] && now[outcome]
                              ? areEqualButForRounding(*was[outcome], *now[outcome])
                              : was[outcome] == now[outcome];
        if (!wanted && !same)
            effects.push_back({outcome, was[outcome], now[outcome]});
    }
    return effects;
}

} // namespace hangtime
