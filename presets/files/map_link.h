#pragma once

#include "presets/files/level_source.h"

namespace hangtime {

/// A link that does not give its own format has the preset's.
LevelSource readMapLink(const QJsonValue& link, const QDir& folder, int presetFormat);
Json mapLinkJson(const LevelSource& source, const QDir& folder);

} // namespace hangtime
