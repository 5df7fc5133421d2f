#pragma once

#include "presets/import/map_content.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

/// `map` comes from parseXmlOrJson. Its tilesets and templates are looked for from `folder`.
void readTiled(const QJsonObject& map, const QDir& folder, MapContent& content);

} // namespace hangtime
