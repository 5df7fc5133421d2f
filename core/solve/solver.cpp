#include "core/solve/solver.h"

#include "core/controller/random.h"
#include "core/solve/solver_space.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

void requireSensible(const Mode& mode, const SolveRequest& request) {
    if (request.wants.empty())
        throw InputError("no outcome is asked for");
    for (const Want& want : request.wants) {
        const std::string key(mode.outcomes[want.outcome].key);
        const auto isSame = [&](const Want& other) { return other.outcome == want.outcome; };
        if (!(std::abs(want.value) <= 1e15))
            throw InputError(key + ": the value is beyond the limit of 1e15");
        if (std::count_if(request.wants.begin(), request.wants.end(), isSame) > 1)
            throw InputError(key + " is asked for twice");
    }
    for (const std::size_t constant : request.by) {
        const std::string key(mode.constants[constant].key);
        if (!mode.constants[constant].isNumeric())
            throw InputError(key + " is not a number, so it cannot be solved by");
        if (std::count(request.by.begin(), request.by.end(), constant) > 1)
            throw InputError(key + " is named twice");
    }
}

std::vector<std::size_t> everyAxis(const SolverSpace& space) {
    std::vector<std::size_t> axes(space.origin().size());
    std::iota(axes.begin(), axes.end(), 0);
    return axes;
}

/// Descends from the origin and then, until the wants are met, from seeded hops of every size.
/// Hops leave plateaus, the wrong tooth of a saw, and regions where an outcome has no value.
Candidate nearestCandidate(SolverSpace& space) {
    const std::vector<std::size_t> axes = everyAxis(space);
    Candidate best = space.improved(space.evaluate(space.origin()), axes);
    Random random(1);
    while (!best.met && !space.exhausted()) {
        const bool afresh = best.errors.empty() || random.below(2) == 0;
        const double reach = std::exp(random.between(afresh ? -2 : -5, afresh ? 1.6 : 0.5));
        std::vector<double> values = afresh ? space.origin() : best.values;
        for (const std::size_t axis : axes)
            values[axis] = space.moved(axis, values[axis], random.between(-reach, reach));
        Candidate found = space.improved(space.evaluate(std::move(values)), axes);
        if (found.met || found.miss < best.miss * (1 - 1e-6))
            best = std::move(found);
    }
    return best;
}

/// Makes a candidate plainer without making it worse. Every edit is evaluated again.
class SolutionTidier {
public:
    SolutionTidier(SolverSpace& space, Candidate found)
        : space_(space), best_(std::move(found)), free_(everyAxis(space)),
          worstMiss_(best_.miss * 1.001) {}

    std::vector<double> tidied() {
        liftToTarget();
        pullTowardOrigin();
        // A constant left alone, or a shorter number, is worth a slightly larger change.
        const double largestChange = 1.15 * space_.change(best_) + 0.01;
        for (const std::size_t axis : everyAxis(space_))
            pin(axis, space_.origin()[axis], largestChange);
        for (const std::size_t axis : std::vector(free_))
            shorten(axis, largestChange);
        return best_.values;
    }

private:
    /// A jump that is asked to be 4 tiles high should not be 3.9999.
    void liftToTarget() {
        if (!best_.met)
            return;
        space_.forbidShortfall(true);
        if (!adopt(best_.values, free_, space_.change(best_) + 0.01))
            space_.forbidShortfall(false);
    }

    void pullTowardOrigin() {
        constexpr int pulls = 10;
        double share = 0.5;
        for (int pull = 0; pull < pulls && share > 0.01; ++pull) {
            std::vector<double> values = best_.values;
            for (const std::size_t axis : free_) {
                const double away = space_.coordinate(axis, values[axis]) -
                                    space_.coordinate(axis, space_.origin()[axis]);
                values[axis] = space_.moved(axis, values[axis], -share * away);
            }
            if (!adopt(std::move(values), free_, 0.99 * space_.change(best_)))
                share /= 2;
        }
    }

    void shorten(std::size_t axis, double largestChange) {
        constexpr int mostDigits = 12;
        const double value = best_.values[axis];
        for (int digits = 1; digits <= mostDigits && value > 0; ++digits) {
            const double unit = std::pow(10.0, std::floor(std::log10(value)) + 1 - digits);
            const double inward = space_.origin()[axis] < value ? -unit / 2 : unit / 2;
            for (const double shift : {inward, -inward})
                if (pin(axis, space_.allowed(axis, roundToDigits(value + shift, digits)),
                        largestChange))
                    return;
        }
        std::erase(free_, axis);
    }

    /// Fixes one constant for good, if the others can make up for it.
    bool pin(std::size_t axis, double value, double largestChange) {
        std::vector<double> values = best_.values;
        values[axis] = value;
        std::vector<std::size_t> others = free_;
        std::erase(others, axis);
        if (!adopt(std::move(values), others, largestChange))
            return false;
        free_ = std::move(others);
        return true;
    }

    bool adopt(std::vector<double> values, std::span<const std::size_t> free,
               double largestChange) {
        Candidate next = space_.evaluate(std::move(values));
        if (!isAsGood(next))
            next = space_.improved(std::move(next), free);
        if (!isAsGood(next) || space_.change(next) > largestChange)
            return false;
        best_ = std::move(next);
        return true;
    }

    bool isAsGood(const Candidate& candidate) const {
        return candidate.met || (!best_.met && candidate.miss < worstMiss_);
    }

    SolverSpace& space_;
    Candidate best_;
    std::vector<std::size_t> free_;
    double worstMiss_;
};

Solution solveBy(const Setup& setup, const SolveRequest& request, const Supervision& supervision) {
    SolverSpace space(setup, request.wants, request.by, supervision);
    if (request.by.empty())
        return space.solutionAt({});
    space.allow(request.patience);
    Candidate found = nearestCandidate(space);
    if (found.values == space.origin())
        return space.solutionAt(found.values);
    space.allow(request.patience);
    return space.solutionAt(SolutionTidier(space, std::move(found)).tidied());
}

} // namespace

Solution solve(const Setup& setup, const SolveRequest& request, const Supervision& supervision) {
    requireSensible(*setup.mode, request);
    if (!request.by.empty())
        return solveBy(setup, request, supervision);
    const auto attempt = [&](int spares) { // each is half of the job
        Supervision half = {supervision.stop};
        if (supervision.progress)
            half.progress = [&](double share) { supervision.progress((spares + share) / 2); };
        const std::vector<std::size_t> by = suggestedConstants(setup, request.wants, spares);
        return solveBy(setup, {request.wants, by, request.patience / 2}, half);
    };
    Solution natural = attempt(0);
    if (natural.reached)
        return natural;
    Solution widened = attempt(1);
    return widened.reached ? widened : natural;
}

} // namespace hangtime
