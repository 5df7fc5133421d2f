#include "tests/engines/runtimes.h"

#include "presets/export/folder.h"
#include "presets/files/built_in.h"
#include "presets/text/files.h"
#include "tests/support/setups.h"

#include <QFile>

namespace hangtime::test {

QString examplePath(const QString& name) {
    return HANGTIME_SOURCE_DIR "/examples/" + name;
}

QString fixturePath(const QString& name) {
    return HANGTIME_SOURCE_DIR "/tests/engines/runtimes/" + name;
}

Preset examplePreset(const QString& builtIn, const QString& changes) {
    Preset preset = builtInPreset(builtIn);
    preset.name = "platformer";
    preset.setup = setupOf(builtIn, changes);
    return preset;
}

QStringList exportInto(const QString& folder, const Preset& preset, const QString& target,
                       double pixelsPerUnit) {
    return writeExport(exportFiles(preset, {target, folder, pixelsPerUnit}), folder);
}

void exportControllerInto(const QString& folder, const Preset& preset, const QString& target) {
    writeExport(exportFiles(preset, {.target = target, .folder = folder, .controller = true}),
                folder);
}

void copyFolder(const QString& from, const QString& to) {
    runProgram("cmake", {"-E", "copy_directory", from, to});
}

void linkPackages(const Scratch& scratch) {
    scratch.write("package.json", R"({"type": "module"})");
    QFile::link(examplePath("node_modules"), scratch.filePath("node_modules"));
}

QByteArray documentedSnippet(const QString& heading, const QString& page) {
    const QString text = decodeText(readFile(HANGTIME_SOURCE_DIR "/docs/" + page, megabyte));
    return text.section("# " + heading + '\n', 1).section("```", 1, 1).section('\n', 1).toUtf8();
}

Finished runTsc(const QStringList& arguments, const QString& folder) {
    return runProgram(
        "node", QStringList{examplePath("node_modules/typescript/bin/tsc")} + arguments, folder);
}

Finished runCSharp(const QStringList& sources, const QStringList& arguments, const QString& folder,
                   const QString& symbols) {
    const QStringList options = {
        "-warnaserror",  "-define:" + symbols,           "-r:System.Json",
        "-out:game.exe", fixturePath("UnityStandIn.cs"), fixturePath("UnityPhysicsStandIn.cs")};
    const Finished compiled = runProgram("mcs", options + sources, folder);
    return compiled.exitCode != 0 ? compiled
                                  : runProgram("mono", QStringList{"game.exe"} + arguments, folder);
}

Finished runLove(const QStringList& arguments, const QString& folder) {
    return runAtHomeIn(folder, "love", arguments);
}

} // namespace hangtime::test
