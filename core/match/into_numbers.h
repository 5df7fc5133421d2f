#pragma once

#include "core/match/match.h"

namespace hangtime::matching {

/// Gives a match of plain constants the numbers, formulas and locks of `preset`. The numbers move
/// to explain the constants, and a formula that no numbers can make true is cleared, with a note.
void putInNumbers(Match& match, const Setup& preset, const Recording& recording);

} // namespace hangtime::matching
