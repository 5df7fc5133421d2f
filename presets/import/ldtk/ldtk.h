#pragma once

#include "presets/import/map_content.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

/// Reads the named level, or the first. A separate level file is looked for from `folder`.
void readLdtk(const QJsonObject& project, const QDir& folder, const QString& level,
              MapContent& content);

} // namespace hangtime
