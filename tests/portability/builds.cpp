#include "tests/portability/builds.h"

#include "core/support/text.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/strings.h"
#include "tests/support/long_run.h"

#include <QJsonDocument>
#include <QTest>

namespace hangtime::test {
namespace {

QByteArray replayScript(const Setup& setup) {
    std::string script = std::string("mode ").append(setup.mode->key);
    const auto add = [&](std::string_view command, std::initializer_list<double> numbers) {
        script.append("\n").append(command);
        for (const double number : numbers)
            script.append(" ").append(exactText(number));
    };
    for (std::size_t i = 0; i < setup.values.size(); ++i)
        add(std::string("set ").append(setup.mode->constants[i].key), {setup.values[i]});
    const Level& level = setup.stage->level;
    for (const Piece& piece : level.pieces) {
        const Piece::Detail& detail = piece.detail();
        const auto [left, bottom, right, top] = piece.rect;
        add(std::string("piece ").append(about(piece.kind).key),
            {left, bottom, right, top, detail.speed, detail.seconds, detail.oneWay ? 1.0 : 0.0});
        for (const Vec2 point : detail.points)
            add("point", {point.x, point.y});
    }
    for (std::size_t tick = 0; tick < longRunTape().size(); ++tick) {
        if (tick % longRunTicksPerLife == 0)
            add("spawn", {level.spawn.x, level.spawn.y});
        add("step", {static_cast<double>(longRunTape()[tick])});
    }
    return QByteArray::fromStdString(script);
}

} // namespace

Finished buildProject(const QString& source, const QString& build, const QStringList& options) {
    Finished configured = runProgram("cmake", QStringList{"-S", source, "-B", build, "-G", "Ninja",
                                                          "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"} +
                                                  options);
    if (configured.exitCode != 0)
        return configured;
    return runProgram("cmake", {"--build", build});
}

void compareLongRuns(const Replay& replay) {
    const Scratch scratch;
    std::map<QString, Setup> setups = variedSetups();
    for (const QString& name : builtInNames())
        setups.emplace(name, builtInPreset(name).setup);
    for (auto& [name, setup] : setups) {
        const QByteArray level = levelText(setup.stage->level);
        setup.stage = makeStage(readLevel(QJsonDocument::fromJson(level).object()));
        Preset preset = builtInPreset(toQt(setup.mode->key));
        preset.setup = setup;
        VERIFY_SUCCEEDS(replay(scratch.write("script", replayScript(setup)), scratch.filePath(name),
                               scratch.write("preset.json", presetText(preset, "preset.json")),
                               scratch.write("level.json", level)));
        const QByteArray label = name.toUtf8() + " ";
        QCOMPARE(label + traceHash(scratch.read(name)), label + traceHash(longRunTrace(setup)));
    }
}

} // namespace hangtime::test
