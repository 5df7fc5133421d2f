#pragma once

#include "core/model/setup.h"
#include "presets/text/json.h"

// The part of a preset file that holds numbers, formulas and locks. "constants" keeps every result
// as a plain value, so a game's reader can ignore all of this.
namespace hangtime {

class JsonFields;

/// The value under the constant's key: a number, true or false, or a choice's name.
double readValue(const JsonFields& fields, const Constant& constant);

/// From a preset's top level, after its constants. A formula overrides the stored value.
void readNumbersAndFormulas(const JsonFields& fields, Setup& setup);
/// Adds nothing for a setup of plain constants.
void writeNumbersAndFormulas(const Setup& setup, Json& json);

} // namespace hangtime
