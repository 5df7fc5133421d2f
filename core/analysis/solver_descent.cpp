#include "core/analysis/solver_space.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

/// Per free axis, how fast each error changes along it.
using ErrorSlopes = std::vector<std::vector<double>>;

double sumOfProducts(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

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

    const bool downhillIsUp = sumOfProducts(slopes, centre.errors) < 0;
    const double value = centre.values[axis];
    if (space.moved(axis, value, downhillIsUp ? 1 : -1) == value) // held at a limit
        std::fill(slopes.begin(), slopes.end(), 0);
    return slopes;
}

/// Solves (JᵀJ + λI) step = -Jᵀ errors: of the steps that cancel the errors, the shortest.
/// `damping` is λ as a share of the trace. Empty on a plateau.
std::vector<double> dampedStep(const ErrorSlopes& slopes, const std::vector<double>& errors,
                               double damping) {
    const std::size_t size = slopes.size();
    std::vector<std::vector<double>> rows(size);
    double trace = 0;
    for (std::size_t row = 0; row < size; ++row) {
        for (const std::vector<double>& column : slopes)
            rows[row].push_back(sumOfProducts(slopes[row], column));
        rows[row].push_back(-sumOfProducts(slopes[row], errors));
        trace += rows[row][row];
    }
    if (trace < 1e-12)
        return {};
    for (std::size_t row = 0; row < size; ++row)
        rows[row][row] += damping * trace;
    // The matrix is positive definite, so elimination needs no pivoting.
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= size; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<double> step(size);
    for (std::size_t row = 0; row < size; ++row)
        step[row] = rows[row][size] / rows[row][row];
    return step;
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
        const double scale =
            share / std::max(std::sqrt(sumOfProducts(step, step)) / longestStep, 1.0);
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
