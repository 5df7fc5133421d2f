#pragma once

#include "presets/import/map.h"

namespace hangtime {

struct ImportedLevel {
    Level level;         ///< in the map's pixels, with +y up
    QStringList notes;   ///< where the spawn and the goal came from
    QStringList leftOut; ///< a sentence for each layer's shapes of one kind that are not boxes
    /// Why the level can be shown but not played, such as a spawn inside a solid; or empty.
    QString problem;

    /// Throws the problem, if there is one, as an InputError.
    void requirePlayable() const;
};

/// Throws InputError that names the map if `choice` names something that it lacks, or if the result
/// is past a level file's limits. `choice.level` is not used: readMap has picked the level.
ImportedLevel buildLevel(const Map& map, const MapChoice& choice);

} // namespace hangtime
