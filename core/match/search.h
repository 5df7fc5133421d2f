#pragma once

#include "core/match/fitter.h"

namespace hangtime::matching {

/// Best-first search from the `seeds`, until a reading explains the evidence or the fitter has done
/// `mostWork`. Returns the best that it met.
Reading searchFeatures(const Fitter& fitter, const std::vector<Reading>& seeds,
                       std::size_t mostWork);

/// The search from `start`, from the plain controller and from the mode's usual ones. It works on a
/// sample of a long recording, and adds the episodes that prove its result wrong.
Reading searchRecording(const Fitter& fitter, const Setup& start,
                        const std::vector<Episode>& episodes, std::size_t mostWork);

/// Keeps the features of `start`, and fits only their numbers.
Reading refitNumbers(const Fitter& fitter, const Setup& start,
                     const std::vector<Episode>& episodes);

} // namespace hangtime::matching
