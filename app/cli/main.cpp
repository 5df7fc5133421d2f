#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/text/strings.h"

#include <QCoreApplication>

#include <cstdio>

namespace hangtime::cli {
namespace {

std::vector<Command> allCommands() {
    return {
        listCommand(),    describeCommand(), measureCommand(), compareCommand(), traceCommand(),
        checkCommand(),   reachCommand(),    rangesCommand(),  solveCommand(),   sweepCommand(),
        ratesCommand(),   matchCommand(),    verifyCommand(),  connectCommand(), linkCommand(),
        applyCommand(),   saveCommand(),     levelCommand(),   refreshCommand(), exportCommand(),
        exampleCommand(),
    };
}

void printUsage(const std::vector<Command>& commands) {
    printLine("Usage: hangtime-cli COMMAND [options]\n");
    Table table;
    for (const Command& command : commands)
        table.add({"  " + command.name + " " + command.operands, command.summary});
    table.print();
    printLine("\nPRESET is a file or a built-in name. For options: hangtime-cli COMMAND --help\n"
              "Exit codes: 0 done, 1 a check failed or a target is out of reach, 2 bad input.");
}

Exit dispatch(QStringList words) {
    const std::vector<Command> commands = allCommands();
    if (words.isEmpty())
        refuse("a command is needed; see hangtime-cli --help");
    const QString name = words.takeFirst();
    if (name == "--help" || name == "-h" || name == "help") {
        printUsage(commands);
        return Exit::Done;
    }
    if (name == "--version") {
        printLine("hangtime-cli " HANGTIME_VERSION);
        return Exit::Done;
    }
    QStringList names;
    for (const Command& command : commands) {
        if (command.name == name)
            return execute(command, words);
        names.append(command.name);
    }
    refuseUnknown("command", name, names);
}

} // namespace
} // namespace hangtime::cli

int main(int argc, char** argv) {
    using namespace hangtime;
    const QCoreApplication application(argc, argv);
    // The window's settings say where Godot is, and which games may run.
    QCoreApplication::setOrganizationName("Hangtime");
    QCoreApplication::setApplicationName("hangtime");
    try {
        const cli::Exit exit = cli::dispatch(QCoreApplication::arguments().mid(1));
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            refuse("cannot write the output");
        return static_cast<int>(exit);
    } catch (const std::exception& error) {
        cli::printMessage(toQt(error.what()));
        return static_cast<int>(cli::Exit::BadInput);
    }
}
