#pragma once

#include "presets/files/preset.h"

#include <QString>

namespace hangtime {

/// One thing in a level that can be selected: a piece, or the spawn.
struct LevelItem {
    std::optional<std::size_t> piece; ///< its place in the level's list

    bool isSpawn() const { return !piece; }
    bool existsIn(const Level& level) const { return isSpawn() || *piece < level.pieces.size(); }
    /// The spawn is given as a solid with no size.
    Piece pieceIn(const Level& level) const;
    /// Such as "Solid 3".
    QString nameIn(const Level& level) const;
    /// Throws InputError if the piece is not sound.
    void replace(Level& level, const Piece& by) const;
    void removeFrom(Level& level) const;

    bool operator==(const LevelItem&) const = default;
};

/// Puts a piece after the last of its kind. Throws InputError if the level cannot hold it.
LevelItem addPiece(Level& level, Piece piece);

/// The smallest item within `tolerance` of a point, `time` seconds after tick 0.
std::optional<LevelItem> itemAt(const Level& level, Vec2 point, double tolerance, double time);

/// The next item, or with -1 the one before, going round.
LevelItem neighbour(const Level& level, LevelItem item, int direction);

/// Gives the preset an edited level. It stays linked to a level file, and to a map if only the
/// spawn or the goals moved; otherwise it is kept in the preset. Throws InputError if it is
/// unplayable.
void setEditedLevel(Preset& preset, Level level);

} // namespace hangtime
