#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/tiled/tiled_tileset.h"

namespace hangtime {

bool isTiledMap(const QJsonObject& root);
void readTiled(const QJsonObject& map, const QDir& folder, const MapChoice& choice,
               MapContent& content);

/// Adds a map's layers to `content`, with its top left corner at `origin`.
void addTiledRoom(const QJsonObject& map, const QDir& folder, QPointF origin, TiledFiles& files,
                  MapContent& content);

} // namespace hangtime
