#include "presets/files/game_levels.h"

#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime {

bool isSameLevel(const LevelSource& a, const LevelSource& b) {
    return !a.path.isEmpty() && a.path == b.path && a.choice.level == b.choice.level;
}

QString levelName(const LevelSource& source) {
    if (source.kind == LevelSource::Kind::BuiltIn)
        return source.room.isEmpty() ? "Built-in level" : "Built-in " + source.room + " room";
    if (source.path.isEmpty())
        return "Level kept in the preset";
    const QString file = QFileInfo(source.path).fileName();
    return source.choice.level.isEmpty() ? file : file + ": " + source.choice.level;
}

GameLevel readGameLevel(const LevelSource& source) {
    GameLevel level = {.source = source, .files = {source.path}};
    try {
        level.stage = makeStage(loadLevel(source, &level.files));
    } catch (const InputError& error) {
        level.problem = toQt(error.what());
    }
    return level;
}

std::vector<GameLevel> gameLevels(const Preset& preset,
                                  const std::function<GameLevel(const LevelSource&)>& read) {
    const GameLevel open = {preset.levelSource, preset.setup.stage};
    std::vector<GameLevel> levels;
    bool openIsListed = false;
    for (const LevelSource& source : preset.levels) {
        const bool isOpen = !openIsListed && isSameLevel(source, open.source);
        levels.push_back(isOpen ? open : read(source));
        openIsListed = openIsListed || isOpen;
    }
    if (!openIsListed)
        levels.insert(levels.begin(), open);
    return levels;
}

Setup inGame(Setup setup, const std::vector<GameLevel>& levels) {
    setup.otherStages.clear();
    for (const GameLevel& level : levels)
        if (level.stage != setup.stage)
            setup.otherStages.push_back(level.stage);
    return setup;
}

} // namespace hangtime
