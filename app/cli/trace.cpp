#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/files/tape_file.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit trace(const Arguments& arguments) {
    if (arguments.has("scenario") == arguments.has("tape"))
        refuse("trace needs either --scenario NAME or --tape FILE");
    const Preset preset = arguments.preset();
    const Mode& mode = preset.mode();
    if (arguments.has("tape")) {
        within(arguments.operands().first(), [&] { requireFreeSpawn(preset.setup); });
        print(mode.play(preset.setup, loadTape(arguments.one("tape")))->csv());
    } else {
        const std::size_t scenario = mode.scenarioIndex(arguments.one("scenario").toStdString());
        print(mode.trace(preset.setup, scenario)->csv());
    }
    return Exit::Done;
}

} // namespace

Command traceCommand() {
    return {"trace",
            "PRESET",
            "Print every tick of a scenario or a tape as CSV",
            {{"scenario", "A scenario that describe lists.", "NAME"},
             {"tape", "A tape to play from the level's spawn.", "FILE"}},
            trace};
}

} // namespace hangtime::cli
