#pragma once

#include "core/match/match.h"

// Matches and verifications in words, for the window and the command line alike.
namespace hangtime {

std::string_view axisName(Axis axis);

/// Such as "2.1 px too high on tick 78 (1.3 s), in the move jump, on letting go of jump".
std::string differenceText(const Difference& difference, std::string_view lengthUnit);

/// The verdict, and where it first and most differs. A sentence a line.
std::string verificationText(const Verification& verification, std::string_view lengthUnit);
std::string matchText(const Match& match, std::string_view lengthUnit);

/// Two digits, rounded up so that it still holds.
std::string boundText(double bound);

/// Throws InputError if the recording's headings name a unit of length that is not this one.
void requireLengthUnit(const Recording& recording, std::string_view lengthUnit);

} // namespace hangtime
