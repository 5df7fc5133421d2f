#pragma once

#include <cstddef>
#include <span>

namespace hangtime {

/// How far a game's 32-bit floats may drift during a jump among these values.
double floatDrift(std::span<const double> values);

/// The step to which these values were rounded, by printing or as 32-bit floats.
double roundingStep(std::span<const double> values);

struct RecordedClock {
    double rate = 0;        ///< rows a second
    double longestStep = 0; ///< s; a longer one is a pause or a missing row
    bool jitters = false;   ///< rows stray from a steady beat by more than rounding explains
};

/// Reads the tick rate from rounded or jittery times.
RecordedClock readClock(std::span<const double> time);

} // namespace hangtime
