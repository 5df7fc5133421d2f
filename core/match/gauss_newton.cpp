#include "core/match/gauss_newton.h"

#include "core/solve/descent.h"

namespace hangtime {

double minimiseSquares(Values& values, std::span<const FreeValue> free, const ErrorsOf& errorsOf,
                       double enough) {
    std::vector<Unknown> unknowns;
    for (const auto& [index, scale, limits] : free)
        unknowns.push_back({values[index], scale, limits.low, limits.high});
    const auto apply = [&](std::span<const double> found) {
        for (std::size_t i = 0; i < free.size(); ++i)
            values[free[i].index] = found[i];
    };
    const auto residualsOf = [&](std::span<const double> trial, std::vector<double>& residuals) {
        apply(trial);
        residuals = errorsOf(values);
    };
    const auto count = static_cast<double>(errorsOf(values).size());
    const Descent fit = descend(unknowns, residualsOf,
                                {.mostSteps = 25, .enough = enough * count, .widths = {1e-7}});
    apply(fit.values);
    return fit.cost / count;
}

} // namespace hangtime
