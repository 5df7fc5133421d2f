#pragma once

#include "core/solve/solver.h"

namespace hangtime {

/// Moves only the constants in `request.by`, and tries to pass every one of its checks. The result
/// lists all that fail as `broken`.
Solution attemptToSolve(const Setup& setup, const SolveRequest& request,
                        const Supervision& supervision);

} // namespace hangtime
