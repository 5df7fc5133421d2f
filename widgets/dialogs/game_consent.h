#pragma once

#include <QString>

class QWidget;

namespace hangtime {

/// True if a Godot project's code may run, and there is a Godot to run it. Asks once for each
/// project, and asks where Godot is if it cannot be found.
bool mayRunGame(QWidget* parent, const QString& projectFolder);

} // namespace hangtime
