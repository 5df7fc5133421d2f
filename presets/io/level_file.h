#pragma once

#include "core/analysis/level.h"

#include <QJsonObject>
#include <QString>

namespace hangtime {

inline constexpr std::size_t mostRectangles = 1'000'000;
inline constexpr double farthestCoordinate = 1e9;

/// These throw InputError that names the key and, for a file, the file.
Level readLevel(const QJsonObject& object);
Level loadLevel(const QString& path);

QString levelJson(const Level& level);
void saveLevel(const Level& level, const QString& path);

} // namespace hangtime
