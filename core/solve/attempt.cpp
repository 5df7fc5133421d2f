#include "core/solve/attempt.h"

#include "core/controller/random.h"
#include "core/solve/space.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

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
        // The logarithms of the lengths of hops from the origin, and from the best place so far.
        constexpr Limits longHop = {-2, 1.6};
        constexpr Limits shortHop = {-5, 0.5};
        const bool afresh = best.errors.empty() || random.below(2) == 0;
        const Limits hop = afresh ? longHop : shortHop;
        const double reach = std::exp(random.between(hop.low, hop.high));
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
        // A knob left alone, or a shorter number, is worth a slightly larger change.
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

    /// Pins a knob at the number with the fewest digits that will do.
    void shorten(std::size_t axis, double largestChange) {
        constexpr int mostDigits = 12;
        const double value = best_.values[axis];
        for (int digits = 1; digits <= mostDigits && value != 0; ++digits) {
            const double firstPlace = std::floor(std::log10(std::abs(value)));
            const double lastDigit = std::pow(10.0, firstPlace + 1 - digits);
            const double below = roundToDigits(value - lastDigit / 2, digits);
            const double above = roundToDigits(value + lastDigit / 2, digits);
            const bool originIsBelow = space_.origin()[axis] < value;
            for (const double rounded :
                 {originIsBelow ? below : above, originIsBelow ? above : below})
                if (pin(axis, space_.allowed(axis, rounded), largestChange))
                    return;
        }
        std::erase(free_, axis);
    }

    /// Fixes one knob for good, if the others can make up for it.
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

} // namespace

Solution attemptToSolve(const Setup& setup, const SolveRequest& request,
                        const Supervision& supervision) {
    SolverSpace space(setup, request, supervision);
    if (request.by.empty())
        return space.solutionAt({});
    space.allow(request.patience);
    Candidate found = nearestCandidate(space);
    if (found.values == space.origin())
        return space.solutionAt(found.values);
    space.allow(request.patience);
    return space.solutionAt(SolutionTidier(space, std::move(found)).tidied());
}

} // namespace hangtime
