#pragma once

#include "tests/support/programs.h"

namespace hangtime::test {

/// The Godot 4 editor: HANGTIME_GODOT, or else godot4 or godot on the path.
QString godotProgram();

/// Runs a program with its home in `folder`/.home, so that a game's saves and an editor's settings
/// stay there. A script with an error can leave an engine idling, so the time limit is short.
Finished runAtHomeIn(const QString& folder, const QString& program, const QStringList& arguments);

/// Runs Godot 4 on a project, without a display. `-s FILE.gd` runs a SceneTree script from
/// anywhere, and with `--fixed-fps` at the physics rate each frame is one tick, played at once.
Finished runGodot(const QString& project, const QStringList& arguments);
Finished runGodot3(const QString& project, const QStringList& arguments);

/// Exports a Godot 4 project as a pack into `folder`, and runs it there as a player would: in the
/// release build that ./dev installs with its Godot, or in the editor's if the Godot is another.
Finished runShipped(const QString& project, const QString& folder, const QStringList& arguments);
bool hasGodotReleaseBuild();

} // namespace hangtime::test
