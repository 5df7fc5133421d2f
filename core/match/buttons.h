#pragma once

#include "core/match/evidence.h"

namespace hangtime::matching {

/// Makes up for what a recording lacks of its input, given the actions that it `logged`.
///
/// Without a jump column, each launch gets a press and a guessed release. A recording of the jump
/// button alone may have been taken before or after each move, so its presses are lined up with
/// its take-offs, `delay` ticks ahead, and a launch with no press goes into `breaks`.
void completeButtons(Evidence& evidence, Input logged, long delay, std::vector<bool>& breaks);

/// The commonest number of rows from a press of jump to a take-off.
std::optional<long> usualJumpLag(const Evidence& evidence);

} // namespace hangtime::matching
