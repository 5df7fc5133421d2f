#pragma once

#include "core/match/fitter.h"

// Many readings fit a recording equally well. These choose among them.
namespace hangtime::matching {

/// Gives back to the home every constant that the evidence does not need changed, and drops any
/// other feature that it does not need.
Reading nearestToHome(const Fitter& fitter, Reading reading);

/// The same reading in the numbers with the fewest digits that fit as well. A value that equals
/// its twin's or the home's counts as having none.
Reading inRoundNumbers(const Fitter& fitter, const Reading& reading);

struct Readings {
    Reading plainest;
    std::vector<Reading> others; ///< that fit as well
};

/// The one that keeps most of the home's switches, and then is shortest to write.
std::vector<Reading>::iterator plainestAmong(const Fitter& fitter, std::vector<Reading>& readings);

/// Tries each other choice that fits as well, all in round numbers, and takes the plainest.
Readings plainestOf(const Fitter& fitter, const Reading& reading);

/// The values that a constant which acts in steps can take, with the others as they are.
Limits plateauOf(const Fitter& fitter, const Reading& reading, const Freedom& freedom);

} // namespace hangtime::matching
