#pragma once

#include "core/model/constant.h"

#include <functional>

namespace hangtime {

/// One of the values that a fit may change.
struct FreeValue {
    std::size_t index = 0;
    double scale = 1; ///< its rough size
    Limits limits;
};

using ErrorsOf = std::function<std::vector<double>(const Values&)>;

/// Moves the unknowns downhill until the mean square of the errors stops falling, or is below
/// `enough`, and returns it. An unknown that has no effect stays where it is.
double minimiseSquares(Values& values, std::span<const FreeValue> free, const ErrorsOf& errorsOf,
                       double enough);

} // namespace hangtime
