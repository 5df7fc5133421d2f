#pragma once

#include "core/model/piece_kinds.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace hangtime {

/// What to take from a map, in the words of `hangtime-cli level`. A name is that of a MapSource.
struct MapChoice {
    QString level; ///< empty for the first
    /// The names to make into each of `choosableKinds`. Goals are guessed unless they have an
    /// entry, even an empty one, or `goalsAt` has any.
    std::map<PieceKind, QStringList> picks;
    QStringList ignore;      ///< names to take out of whatever else holds them
    bool wholeWorld = false; ///< joins the level to the others of its world
    QString spawn;           ///< empty for a guess
    // These two are in the level's coordinates.
    std::optional<Vec2> spawnAt;
    std::vector<Rect> goalsAt;
    std::optional<double> springSpeed; ///< px/s
    /// As a format 1 link imports: upright rectangles only, and the spawn and goal that it found.
    bool isFormat1 = false;

    QStringList picked(PieceKind kind) const;
    bool givesGoals() const { return picks.contains(PieceKind::Goal) || !goalsAt.empty(); }

    bool operator==(const MapChoice&) const = default;
};

/// The kinds that have no corners. A solid or one-way shape with corners becomes a polygon or a
/// line.
const std::vector<PieceKind>& choosableKinds();

/// Its key in a map link, such as "one_way", and its option, such as "one-way".
QString choiceKey(PieceKind kind);
QString choiceOption(PieceKind kind);

} // namespace hangtime
