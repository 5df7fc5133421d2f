#pragma once

#include "core/model/level.h"
#include "presets/import/map.h"

namespace hangtime {

struct ImportedLevel {
    Level level;       ///< in the map's pixels, with +y up
    QStringList notes; ///< where the spawn and the goals came from
    /// Why the level can be shown but not played, such as a spawn inside a solid; or empty.
    QString problem;

    /// Throws the problem, if there is one, as an InputError.
    void requirePlayable() const;
    QStringList leftOut() const;
    /// Such as "27 solids, 1 ladder".
    QString countText() const;
};

/// Throws InputError that names the map if `choice` names something that it lacks, or if the result
/// is past a level file's limits. The choice's level is not used: readMap has picked it.
ImportedLevel buildLevel(const Map& map, const MapChoice& choice);

/// `given`, and each of the map's guesses that it does not overrule.
MapChoice withSuggestions(const Map& map, MapChoice given);
/// `given`, with the goals that `buildLevel` guesses if it gives none: those that are not weak.
MapChoice withSureGoals(const Map& map, const MapChoice& given);
/// A link may hold short names and ranges, and names that the map lacks. This has only the
/// selectors of its sources, and the sure goals.
MapChoice asSelectors(MapChoice choice, const Map& map);
/// A choice from one map, for another level or a later version of it. What was chosen stays, and
/// only what is new is guessed at.
MapChoice carriedOver(const MapChoice& choice, const Map& before, const Map& after);

} // namespace hangtime
