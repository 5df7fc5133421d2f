#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/export/examples.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit copyExampleGame(const Arguments& arguments) {
    const Example& example = findExample(arguments.operands().first());
    const QString folder = withHomeFolder(arguments.one("output"));
    const QString preset = copyExample(example, folder);
    printLine(toQt(example.description) + '.');
    printLine("To play it, in " + folder + ": " + toQt(example.command));
    printLine("To tune it as it runs, open " + preset + " in Hangtime.");
    return Exit::Done;
}

} // namespace

Command exampleCommand() {
    return {"example",
            "NAME",
            "Copy an example game to a folder: " + toQt(joined(keysOf(examples()))),
            {outputOption("A new or empty folder.", "DIR")},
            copyExampleGame};
}

} // namespace hangtime::cli
