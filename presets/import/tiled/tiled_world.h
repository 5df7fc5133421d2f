#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

bool isTiledWorld(const QJsonObject& root);
/// Joins the maps that a .world file lists, and those in its folder that its patterns match.
void readTiledWorld(const QJsonObject& world, const QDir& folder, const MapChoice& choice,
                    MapContent& content);

} // namespace hangtime
