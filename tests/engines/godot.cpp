#include "tests/engines/godot.h"

#include <QStandardPaths>

namespace hangtime::test {

QString godotProgram() {
    const bool hasGodot4 = !QStandardPaths::findExecutable("godot4").isEmpty();
    return qEnvironmentVariable("HANGTIME_GODOT", hasGodot4 ? "godot4" : "godot");
}

Finished runAtHomeIn(const QString& folder, const QString& program, const QStringList& arguments) {
    QStringList line;
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        line.append(QString(name) + '=' + folder + "/.home");
    // Godot otherwise warns on standard error when it runs as root, as it does in CI.
    line << "GODOT_SILENCE_ROOT_WARNING=1" << program << arguments;
    return runProgram("env", line, folder, 60);
}

Finished runGodot(const QString& project, const QStringList& arguments) {
    return runAtHomeIn(project, godotProgram(),
                       QStringList{"--headless", "--no-header", "--path", project} + arguments);
}

Finished runGodot3(const QString& project, const QStringList& arguments) {
    return runAtHomeIn(project, "godot3-server", QStringList{"--path", project} + arguments);
}

} // namespace hangtime::test
