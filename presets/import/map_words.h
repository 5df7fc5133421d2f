#pragma once

#include "presets/import/map_content.h"

#include <QRegularExpression>

namespace hangtime {

/// "mainPlayer_2" gives "main player".
QString wordsOf(const QString& name);

/// The words in which a source says what it is. A property that is false, or that only describes
/// something, as `sound=spike` does, says nothing.
QString wordsOf(const MapSource& source);

/// Matches any of `alternatives` as whole words, or as their plural.
QRegularExpression wordPattern(const QString& alternatives);

bool namesScenery(const QString& words);
bool namesEnemies(const QString& words);

} // namespace hangtime
