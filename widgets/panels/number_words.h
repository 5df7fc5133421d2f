#pragma once

#include "presets/files/preset.h"

/// How the window words numbers, formulas and locks.
namespace hangtime {

/// The line under a number's slider, or "".
QString numberCaption(const Preset& preset, const QString& name);
/// Which constants a number sets.
QString numberTip(const Setup& setup, std::size_t knob);
/// That of a constant which is the number itself, but for its sign. Otherwise we cannot know.
Unit unitOfNumber(const Setup& setup, std::size_t knob);

/// A constant's formula, or what its lock means; "" for a plain one.
QString constantCaption(const Setup& setup, std::size_t constant, const UnitSystem& units);

} // namespace hangtime
