#pragma once

#include "presets/import/map.h"
#include "presets/import/map_roles.h"

namespace hangtime {

/// Sentences that name what `roles` leave unchosen, if it could change the way through the level.
QStringList leftOutOfChoice(const Map& map, const MapRoles& roles, const MapObject* spawn);

/// The first few, with commas.
QString shortListOf(const QStringList& names);

} // namespace hangtime
