#include "tests/engines/godot.h"

#include "presets/text/files.h"

#include <QStandardPaths>

namespace hangtime::test {

QString godotProgram() {
    const bool hasGodot4 = !QStandardPaths::findExecutable("godot4").isEmpty();
    return qEnvironmentVariable("HANGTIME_GODOT", hasGodot4 ? "godot4" : "godot");
}

Finished runAtHomeIn(const QString& folder, const QString& program, const QStringList& arguments) {
    QStringList line;
    for (const char* name :
         {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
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

bool hasGodotReleaseBuild() {
    return godotProgram() == "godot4" &&
           !QStandardPaths::findExecutable("godot4-release").isEmpty();
}

Finished runShipped(const QString& project, const QString& folder, const QStringList& arguments) {
    writeFile(project + "/export_presets.cfg", R"([preset.0]
        name="Linux"
        platform="Linux"
        export_filter="all_resources"
        include_filter=""
        exclude_filter=""
        [preset.0.options])");
    const QString pack = folder + "/game.pck";
    Finished exported = runGodot(project, {"--export-pack", "Linux", pack});
    if (exported.exitCode != 0)
        return exported;
    const QStringList options = QStringList{"--headless", "--no-header"} + arguments;
    return hasGodotReleaseBuild()
               ? runAtHomeIn(folder, "godot4-release", options)
               : runAtHomeIn(folder, godotProgram(), QStringList{"--main-pack", pack} + options);
}

} // namespace hangtime::test
