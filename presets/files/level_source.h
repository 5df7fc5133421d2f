#pragma once

#include "core/model/level.h"
#include "presets/import/map_choice.h"
#include "presets/text/json.h"

#include <QDir>
#include <QJsonObject>
#include <QString>
#include <QStringList>

namespace hangtime {

/// Where a preset's level is kept.
struct LevelSource {
    enum class Kind : std::uint8_t { BuiltIn, InPreset, File, Map };

    Kind kind = Kind::BuiltIn;
    QString path; ///< absolute, for a file or a map
    MapChoice choice;
    QString room;     ///< which built-in one, if not the mode's own
    QJsonObject copy; ///< of a Godot scene, which cannot be read without running it

    bool operator==(const LevelSource&) const = default;
};

/// A link as a preset holds it: the path of a level file, or an object for a map.
LevelSource readLevelLink(const QJsonValue& value, const QDir& folder, int presetFormat = 1);
Json levelLinkJson(const LevelSource& source, const QDir& folder);

/// Reads a level file or a map. Throws InputError that names the file.
Level loadLevel(const LevelSource& source, QStringList* filesRead = nullptr);

} // namespace hangtime
