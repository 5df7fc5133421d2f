#pragma once

#include "core/measure/sweep.h"

#include <span>
#include <string>

namespace hangtime {

/// A row per cell, with columns named by key and outcome, and `checks` if the plan has any.
std::string sweepCsv(const SweepPlan& plan, std::span<const SweepCell> cells);

} // namespace hangtime
