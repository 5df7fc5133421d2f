#pragma once

#include "presets/import/map_content.h"

namespace hangtime {

struct MapMarkers {
    std::optional<MapMarker> spawn;
    std::optional<MapMarker> goal;
    QString doubt; ///< why the spawn is a weak guess, or empty
};

/// The player's start: what is named for the player, or else for a start and for nothing else.
MapMarkers guessSpawn(const MapContent& content);

/// The first thing that `name` holds. Throws InputError if there is none.
MapMarker findMarker(const MapContent& content, const QString& name);

/// The spawn and the goal that a format 1 link has always had.
MapMarkers format1Markers(const MapContent& content);

} // namespace hangtime
