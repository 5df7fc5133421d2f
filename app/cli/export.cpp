#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/export/folder.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime::cli {
namespace {

/// --to starts afresh; without it, the options amend the export that the preset remembers.
ExportSettings exportSettingsFor(const Preset& preset, const Arguments& arguments) {
    ExportSettings settings;
    if (arguments.has("to"))
        settings.target = arguments.one("to");
    else if (preset.lastExport)
        settings = *preset.lastExport;
    else
        refuse(arguments.operands().first() + ": it remembers no export; give --to TARGET -o DIR");
    if (arguments.has("to") || arguments.has("output"))
        settings.folder = withHomeFolder(arguments.one("output"));
    if (arguments.has("pixels-per-unit"))
        settings.pixelsPerUnit =
            parseValue({"--pixels-per-unit"}, arguments.one("pixels-per-unit").toStdString());
    settings.perTick = settings.perTick || arguments.has("per-tick");
    settings.controller = settings.controller || arguments.has("controller");
    return settings;
}

Exit exportPreset(const Arguments& arguments) {
    const Preset preset = arguments.preset(0, LevelNeed::Optional);
    const ExportSettings settings = exportSettingsFor(preset, arguments);
    const QString name = arguments.operands().first();
    const QString presetFile = QFileInfo(name).isFile() ? name : QString();
    const ExportFiles files =
        within(name, [&] { return exportFiles(preset, settings, presetFile); });
    const QStringList objections = objectionsToExport(files, settings.folder);
    if (!objections.isEmpty() && !arguments.has("force"))
        refuse(objections.join("; ") + "; give --force to overwrite");
    const auto overwrite = objections.isEmpty() ? Overwrite::OwnFiles : Overwrite::ForeignFilesToo;
    const auto edits = arguments.has("force") ? Edits::Replace : Edits::Keep;
    printLine(writeExport(files, settings.folder, overwrite, edits).join('\n'));
    for (const QString& path : editedControllerFiles(files, settings.folder))
        printMessage(path + ": it has your edits, so it is kept; give --force to replace it");
    return Exit::Done;
}

} // namespace

Command exportCommand() {
    const QString targets = toQt(joined(keysOf(exportTargets())));
    return {
        "export",
        "PRESET",
        "Write the values or a controller for a game, or repeat the preset's last export",
        {{"to", "One of " + targets + ".", "TARGET"},
         outputOption("The folder to write into.", "DIR"),
         {"controller", "Also write a controller that runs the values."},
         {"pixels-per-unit", "Divide every length by this.", "N"},
         {"per-tick", "Give speeds and accelerations per tick, not per second."},
         {"force", "Overwrite files that this preset did not export, and an edited controller."}},
        exportPreset};
}

} // namespace hangtime::cli
