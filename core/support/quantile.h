#pragma once

#include <algorithm>
#include <vector>

namespace hangtime {

/// The value at this `share`, below 1, of the way through them in sorted order. 0 if there are
/// none.
inline double quantile(std::vector<double> values, double share) {
    if (values.empty())
        return 0;
    const auto rank = static_cast<std::ptrdiff_t>(static_cast<double>(values.size()) * share);
    std::nth_element(values.begin(), values.begin() + rank, values.end());
    return *(values.begin() + rank);
}

inline double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

} // namespace hangtime
