#include "app/cli/commands.h"
#include "presets/files/preset_file.h"

namespace hangtime::cli {
namespace {

Exit save(const Arguments& arguments) {
    savePreset(arguments.preset(0, LevelNeed::Optional), arguments.one("output"));
    return Exit::Done;
}

} // namespace

Command saveCommand() {
    return {"save", "PRESET",        "Write a preset file", {outputOption("The file to write.")},
            save,   FileKind::Preset};
}

} // namespace hangtime::cli
