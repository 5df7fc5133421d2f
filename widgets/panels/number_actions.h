#pragma once

#include "widgets/session/workspace.h"

class QMenu;

/// What the user can do to numbers, formulas and locks. Each is one undo step.
namespace hangtime {

/// Edits the number of that name, or adds one.
void askForNumber(Workspace& workspace, QWidget& window, const QString& name = {});
/// Starts at the constant of that key, or at the jump speed.
void askForFormula(Workspace& workspace, QWidget& window, std::string_view key = "jump_speed");
/// Unlocks a constant of a linked game, or locks it again.
void toggleLock(Workspace& workspace, QWidget& window, std::string_view key);

/// Adds those of the above that suit a knob. They outlive its row.
void addKnobActions(QMenu& menu, Workspace& workspace, QWidget& window, std::size_t knob);

} // namespace hangtime
