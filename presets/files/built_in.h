#pragma once

#include "presets/files/preset.h"

#include <QStringList>

namespace hangtime {

/// Each mode's main preset, which is named after the mode, comes before its others.
const QStringList& builtInNames();
const QStringList& builtInNamesOf(const Mode& mode);

/// Throws InputError with the nearest name.
Preset builtInPreset(const QString& name);

/// A file if one exists at that path, and otherwise a built-in preset.
Preset findPreset(const QString& nameOrPath, Links links = Links::Follow);

/// True if, in tiles, every length is a built-in preset's. Only then is it safe to rescale by
/// default: other values may be a game's own, whatever tile size the preset states.
bool hasBuiltInLengths(const Preset& preset);

/// The seed of today's run. The day is UTC's, so that it is the same for everyone.
int todaysSeed();

/// The built-in levels. A mode's own room has the mode's name.
const QStringList& roomNames();

/// A room at a tile size, by default the mode's own. Equal arguments give the same stage while it
/// is in use.
StagePtr builtInStage(const Mode& mode, double tileSize, const QString& room = {});

} // namespace hangtime
