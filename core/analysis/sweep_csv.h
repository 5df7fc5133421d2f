#pragma once

#include "core/analysis/sweep.h"

#include <span>
#include <string>

namespace hangtime {

/// A row per cell, with columns named by key and metric, and `checks` if the plan has any.
std::string sweepCsv(const SweepPlan& plan, std::span<const SweepCell> cells);

} // namespace hangtime
