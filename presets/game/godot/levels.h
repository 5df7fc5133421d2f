#pragma once

#include "presets/files/preset.h"
#include "presets/game/godot/sandbox.h"

// A Godot game's levels, read by running them. A preset keeps what was read as each link's `copy`.
// All of these run the game's code, and throw InputError with the cause.
namespace hangtime::godot {

struct PlayerPlace {
    QString scene; ///< such as "res://levels/cave.tscn"
    QString node;  ///< the player's path in it; if empty, the likeliest body is taken
};

/// Makes these scenes the preset's levels, with the suggested choices and in one run of Godot. The
/// first that can be played is opened, and gives the preset its tile size. Set the body's size
/// first. Returns a sentence for each scene that was dropped; if all were, the preset is unchanged.
QStringList readLevels(const Sandbox& sandbox, const std::vector<PlayerPlace>& places,
                       Preset& preset);

/// The copy of one scene file, for `readMap`.
QJsonObject copyScene(const QString& engine, const QString& path, const std::stop_token& stop);

/// The folders of the projects that the preset's scenes are in. Runs nothing.
QStringList projectsOfLevels(const Preset& preset);

/// A link for each of the preset's scenes, with a new copy. What was chosen from each stays, and
/// what is new in it is guessed at.
std::vector<LevelSource> freshLevels(const Preset& preset, const QString& engine,
                                     const std::stop_token& stop);

/// Puts fresh links in place of the preset's own, and opens its level again. Runs nothing.
void takeFreshLevels(const std::vector<LevelSource>& fresh, Preset& preset);

} // namespace hangtime::godot
