#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/output.h"
#include "presets/files/game_levels.h"
#include "presets/files/preset_file.h"
#include "presets/game/godot/engine.h"
#include "presets/game/godot/levels.h"
#include "presets/import/map_level.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit refresh(const Arguments& arguments) {
    const QString path = arguments.operands().first();
    Preset preset = loadPreset(path, Links::Leave);
    if (godot::projectsOfLevels(preset).isEmpty())
        refuse(path + ": none of its levels is a Godot scene, so it keeps no copy to refresh");
    const QString engine = godot::findEngine(arguments.godot());
    const std::vector<LevelSource> fresh = godot::freshLevels(preset, engine, interruption());
    QStringList lines;
    for (const LevelSource& link : fresh) {
        const ImportedLevel imported =
            buildLevel(readMap(link.path, link.choice, link.copy), link.choice);
        imported.requirePlayable();
        lines.append(levelName(link) + ": " + imported.countText() + '.');
    }
    godot::takeFreshLevels(fresh, preset);
    savePreset(preset, arguments.has("output") ? arguments.one("output") : path);
    printLine(lines.join('\n'));
    return Exit::Done;
}

} // namespace

Command refreshCommand() {
    return {"refresh",
            "FILE",
            "Read a preset's Godot levels again, by running them",
            {godotOption(), outputOption("The file to write, instead of the preset's own.")},
            refresh,
            FileKind::Preset};
}

} // namespace hangtime::cli
