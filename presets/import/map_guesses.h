#pragma once

#include "core/model/piece_kinds.h"
#include "presets/import/map_content.h"

namespace hangtime {

struct MapGuess {
    QString selector;
    PieceKind kind = PieceKind::Solid;
    bool isWeak = false; ///< the name often means something else

    bool operator==(const MapGuess&) const = default;
};

struct MapGuesses {
    std::vector<MapGuess> pieces;
    /// What looks as if it changes the way through a level, and is no kind of piece: enemies,
    /// doors.
    QStringList mechanisms;

    const MapGuess* find(const QString& selector) const;
};

/// Guesses from names alone. The sources must have their counts.
MapGuesses guessKinds(const MapContent& content);

} // namespace hangtime
