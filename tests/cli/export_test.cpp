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

    void keepsAnEditedControllerUnlessForced() {
        const Scratch scratch;
        const QStringList words = {"export",       "parkour", "--to", "lua",
                                   "--controller", "-o",      "game"};
        QCOMPARE(runCli(words, scratch.path()).error, "");
        const QByteArray exported = scratch.read("game/parkour_hero.lua");
        scratch.write("game/parkour_hero.lua", exported + "-- mine\n");

        const Finished again = runCli(words + QStringList{"--set", "run_speed=9"}, scratch.path());
        QCOMPARE(again.exitCode, 0);
        VERIFY_CONTAINS(again.error, "game/parkour_hero.lua: it has your edits, so it is kept");
        QCOMPARE(scratch.read("game/parkour_hero.lua"), exported + "-- mine\n");
        VERIFY_CONTAINS(scratch.read("game/parkour_movement.lua"), "run_speed = 9.0,");

        QCOMPARE(runCli(words + QStringList{"--force"}, scratch.path()).error, "");
        QCOMPARE(scratch.read("game/parkour_hero.lua"), exported);
    }

    void copiesAnExampleWhosePresetExportsToIt() {
        const Scratch scratch;
        QCOMPARE(runCli({"example", "Love", "-o", "my game"}, scratch.path()).exitCode, 0);
        QVERIFY(QFileInfo(scratch.filePath("my game/main.lua")).isWritable());
        const Finished exported =
            runCli({"export", "my game/hero.json", "--set", "jump_speed=777"}, scratch.path());
        VERIFY_CONTAINS(exported.out, "hero/platformer_hero.lua");
        VERIFY_CONTAINS(scratch.read("my game/hero/platformer_movement.lua"),
                        "jump_speed = 777.0,");

        VERIFY_CONTAINS(runCli({"example", "love", "-o", "my game"}, scratch.path()).soleMessage(),
                        "new or empty folder");
        VERIFY_CONTAINS(runCli({"example", "phasr", "-o", "other"}, scratch.path()).soleMessage(),
                        "did you mean \"phaser\"");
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
        QTest::newRow("mode")
            << "--to godot --controller -o out"
            << "the godot target has no tunnel controller; use one of js, ts, lua";
        QTest::newRow("no controller") << "--to json --controller -o out"
                                       << "the json target has no tunnel controller";
        QTest::newRow("per tick") << "--to js --controller --per-tick -o out"
                                  << "speeds per second";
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
