#pragma once

#include "app/cli/command.h"
#include "presets/files/game_levels.h"

namespace hangtime::cli {

/// The levels that a preset lists, or only the one of --level. Throws InputError unless all open.
std::vector<GameLevel> levelsOf(const Arguments& arguments, const Preset& preset);

/// The preset that an operand names, with all of its levels for checks to search.
Preset presetInGame(const Arguments& arguments, qsizetype operand = 0);

} // namespace hangtime::cli
