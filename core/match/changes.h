#pragma once

#include "core/match/fitter.h"

// The readings that are one change away from another: a switch flipped, or a number brought in.
namespace hangtime::matching {

/// Sets each of these constants to whichever of its tries fits best.
void startNewcomers(const Fitter& fitter, Reading& reading, const Freedoms& newcomers);

/// The reading with one constant held at `value`, if it can then be made to fit as well.
std::optional<Reading> heldAt(const Fitter& fitter, const Reading& reading, const Freedom& freedom,
                              double value);

/// Every change gets a quick look, and then, as `effort` says, a full fit.
std::vector<Reading> neighboursOf(const Fitter& fitter, const Reading& reading, Effort effort);

} // namespace hangtime::matching
