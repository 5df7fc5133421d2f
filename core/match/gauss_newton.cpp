#include "core/match/gauss_newton.h"

#include "core/solve/least_squares.h"

#include <algorithm>

namespace hangtime {

double minimiseSquares(Values& values, std::span<const Unknown> unknowns, const ErrorsOf& errorsOf,
                       double enough) {
    constexpr int mostRounds = 25;
    constexpr int mostHalvings = 8;
    constexpr double nudge = 1e-7;
    constexpr double leastGain = 1e-3;

    Column errors = errorsOf(values);
    const auto count = static_cast<double>(errors.size());
    double cost = dotProduct(errors, errors) / count;
    for (int round = 0; round < mostRounds && cost > enough && !unknowns.empty(); ++round) {
        std::vector<Column> slopes;
        for (const Unknown& unknown : unknowns) {
            Values nudged = values;
            nudged[unknown.index] += nudge * unknown.scale;
            slopes.push_back(errorsOf(nudged));
            subtractMultiple(slopes.back(), 1, errors);
        }
        const Column nudges = nearestWeights(std::move(slopes), errors);

        const double before = cost;
        for (int halvings = 0; halvings < mostHalvings && cost == before; ++halvings) {
            Values next = values;
            for (std::size_t i = 0; i < unknowns.size(); ++i) {
                const auto& [index, scale, limits] = unknowns[i];
                const double change = nudges[i] * nudge * scale / (1 << halvings);
                next[index] = std::clamp(values[index] - change, limits.low, limits.high);
            }
            Column nextErrors = errorsOf(next);
            if (const double nextCost = dotProduct(nextErrors, nextErrors) / count;
                nextCost < cost) {
                values = std::move(next);
                errors = std::move(nextErrors);
                cost = nextCost;
            }
        }
        if (cost > before * (1 - leastGain))
            break;
    }
    return cost;
}

} // namespace hangtime
