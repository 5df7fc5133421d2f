#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "app/cli/reach_output.h"
#include "presets/files/built_in.h"
#include "presets/game/godot/engine.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

void requireLevelToSearch(const QString& name, const Setup& setup) {
    if (!setup.mode->hasLevels)
        refuse(name + ": the " + toQt(setup.mode->key) + " mode has no levels to search");
    within(name, [&] { requireFreeSpawn(setup); });
}

Setup baselineSetup(const QString& name, const Preset& preset) {
    Preset other = findPreset(name, Links::Leave);
    if (other.mode().hasLevels && other.lengthUnit != preset.lengthUnit)
        refuse(QString("%1: its lengths are in %2, but the level's are in %3")
                   .arg(name, other.lengthUnit, preset.lengthUnit));
    if (preset.rescaledBy != 1)
        other.rescale(preset.setup.tileSize);
    Setup setup = other.setup;
    setup.stage = preset.setup.stage;
    requireLevelToSearch(name, setup);
    return setup;
}

std::vector<SearchedLevel> searchLevels(const std::vector<GameLevel>& levels, const Setup& setup,
                                        const std::optional<Setup>& against) {
    ProgressLine line("Searching");
    const Supervision whole = {.progress = [&](double share) { line.show(share); }};
    const std::size_t steps = against ? 3 : 1;
    std::vector<SearchedLevel> searched;
    for (const auto& [source, stage, problem, files] : levels) {
        const Supervision part = whole.part(searched.size(), levels.size());
        SearchedLevel level = {levelName(source), findReach(setup.in(stage), part.part(0, steps))};
        if (against) {
            level.against = findReach(against->in(stage), part.part(1, steps));
            level.change = compareReach(*level.against, level.reach, part.part(2, steps));
        }
        searched.push_back(std::move(level));
    }
    return searched;
}

/// Made before the search, so that a missing Godot is told at once.
std::unique_ptr<godot::Sandbox> sandboxToPlayIn(const Arguments& arguments, const Preset& preset,
                                                const std::vector<GameLevel>& levels) {
    if (!preset.game || !preset.game->godot)
        refuse("--in-game needs a preset that is connected to a Godot game");
    if (std::ranges::all_of(levels,
                            [](const GameLevel& level) { return level.source.copy.isEmpty(); }))
        refuse("--in-game needs a level that is one of the game's scenes");
    const QString engine = godot::findEngine(arguments.godot());
    return std::make_unique<godot::Sandbox>(engine, preset.game->folder, interruption());
}

Exit runReach(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    requireLevelToSearch(arguments.operands().first(), preset.setup);
    if (arguments.has("fail-on-lost") && !arguments.has("against"))
        refuse("--fail-on-lost needs --against");
    const QString against = arguments.has("against") ? arguments.one("against") : QString();
    std::optional<Setup> baseline;
    if (arguments.has("against"))
        baseline = baselineSetup(against, preset);

    const std::vector<GameLevel> listed = levelsOf(arguments, preset);
    const auto sandbox =
        arguments.has("in-game") ? sandboxToPlayIn(arguments, preset, listed) : nullptr;
    std::vector<SearchedLevel> levels = searchLevels(listed, preset.setup, baseline);
    for (std::size_t index = 0; sandbox && index < levels.size(); ++index)
        if (const LevelSource& scene = listed[index].source; !scene.copy.isEmpty())
            levels[index].inGame = godot::playRoutes(*sandbox, scene, preset.game->godot->actions,
                                                     levels[index].reach);
    if (arguments.has("tapes"))
        writeReachTapes(levels, arguments.one("tapes"));
    if (arguments.wantsJson())
        printReachJson(levels, against);
    else
        printReach(levels, against);
    if (sandbox && !arguments.wantsJson())
        printRoutesInGame(levels);
    const auto fails = [&](const SearchedLevel& level) {
        return !level.reach.reachesEveryGoal() ||
               !std::ranges::all_of(level.inGame, &godot::RouteInGame::arrives) ||
               (arguments.has("fail-on-lost") && !level.change.lost.empty());
    };
    return std::ranges::any_of(levels, fails) ? Exit::Failed : Exit::Done;
}

} // namespace

Command reachCommand() {
    return {
        "reach",
        "PRESET",
        "Find what can be reached from the level's spawn",
        {{"against", "Show what is lost and gained since this preset, which --set leaves alone.",
          "PRESET"},
         {"fail-on-lost", "With --against, also exit with 1 if a surface or a jump is lost."},
         {"tapes", "Write a tape for each goal and jump into this folder.", "DIR"},
         {"in-game", "Also play each goal's route in the connected Godot game."},
         godotOption(),
         jsonOption()},
        runReach};
}

} // namespace hangtime::cli
