#pragma once

#include "presets/files/preset.h"

namespace hangtime {

inline constexpr int mostListedLevels = 1000;

/// One of a game's levels, as it was read.
struct GameLevel {
    LevelSource source;
    StagePtr stage;    ///< null if it did not open
    QString problem;   ///< why not
    QStringList files; ///< that were read for it
};

/// True if both lead to one level, even if they take different things from it.
bool isSameLevel(const LevelSource& a, const LevelSource& b);

/// Such as "cave.json" or "world.ldtk: Level_2".
QString levelName(const LevelSource& source);

GameLevel readGameLevel(const LevelSource& source);

/// The preset's `levels`, with its open level in its place among them, or else first. `read` gives
/// the others.
std::vector<GameLevel>
gameLevels(const Preset& preset,
           const std::function<GameLevel(const LevelSource&)>& read = readGameLevel);

/// `setup`, with all of `levels` but its own as the other stages.
Setup inGame(Setup setup, const std::vector<GameLevel>& levels);

} // namespace hangtime
