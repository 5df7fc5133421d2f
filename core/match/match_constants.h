#pragma once

#include "core/match/jump_fit.h"
#include "core/match/match.h"

namespace hangtime {

/// A value for a sentence: "gravity_up 980".
std::string namedValue(const Setup& setup, std::size_t constant);

/// Turns the best fit into the values to report, in `match.setup`. A constant that the recording
/// does not determine keeps the value that it has there, if it can, and the others become as short
/// as fits equally well. Adds to the match's `fitted`, `open` and `notes`.
JumpFit settleConstants(JumpFitter fitter, JumpFit best, const FoundJumps& found, Match& match);

} // namespace hangtime
