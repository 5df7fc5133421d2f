#pragma once

#include <cstddef>
#include <span>

namespace hangtime {

/// How far a game's 32-bit floats may drift during a jump among these values.
double floatDrift(std::span<const double> values);

/// The step to which these values were rounded, by printing or as 32-bit floats.
double roundingStep(std::span<const double> values);

/// The number with the fewest digits that is within `error` of `value`.
double shortestWithin(double value, double error);

struct RecordedClock {
    double tickRate = 0;
    double error = 0;    ///< of the tick rate, as a share of it
    bool uneven = false; ///< rows stray from a steady beat by more than rounding explains
};

/// Reads the tick rate from rounded or jittery times. `stretches` are parts of `all` that hold no
/// pause, and each has three rows or more.
RecordedClock readClock(std::span<const double> all,
                        std::span<const std::span<const double>> stretches);

} // namespace hangtime
