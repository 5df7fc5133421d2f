#pragma once

#include "core/model/setup.h"

// Keeps a setup's constants true to their formulas. Edits go through `Setup` and numbers.h.
namespace hangtime {

/// Writes one value, with no check and nothing derived.
void putKnob(Setup& setup, std::size_t knob, double value);

/// Works out what follows from the `changed` knobs. Stops at a formula whose constant cannot take
/// the result, and returns it; null if there is none.
const Formula* deriveFrom(Setup& setup, std::span<const std::size_t> changed);

/// Such as "gravity_up = 2 * height / time^2 has no value".
std::string failureOf(const Setup& setup, const Formula& formula);

/// A constant whose formula fails stays as it is.
void deriveWhatHasAValue(Setup& setup);

/// These throw InputError, and leave the setup half done.
void deriveAll(Setup& setup);
/// After a formula or a name has changed: looks names up, orders the formulas and derives all.
void rebindFormulas(Setup& setup);

} // namespace hangtime
