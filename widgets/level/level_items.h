#pragma once

#include "presets/files/preset.h"

#include <QString>

namespace hangtime {

/// One thing in a level that can be selected. The spawn's rectangle has no size.
struct LevelItem {
    enum class Kind : std::uint8_t { Spawn, Goal, Solid, OneWay };

    Kind kind = Kind::Spawn;
    std::size_t index = 0;

    bool existsIn(const Level& level) const;
    Rect rectIn(const Level& level) const;
    /// An index one past the end adds the item.
    void place(Level& level, const Rect& rect) const;
    void removeFrom(Level& level) const;
    QString name() const;

    bool operator==(const LevelItem&) const = default;
};

/// The item of this kind that `place` would add.
LevelItem newItem(const Level& level, LevelItem::Kind kind);

/// The smallest item within `tolerance` of a point.
std::optional<LevelItem> itemAt(const Stage& stage, Vec2 point, double tolerance);

/// The next item, or with -1 the one before, going round.
LevelItem neighbour(const Level& level, LevelItem item, int direction);

/// Gives the preset an edited level. It stays linked to a level file, and to a map if only the
/// spawn or the goal moved; otherwise it is kept in the preset. Throws InputError if it is
/// unplayable.
void setEditedLevel(Preset& preset, Level level);

} // namespace hangtime
