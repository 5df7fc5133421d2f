#include "core/solve/least_squares.h"
#include "core/solve/solver_space.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace hangtime {
namespace {

/// Per free axis, how fast each error changes along it.
using ErrorSlopes = std::vector<std::vector<double>>;

/// Differences across `width` either side, or on one side where the other has no value.
std::vector<double> slopesAlong(SolverSpace& space, const Candidate& centre, std::size_t axis,
                                double width) {
    const auto beside = [&](double step) {
        std::vector<double> values = centre.values;
        values[axis] = space.moved(axis, values[axis], step);
        const Candidate side = values == centre.values ? centre : space.evaluate(values);
        return side.errors.empty() ? centre : side;
    };
    const Candidate low = beside(-width);
    const Candidate high = beside(width);
    const double run =
        space.coordinate(axis, high.values[axis]) - space.coordinate(axis, low.values[axis]);
    std::vector<double> slopes(centre.errors.size());
    for (std::size_t want = 0; want < slopes.size() && run > 0; ++want)
        slopes[want] = (high.errors[want] - low.errors[want]) / run;

    const bool downhillIsUp = dotProduct(slopes, centre.errors) < 0;
    const double value = centre.values[axis];
    if (space.moved(axis, value, downhillIsUp ? 1 : -1) == value) // held at a limit
        std::fill(slopes.begin(), slopes.end(), 0);
    return slopes;
}

/// Solves (JᵀJ + λI) step = -Jᵀ errors: of the steps that cancel the errors, the shortest.
/// `damping` is λ as a share of the trace. Empty on a plateau.
Column dampedStep(ErrorSlopes slopes, const Column& errors, double damping) {
    double trace = 0;
    for (const Column& column : slopes)
        trace += dotProduct(column, column);
    if (trace < 1e-12)
        return {};
    // Damping is one more error per axis, which grows with the step along it.
    Column target(errors.size() + slopes.size());
    std::transform(errors.begin(), errors.end(), target.begin(), std::negate<>());
    for (std::size_t axis = 0; axis < slopes.size(); ++axis) {
        slopes[axis].resize(target.size());
        slopes[axis][errors.size() + axis] = std::sqrt(damping * trace);
    }
    return nearestWeights(std::move(slopes), std::move(target));
}

/// Tries ever shorter and more damped steps, and returns the first that helps, or `from`.
Candidate stepDownhill(SolverSpace& space, Candidate from, std::span<const std::size_t> free,
                       double width) {
    constexpr double longestStep = 1.5;
    ErrorSlopes slopes;
    for (const std::size_t axis : free)
        slopes.push_back(slopesAlong(space, from, axis, width));
    double share = 1;
    for (const double damping : {1e-9, 1e-6, 1e-4, 1e-3, 1e-2}) {
        const std::vector<double> step = dampedStep(slopes, from.errors, damping);
        if (step.empty())
            break;
        const double scale = share / std::max(std::sqrt(dotProduct(step, step)) / longestStep, 1.0);
        std::vector<double> values = from.values;
        for (std::size_t i = 0; i < free.size(); ++i)
            values[free[i]] = space.moved(free[i], values[free[i]], scale * step[i]);
        Candidate next = space.evaluate(std::move(values));
        if (next.met || next.miss < from.miss)
            return next;
        share /= 2;
    }
    return from;
}

} // namespace

Candidate descend(SolverSpace& space, Candidate start, std::span<const std::size_t> free) {
    // Outcomes move in steps. A wide difference sees the trend across them, and a narrow one the
    // slope of the step underfoot. Each width is kept for as long as it works well.
    constexpr std::array widths = {0.25, 1e-6, 0.05, 1.0};
    constexpr int mostSteps = 40;
    Candidate best = std::move(start);
    std::size_t turn = 0;
    std::size_t failures = 0;
    for (int step = 0; step < mostSteps && failures < widths.size(); ++step) {
        if (best.met || best.errors.empty() || free.empty() || !space.hasSlopes())
            break;
        const double before = best.miss;
        best = stepDownhill(space, std::move(best), free, widths[turn % widths.size()]);
        failures = best.miss < 0.95 * before ? 0 : failures + 1;
        turn += best.miss < 0.1 * before ? 0 : 1;
    }
    return best;
}

} // namespace hangtime
