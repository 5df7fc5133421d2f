#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

// No format says what is solid or where the player starts, so these go by the names people use.
namespace hangtime {

/// Sets the content's spawn and goal, if it has objects that are named so.
void findMarkers(MapContent& content);

/// The sources must have been counted.
MapChoice suggestChoice(const MapContent& content);

} // namespace hangtime
