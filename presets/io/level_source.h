#pragma once

#include "core/analysis/level.h"

#include <QString>
#include <QStringList>

namespace hangtime {

/// What to take from a Tiled or LDtk map, in the words of `hangtime-cli level`.
struct MapChoice {
    QString level; ///< empty for the first
    QStringList solid;
    QStringList oneWay;

    bool operator==(const MapChoice&) const = default;
};

/// Where a preset's level is kept.
struct LevelSource {
    enum class Kind : std::uint8_t { BuiltIn, InPreset, File, Map };

    Kind kind = Kind::BuiltIn;
    QString path; ///< absolute, for a file or a map
    MapChoice choice;

    bool operator==(const LevelSource&) const = default;
};

/// Reads a level file or a map. Throws InputError that names the file.
Level loadLevel(const LevelSource& source);

} // namespace hangtime
