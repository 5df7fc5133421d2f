#pragma once

#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

bool isLdtkProject(const QJsonObject& root);
/// Reads the chosen level, or the first; and then, for a whole world, the others of its world.
void readLdtk(const QJsonObject& project, const QDir& folder, const MapChoice& choice,
              MapContent& content);

} // namespace hangtime
