#include "presets/files/loggers.h"
#include "presets/files/preset_file.h"
#include "tests/engines/runtimes.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ExampleGamesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    static void addPresets() {
        QTest::addColumn<QString>("builtIn");
        QTest::addColumn<QString>("changes");
        for (const char* name : {"platformer", "godot-template", "precision", "unity-2d"})
            QTest::newRow(name) << name << "pixel_size=0"; // these engines move smoothly
        QTest::newRow("clamp") << "platformer"
                               << "cut_mode=clamp integrator=trapezoid tick_rate=30";
        QTest::newRow("hang") << "platformer"
                              << "apex_threshold=200 tick_rate=120";
    }

    static void addEveryShapeOfJump() {
        addPresets();
        for (const char* changes :
             {"max_rise_speed=1000", "integrator=gravity_jump_move max_rise_speed=1200",
              "integrator=gravity_jump_move cut_mode=gravity cut_fall_scale=2",
              "cut_mode=gravity cut_while_released=true gravity_down_below=300 vertical_drag=1.5",
              "cut_mode=clamp cut_threshold=1320"})
            QTest::newRow(changes) << "platformer" << changes;
    }

    /// `margin` is the engine's, and `scale` its lengths for one of the preset's.
    static void verifyJumps(const Finished& game, const Setup& setup, double margin,
                            double scale = 1) {
        QVERIFY2(game.exitCode == 0, game.log());
        const QJsonObject printed = game.json();
        for (const char* key : {"jump_height", "hop_height"}) {
            const double height = measured(setup, key).value() * scale;
            COMPARE_NEAR(printed[key].toDouble(), height, height / 1000 + margin);
        }
        for (const char* key : {"air_time", "hop_air_time"})
            COMPARE_NEAR(printed[key].toDouble(), measured(setup, key).value(),
                         1.001 / setup.tickRate());
    }

    /// The js export takes the place of what tsc made of the ts one, which saves compiling again.
    Finished measureOnTheWeb(const QString& engine, const Preset& preset) const {
        exportInto(scratch_.filePath("build"), preset, "js");
        return runProgram("node", {"build/" + engine + "/measure.js"}, scratch_.path(), 60);
    }

    Finished measureInGodot(const Preset& preset, double scale = 1) const {
        exportInto(scratch_.filePath("godot"), preset, "godot", 1 / scale);
        Finished game =
            runGodot(scratch_.filePath("godot"), {"--fixed-fps", "45", "--", "--measure"});
        game.out.remove(0, game.out.indexOf('{')); // where the logger says that it records
        return game;
    }

    static double printedHeight(const Finished& game) {
        return game.json()["jump_height"].toDouble();
    }

private slots:
    void initTestCase() {
        copyExamples(scratch_);
        exportInto(scratch_.filePath("web"), examplePreset("platformer"), "ts");
        const Finished compiled = runTsc({"--strict"}, scratch_.path());
        QVERIFY2(compiled.exitCode == 0, compiled.log());

        // As docs/loggers.md says to: a node with the script, under the player.
        scratch_.write("godot/logger.gd", loggers().front().text.toUtf8());
        QByteArray scene = scratch_.read("godot/game.tscn");
        scene.insert(scene.indexOf("[node"),
                     R"([ext_resource type="Script" path="logger.gd" id="3"])");
        scene.append(R"([node name="Logger" type="Node" parent="Hero"] script = ExtResource("3"))");
        scratch_.write("godot/game.tscn", scene + '\n');
    }

    void godot_data() { addEveryShapeOfJump(); }
    void godot() {
        QFETCH(QString, builtIn);
        QFETCH(QString, changes);
        const Preset preset = examplePreset(builtIn, changes);
        const double scale = preset.lengthUnit == "px" ? 1 : 32; // Godot's 2D is in pixels
        verifyJumps(measureInGodot(preset, scale), preset.setup, 0.08, scale);
    }

    void phaser_data() { addEveryShapeOfJump(); }
    void phaser() {
        QFETCH(QString, builtIn);
        QFETCH(QString, changes);
        const Preset preset = examplePreset(builtIn, changes + " integrator=gravity_first");
        verifyJumps(measureOnTheWeb("phaser", preset), preset.setup, 0);
    }

    void rapier_data() { addEveryShapeOfJump(); }
    void rapier() {
        QFETCH(QString, builtIn);
        QFETCH(QString, changes);
        const Preset preset = examplePreset(builtIn, changes);
        verifyJumps(measureOnTheWeb("rapier", preset), preset.setup,
                    preset.setup.get("body_height") / 1000);
    }

    void godotGivesItsKnownHeights() {
        COMPARE_NEAR(printedHeight(measureInGodot(examplePreset("godot-template"))), 85.08, 0.01);
        const Preset reordered = examplePreset("godot-template", "integrator=gravity_first");
        COMPARE_NEAR(printedHeight(measureInGodot(reordered)), 78.41, 0.01);
    }

    void aRecordingFromGodotIsMatched_data() { addPresets(); }
    void aRecordingFromGodotIsMatched() {
        QFETCH(QString, builtIn);
        QFETCH(QString, changes);
        Preset game = examplePreset(builtIn, changes);
        if (game.lengthUnit != "px")
            game.rescale(32);
        QCOMPARE(measureInGodot(game).exitCode, 0);

        Preset guess = game;
        const auto unknowns = {"jump_speed", "gravity_up", "gravity_down"};
        for (const char* key : unknowns)
            guess.setup.set(key, game.setup.get(key) * 0.7);
        savePreset(guess, scratch_.filePath("guess.json"));
        const QString recording = "godot/.home/godot/app_userdata/Hangtime in Godot/recording.csv";
        const Finished match =
            runCli({"match", "guess.json", "--recording", recording, "--json"}, scratch_.path());
        QVERIFY2(match.exitCode == 0, match.log());
        for (const char* key : unknowns)
            COMPARE_NEAR(match.json()["constants"].toObject()[key].toDouble(), game.setup.get(key),
                         game.setup.get(key) / 1000);
    }

    void phaserClipsTheWayUp() {
        const Preset preset = examplePreset(
            "platformer",
            "integrator=gravity_first jump_speed=500 gravity_up=1000 max_rise_speed=400");
        COMPARE_NEAR(printedHeight(measureOnTheWeb("phaser", preset)), 83.3, 0.05);
    }

    void phaserSaysWhenTheIntegratorIsNotItsOwn() {
        const Finished game = measureOnTheWeb("phaser", examplePreset("platformer"));
        QCOMPARE(game.exitCode, 1);
        VERIFY_CONTAINS(game.error, "the preset is move_first");
    }

    void godotSaysWhenThereIsNoExport() {
        const Scratch bare;
        copyExamples(bare);
        const Finished game = runGodot(bare.filePath("godot"), {"--", "--measure"});
        QCOMPARE(game.exitCode, 1);
        VERIFY_CONTAINS(game.error, "export a preset to the godot target first");
    }
};

HANGTIME_SUITE(ExampleGamesTest)

} // namespace hangtime::test

#include "example_games_test.moc"
