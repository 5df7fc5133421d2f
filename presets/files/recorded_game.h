#pragma once

#include "core/match/recording.h"
#include "presets/files/preset.h"

namespace hangtime {

/// What a match starts from when the user has no preset: a controller with no moves, checks or
/// notes, in the recording's unit of length. Without a `tileSize`, one is guessed from the jumps.
Preset plainPreset(const Mode& mode, const Recording& recording, const QString& name,
                   std::optional<double> tileSize = {});

/// The tunnel if the recording has an angle, and otherwise the platformer.
const Mode& likelyMode(const Recording& recording);

/// A name for the game that a recording came from, such as "hero" for "logs/hero.course.csv".
QString gameNameOf(const QString& recordingPath);

} // namespace hangtime
