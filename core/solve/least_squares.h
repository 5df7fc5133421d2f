#pragma once

#include <vector>

// The little linear algebra that the solver and the matcher share.
namespace hangtime {

using Column = std::vector<double>;

double dotProduct(const Column& a, const Column& b);
void subtractMultiple(Column& from, double factor, const Column& other);

/// The weights with which the columns come nearest to `target`, by modified Gram-Schmidt. A column
/// that adds nothing to those before it gets none.
Column nearestWeights(std::vector<Column> columns, Column target);

} // namespace hangtime
