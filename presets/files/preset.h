#pragma once

#include "core/measure/checks.h"
#include "presets/files/level_source.h"
#include "presets/game/linked_game.h"

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace hangtime {

/// The export that a preset remembers.
struct ExportSettings {
    QString target;
    QString folder;           ///< absolute
    double pixelsPerUnit = 1; ///< every length is divided by this
    bool perTick = false;     ///< speeds per tick instead of per second
    bool onEveryChange = false;
    bool controller = false; ///< the values come with a controller that runs them

    bool operator==(const ExportSettings&) const = default;
};

/// Whether reading a preset also reads the level file or map that it links to.
enum class Links : std::uint8_t { Follow, Leave };

/// All that a preset file holds.
struct Preset {
    QString name;
    QString notes;
    Setup setup;
    QString lengthUnit;
    std::map<std::size_t, double>
        published; ///< constants that a named source gives, and its values
    std::vector<Check> checks;
    LevelSource levelSource;
    std::optional<ExportSettings> lastExport;
    std::vector<LevelSource> levels; ///< all of the game's, if it lists them: see game_levels.h
    std::optional<LinkedGame> game;
    // These two are not saved.
    QStringList levelFiles; ///< what `openLevel` last read, such as a map and its tilesets
    double rescaledBy = 1;  ///< the product of every `rescale`

    const Mode& mode() const { return *setup.mode; }
    /// The stored units: the preset's own length, per second.
    UnitSystem units() const { return {lengthUnit.toStdString()}; }
    bool isPublished(std::size_t constant) const;

    /// Changes the tile size and no constant. A built-in level follows it.
    void setTileSize(double tileSize);
    /// Changes the tile size, and every length and checked length with it: the feel is the same.
    void rescale(double tileSize);
    /// Throws InputError, and changes nothing, if the mode has no levels or the spawn is blocked.
    void setLevel(Level level, const LevelSource& source);
    /// Reads a level file or a map, and links to it. Throws InputError that names the file.
    void openLevel(const LevelSource& source);
    /// Links to `source` without reading it. A bare floor stands in.
    void linkUnread(const LevelSource& source);
    /// The mode's own room.
    void useBuiltInLevel();
    /// Throws InputError with the nearest name.
    void useRoom(const QString& wanted);

    bool operator==(const Preset&) const = default;
};

inline constexpr int longestUnitName = 16;
inline constexpr Limits tileSizeLimits = {1e-3, 1e5};

/// A level of nothing but a stretch of floor.
Level bareFloor(double tileSize);

/// Throws InputError if the body does not fit at the level's spawn.
void requireFreeSpawn(const Setup& setup);

} // namespace hangtime
