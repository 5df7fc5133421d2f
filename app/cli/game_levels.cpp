#include "app/cli/game_levels.h"

#include "presets/text/strings.h"

namespace hangtime::cli {

std::vector<GameLevel> levelsOf(const Arguments& arguments, const Preset& preset) {
    if (arguments.has("level"))
        return {{preset.levelSource, preset.setup.stage}};
    std::vector<GameLevel> levels = gameLevels(preset);
    for (const GameLevel& level : levels) {
        if (!level.stage)
            refuse("levels: " + level.problem);
        if (level.stage != preset.setup.stage)
            within(level.source.path, [&] { requireFreeSpawn(preset.setup.in(level.stage)); });
    }
    return levels;
}

Preset presetInGame(const Arguments& arguments, qsizetype operand) {
    Preset preset = arguments.preset(operand);
    preset.setup = inGame(preset.setup, levelsOf(arguments, preset));
    return preset;
}

} // namespace hangtime::cli
