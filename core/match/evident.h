#pragma once

#include "core/match/evidence.h"

namespace hangtime::matching {

/// A constant that can be read straight off a recording. A fit that is free to ignore this bends it
/// to make up for a rule that is still missing, and seldom finds the way back.
struct Evident {
    std::size_t constant = 0;
    double value = 0;
    Limits range; ///< that it is sure to be in
};

/// The input delays, the jump speed and the fall limit, as far as the recording shows them.
std::vector<Evident> evidentConstants(const Evidence& evidence, const Fitting& fitting);

} // namespace hangtime::matching
