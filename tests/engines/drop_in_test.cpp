// An exported controller, put into a project that has nothing else.
#include "presets/files/built_in.h"
#include "tests/engines/runtimes.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class DropInTest : public QObject {
    Q_OBJECT

    static double heightWith(const QString& changes) {
        return measured(setupOf("platformer", changes), "jump_height").value();
    }

private slots:
    void anEmptyGodotProjectGetsAHero() {
        const Scratch scratch;
        scratch.write("game/project.godot", "config_version=5\n");
        const Finished exported =
            runCli({"export", "platformer", "--set", "can_wall_jump=true", "--set",
                    "can_wall_slide=true", "--to", "godot", "--controller", "-o", "some/where"},
                   scratch.filePath("game"));
        const QString scene = exported.out.section('\n', 0, 0);
        QCOMPARE(scene, "some/where/platformer_hero.tscn");
        exportControllerInto(scratch.filePath("next"),
                             examplePreset("platformer", "jump_speed=900"), "godot");

        const Finished game = runGodot(
            scratch.filePath("game"),
            {"--fixed-fps", "60", "-s", fixturePath("play_dropped_in.gd"), "--", "res://" + scene});
        QVERIFY2(game.exitCode == 0 && game.error.isEmpty(), game.log());
        const QJsonObject report = game.json();
        QCOMPARE(report["root"], "CharacterBody2D");
        COMPARE_NEAR(report["jump_height"].toDouble(), heightWith(""), 0.01);
        COMPARE_NEAR(report["dash_distance"].toDouble(), 1150 * 10 / 60.0, 0.01); // ten ticks
        COMPARE_NEAR(report["wall_jump_push"].toDouble(), 620,
                     2600 / 60.0); // less a tick of air_accel
        COMPARE_NEAR(report["next_jump_height"].toDouble(), heightWith("jump_speed=900"), 0.01);
        QCOMPARE(report["events"].toArray(), (QJsonArray{"jumped", "landed", "dashed", "jumped",
                                                         "jumped", "landed", "jumped", "landed"}));
        QVERIFY(report["states"].toArray().contains("wall_slide"));
        QVERIFY(report["is_on_floor"].toBool() && !report["is_on_floor_in_the_air"].toBool());
        QCOMPARE(report["thrown_to"].toArray(), (QJsonArray{-500, -110}));
    }

    /// Two heroes in one folder, through the editor's import and into a release build.
    void godotShipsThemWithEveryWarningAsAnError() {
        const Scratch scratch;
        copyFolder(fixturePath("two_heroes"), scratch.filePath("game"));
        for (const char* name : {"platformer", "parkour"})
            exportControllerInto(scratch.filePath("game/heroes"), builtInPreset(name), "godot");
        const QStringList briefly = {"--fixed-fps", "60", "--quit-after", "5"};
        QCOMPARE(runGodot(scratch.filePath("game"), briefly).log(), "fall fall\n");
        QVERIFY(QDir(scratch.path()).mkdir("shipped"));
        QCOMPARE(runShipped(scratch.filePath("game"), scratch.filePath("shipped"), briefly)
                     .out.right(10),
                 "fall fall\n");
    }

    void unity_data() {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("afterwards");
        QTest::newRow("editor") << "UNITY_EDITOR"
                                << "jump_speed=900";
        QTest::newRow("shipped") << "ENABLE_LEGACY_INPUT_MANAGER"
                                 << "";
    }
    void unity() {
        QFETCH(QString, symbols);
        QFETCH(QString, afterwards);
        const Scratch scratch;
        exportControllerInto(scratch.filePath("Assets"), builtInPreset("parkour"), "unity");
        exportControllerInto(scratch.filePath("Assets"),
                             examplePreset("platformer", "jump_speed=900"), "unity");
        scratch.write("next/values.json", scratch.read("Assets/Resources/PlatformerTuning.json"));
        exportControllerInto(scratch.filePath("Assets"), examplePreset("platformer"), "unity");
        const Finished game = runCSharp({"-recurse:Assets/*.cs", fixturePath("PlayDroppedIn.cs")},
                                        {}, scratch.path(), symbols);
        QVERIFY2(game.exitCode == 0, game.log());
        COMPARE_NEAR(game.json()["jump_height"].toDouble(), heightWith(""), 0.01);
        COMPARE_NEAR(game.json()["next_jump_height"].toDouble(), heightWith(afterwards), 0.01);
        QCOMPARE(game.json()["events"], "jumped landed dashed jumped landed");
    }

    void modules_data() {
        QTest::addColumn<QString>("builtIn");
        for (const char* name : {"platformer", "parkour", "tunnel"})
            QTest::newRow(name) << name;
    }
    void modules() {
        QFETCH(QString, builtIn);
        const Scratch scratch;
        const Preset preset = examplePreset(builtIn);
        exportControllerInto(scratch.filePath("hero"), preset, "js");
        exportControllerInto(scratch.filePath("hero"), preset, "lua");
        linkPackages(scratch);
        for (const QString script : {"play_hero.mjs", "play_hero.lua"})
            QVERIFY(QFile::copy(fixturePath(script), scratch.filePath(script)));
        for (const Finished& game : {runProgram("node", {"play_hero.mjs"}, scratch.path()),
                                     runProgram("luajit", {"play_hero.lua"}, scratch.path())}) {
            QVERIFY2(game.exitCode == 0, game.log());
            const double height = measured(preset.setup, "jump_height").value();
            COMPARE_NEAR(game.out.toDouble(), height, height / 1e4);
        }
    }
};

HANGTIME_SUITE(DropInTest)

} // namespace hangtime::test

#include "drop_in_test.moc"
