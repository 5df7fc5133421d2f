#pragma once

#include "core/model/mode.h"

#include <QString>

/// How the window words a constant, and finds it by a user's words.
namespace hangtime {

/// A switch or a choice, as a list shows it. An integrator goes by the order of its statements.
QString choiceLabel(const Mode& mode, std::size_t constant, double value);

/// What must change before the constant has an effect, such as "Needs Dash on", or "" if it has.
QString missingCondition(const Setup& setup, std::size_t constant);

/// For each knob, whether `words` find it, by any of its names or choices. One that has no effect
/// brings along the switches that would give it one, and a formula brings what moves it.
std::vector<bool> findConstants(const Setup& setup, const QString& words);

} // namespace hangtime
