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
bool namesItems(const QString& words);
/// What marks a place for the game and stands in nobody's way, such as a camera's room.
bool namesMarkers(const QString& words);

/// A thing's own name, class or value, as against a property that describes it.
bool namesAThing(const MapSource& source);

/// A property such as `collides=false`.
bool deniesCollision(const MapSource& source);

} // namespace hangtime
