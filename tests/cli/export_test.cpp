#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheTargets() {
        VERIFY_CONTAINS(runCli({"list"}).out, "godot-resource");
        QCOMPARE(
            runCli({"list", "--json"}).json()["targets"].toArray(),
            (QJsonArray{"json", "cpp", "godot", "godot-resource", "unity", "js", "ts", "lua"}));
    }

    void writesAndPrintsThePaths() {
        const Scratch scratch;
        const Finished finished =
            runCli({"export", "platformer", "--set", "tick_rate=50", "--to", "Unity", "-o",
                    "Assets", "--pixels-per-unit", "100", "--per-tick"},
                   scratch.path());
        QCOMPARE(finished.out, "Assets/PlatformerMovement.cs\nAssets/PlatformerMovement.json\n");
        VERIFY_CONTAINS(scratch.read("Assets/PlatformerMovement.json"), "\"jump_speed\": 0.268,");
    }

    void repeatsTheRememberedExport() {
        const Scratch scratch;
        const QString preset = scratch.write("tuning/hero.json", R"({
            "format": 1, "name": "hero", "mode": "platformer", "constants": {"jump_speed": 800},
            "export": {"target": "lua", "folder": "../game", "pixels_per_unit": 16}})");
        QCOMPARE(runCli({"export", preset}).exitCode, 0);
        VERIFY_CONTAINS(scratch.read("game/hero_movement.lua"), "jump_speed = 50.0,");
        runCli({"export", preset, "-o", scratch.filePath("other")});
        QCOMPARE(scratch.read("other/hero_movement.lua"), scratch.read("game/hero_movement.lua"));
        runCli({"export", preset, "--to", "js", "-o", scratch.path()});
        VERIFY_CONTAINS(scratch.read("hero_movement.js"), "jump_speed: 800.0,");
    }

    void needsForceForAForeignFile() {
        const Scratch scratch;
        const QString path = scratch.write("tunnel_movement.gd", "extends Node");
        const QStringList words = {"export", "tunnel", "--to", "godot", "-o", scratch.path()};
        const Finished refused = runCli(words);
        QCOMPARE(refused.exitCode, 2);
        VERIFY_CONTAINS(refused.error, path + ": not written by Hangtime; give --force");
        QCOMPARE(scratch.read("tunnel_movement.gd"), "extends Node");
        QCOMPARE(runCli(words + QStringList{"--force"}).exitCode, 0);
        VERIFY_CONTAINS(scratch.read("tunnel_movement.gd"), "const GRAVITY := 24.0");
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << ""
                                 << "remembers no export";
        QTest::newRow("no folder") << "--to lua"
                                   << "--output is needed";
        QTest::newRow("target") << "--to unreal -o out"
                                << "use one of json, cpp";
        QTest::newRow("comma") << "--to lua -o out --pixels-per-unit 1,5"
                               << "decimal point";
        QTest::newRow("zero") << "--to lua -o out --pixels-per-unit 0"
                              << "outside its limits";
    }
    void refusesBadInput() {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const Scratch scratch;
        const Finished finished =
            runCli(("export tunnel " + options).split(' ', Qt::SkipEmptyParts), scratch.path());
        QCOMPARE(finished.exitCode, 2);
        VERIFY_CONTAINS(finished.error, message);
        QVERIFY(QDir(scratch.path()).isEmpty());
    }
};

HANGTIME_SUITE(ExportCommandTest)

} // namespace hangtime::test

#include "export_test.moc"
