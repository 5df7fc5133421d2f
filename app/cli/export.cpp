#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/export/folder.h"
#include "presets/text/strings.h"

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
        settings.folder = arguments.one("output");
    if (arguments.has("pixels-per-unit"))
        settings.pixelsPerUnit =
            parseValue({"--pixels-per-unit"}, arguments.one("pixels-per-unit").toStdString());
    settings.perTick = settings.perTick || arguments.has("per-tick");
    return settings;
}

Exit exportPreset(const Arguments& arguments) {
    const Preset preset = arguments.preset();
    const ExportSettings settings = exportSettingsFor(preset, arguments);
    const ExportFiles files =
        within(arguments.operands().first(), [&] { return exportFiles(preset, settings); });
    const QStringList foreign = foreignFiles(files, settings.folder);
    if (!foreign.isEmpty() && !arguments.has("force"))
        refuse(foreign.join(", ") + ": not written by Hangtime; give --force to overwrite");
    const auto overwrite = foreign.isEmpty() ? Overwrite::OwnFiles : Overwrite::ForeignFilesToo;
    printLine(writeExport(files, settings.folder, overwrite).join('\n'));
    return Exit::Done;
}

} // namespace

Command exportCommand() {
    const QString targets = toQt(joined(keysOf(exportTargets())));
    return {"export",
            "PRESET",
            "Write the constants for a game, or repeat the preset's last export",
            {{"to", "One of " + targets + ".", "TARGET"},
             outputOption("The folder to write into.", "DIR"),
             {"pixels-per-unit", "Divide every length by this.", "N"},
             {"per-tick", "Give speeds and accelerations per tick, not per second."},
             {"force", "Overwrite files that Hangtime did not write."}},
            exportPreset};
}

} // namespace hangtime::cli
