#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/export/targets.h"
#include "presets/files/built_in.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit list(const Arguments& arguments) {
    if (arguments.wantsJson()) {
        printJson({{"presets", builtInNames()}, {"targets", keysOf(exportTargets())}});
        return Exit::Done;
    }
    Table table;
    table.add({"PRESET", "MODE", "ABOUT"});
    for (const QString& name : builtInNames()) {
        const Preset preset = builtInPreset(name);
        table.add({name, toQt(preset.mode().key), preset.notes.section(". ", 0, 0)});
    }
    table.print();

    Table targets;
    targets.add({"TARGET", "EXPORTS"});
    for (const ExportTarget& target : exportTargets())
        targets.add({toQt(target.key), toQt(target.description)});
    printLine("");
    targets.print();
    return Exit::Done;
}

} // namespace

Command listCommand() {
    return {"list", "", "List the built-in presets and export targets", {jsonOption()}, list};
}

} // namespace hangtime::cli
