#include "presets/export/examples.h"

#include "presets/export/folder.h"
#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QFileInfo>

#include <array>

namespace hangtime {

std::span<const Example> examples() {
    constexpr std::string_view withVite = "npm install && npm run play";
    static constexpr auto all = std::to_array<Example>({
        {"godot", "A platformer in Godot 4, on its own collision", "platformer", "godot",
         "godot --path ."},
        {"phaser", "A platformer in Phaser", "platformer", "ts", withVite},
        {"love", "A platformer in LÖVE", "platformer", "lua", "love ."},
        {"rapier", "The parkour runner, on Rapier's collision", "parkour", "ts", withVite},
        {"three", "The tunnel in Three.js, with the daily seed", "tunnel", "ts", withVite},
    });
    return all;
}

const Example& findExample(const QString& key) {
    const std::size_t index = indexOfKey(examples(), key.trimmed().toLower().toStdString());
    if (index == examples().size())
        throw InputError(unknownName("example", key.toStdString(), keysOf(examples())));
    return examples()[index];
}

QString copyExample(const Example& example, const QString& folder) {
    requireLocalPath(folder);
    const QDir game(folder);
    if (folder.isEmpty() ||
        (game.exists() && !game.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        refuse(folder + ": an example needs a new or empty folder");

    const QDir source(":/examples/" + toQt(example.key));
    ExportFiles files;
    for (const QString& name : filesBelow(source.path()))
        files.push_back({name, decodeText(readFile(source.filePath(name), megabyte))});
    writeExport(files, folder);

    Preset preset = builtInPreset(toQt(example.preset));
    if (example.preset == "platformer") // their level has a shaft to climb
        for (const char* move : {"can_wall_slide", "can_wall_jump"})
            preset.setup.set(move, 1);
    preset.lastExport = {.target = toQt(example.target),
                         .folder = game.absoluteFilePath("hero"),
                         .onEveryChange = true,
                         .controller = true};
    QString path = game.filePath("hero.json");
    savePreset(preset, path);
    writeExport(exportFiles(preset, *preset.lastExport, path), preset.lastExport->folder);
    return path;
}

} // namespace hangtime
