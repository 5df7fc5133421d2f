#include "core/analysis/gauss_newton.h"

#include <algorithm>
#include <numeric>

namespace hangtime {
namespace {

using Column = std::vector<double>;

double dotProduct(const Column& a, const Column& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void subtractMultiple(Column& from, double factor, const Column& other) {
    for (std::size_t row = 0; row < from.size(); ++row)
        from[row] -= factor * other[row];
}

/// The weights with which the columns come nearest to `target`, by modified Gram-Schmidt. A column
/// that adds nothing to those before it gets none.
Column nearestWeights(std::vector<Column> columns, Column target) {
    const std::size_t count = columns.size();
    double longest = 0;
    for (const Column& column : columns)
        longest = std::max(longest, dotProduct(column, column));
    Column weights(count);
    std::vector<Column> shares(count, Column(count));
    for (std::size_t i = 0; i < count; ++i) {
        const double length = dotProduct(columns[i], columns[i]);
        if (length <= 1e-12 * longest)
            continue;
        weights[i] = dotProduct(columns[i], target) / length;
        subtractMultiple(target, weights[i], columns[i]);
        for (std::size_t later = i + 1; later < count; ++later) {
            shares[i][later] = dotProduct(columns[i], columns[later]) / length;
            subtractMultiple(columns[later], shares[i][later], columns[i]);
        }
    }
    for (std::size_t i = count; i-- > 0;)
        weights[i] -= dotProduct(shares[i], weights);
    return weights;
}

} // namespace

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
