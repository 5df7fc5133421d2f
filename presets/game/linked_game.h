#pragma once

#include "presets/game/godot_setup.h"

#include <QString>

#include <map>
#include <optional>

namespace hangtime {

/// Where one of a preset's numbers lives in the game.
struct NumberLink {
    QString file; ///< from the game's folder, with forward slashes
    QString name; ///< a `Literal::name` in that file
    /// What the file held when we last read or wrote it. Anything else is someone's newer edit.
    double seen = 0;
    /// For a key that Godot leaves out at its default: that default as Godot would write it, such
    /// as "980.0" or "Vector2(0, -400)".
    QString whenAbsent;
    bool isWhole = false; ///< the game would truncate it, even if this file does not show that

    bool operator==(const NumberLink&) const = default;
};

/// The game that a preset tunes.
struct LinkedGame {
    QString folder;                      ///< absolute
    std::map<QString, NumberLink> links; ///< by the name of the preset's number
    std::optional<GodotSetup> godot;

    bool operator==(const LinkedGame&) const = default;
};

} // namespace hangtime
