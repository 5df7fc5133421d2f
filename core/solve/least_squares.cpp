#include "core/solve/least_squares.h"

#include <algorithm>
#include <numeric>

namespace hangtime {

double dotProduct(const Column& a, const Column& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void subtractMultiple(Column& from, double factor, const Column& other) {
    for (std::size_t row = 0; row < from.size(); ++row)
        from[row] -= factor * other[row];
}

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

} // namespace hangtime
