#pragma once

#include "core/measure/checks.h"
#include "core/support/parallel.h"

#include <array>
#include <span>
#include <vector>

namespace hangtime {

inline constexpr std::array<double, 5> commonFrameRates = {30, 50, 60, 120, 144};

/// What a game that steps once per frame gets at one frame rate.
struct AtFrameRate {
    double rate = 0;               ///< Hz
    Measurements measurements;     ///< every outcome but those that search the level
    std::vector<Verdict> verdicts; ///< one per check
};

/// One entry for each of `commonFrameRates`.
std::vector<AtFrameRate> frameRateTable(const Setup& setup, std::span<const Check> checks,
                                        const Supervision& supervision = {});

} // namespace hangtime
