#pragma once

#include "core/model/level.h"
#include "presets/files/piece_file.h"
#include "presets/text/json.h"

#include <QJsonObject>
#include <QString>

namespace hangtime {

/// Tells a level from a preset, without checking it.
bool isLevel(const QJsonObject& object);

/// These throw InputError that names the key and, for a file, the file.
Level readLevel(const QJsonObject& object);
Level loadLevel(const QString& path);

Json levelJson(const Level& level);
QByteArray levelText(const Level& level);
void saveLevel(const Level& level, const QString& path);

} // namespace hangtime
