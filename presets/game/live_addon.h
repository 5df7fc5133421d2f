#pragma once

#include <QStringList>

/// The autoload that lets a Godot 4 game follow its files while it runs. It watches them by
/// itself, so Hangtime never talks to the game.
namespace hangtime {

bool isGodotProject(const QString& folder);
bool hasLiveAddon(const QString& folder);

/// Adds its script, and its line in project.godot. Call it only when the user asks. Returns the
/// files, from `folder`. Throws InputError, and then has changed none.
QStringList installLiveAddon(const QString& folder);

} // namespace hangtime
