#pragma once

#include "core/reach/arrival.h"

namespace hangtime::reach {

/// Heads straight for the goals by random play, and times nothing. It gets there in most levels,
/// for a small part of a search's work. Returns an arrival at each goal, or null.
std::vector<ArrivalPtr> scout(const Course& course, const ArrivalPtr& spawn,
                              const std::stop_token& stop);

/// To the nearest of those that are null in `goals`, or 0 if none is.
double distanceToAGoal(const Course& course, const std::vector<ArrivalPtr>& goals,
                       const Pose& pose);

} // namespace hangtime::reach
