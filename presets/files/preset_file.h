#pragma once

#include "presets/files/preset.h"
#include "presets/text/files.h"
#include "presets/text/json.h"

#include <QDir>
#include <QJsonObject>

namespace hangtime {

inline constexpr qint64 largestPresetFile = 64 * megabyte; // it may hold a level
inline constexpr int mostChecks = 200;

/// Paths in the preset are relative to `folder`. Throws InputError that names the key and cause.
Preset readPreset(const QJsonObject& object, const QDir& folder, Links links = Links::Follow);
/// Reads `bytes` as the content of the file `path`, and names that file in any error.
Preset parsePreset(const QByteArray& bytes, const QString& path, Links links = Links::Follow);
Preset loadPreset(const QString& path, Links links = Links::Follow);

/// With paths relative to `folder`.
Json presetJson(const Preset& preset, const QDir& folder);
/// What the file `path` is to hold. Throws InputError if that is the preset's own level.
QByteArray presetText(const Preset& preset, const QString& path);
/// A value as the file holds it: a number, true or false, or a choice's name.
Json valueJson(const Constant& constant, double value);
/// Returns the bytes written.
QByteArray savePreset(const Preset& preset, const QString& path);

} // namespace hangtime
