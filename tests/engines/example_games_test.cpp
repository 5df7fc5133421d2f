// Each example as a user gets it, from `hangtime-cli example`, and the manual's web page.
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "tests/engines/runtimes.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class ExampleGamesTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Preset presetOf(const QString& example) const {
        return loadPreset(scratch_.filePath(example + "/hero.json"));
    }

    /// After a slider has been moved.
    Preset nextPresetOf(const QString& example) const {
        Preset preset = presetOf(example);
        preset.setup.set("jump_speed", preset.setup.get("jump_speed") * 0.75);
        return preset;
    }

    void verifyHeights(const QString& example, const QJsonObject& report, double tolerance) const {
        COMPARE_NEAR(report["heights"][0].toDouble(),
                     measured(presetOf(example).setup, "jump_height").value(), tolerance);
        COMPARE_NEAR(report["heights"][1].toDouble(),
                     measured(nextPresetOf(example).setup, "jump_height").value(), tolerance);
    }

private slots:
    void initTestCase() {
        linkPackages(scratch_);
        for (const QString example : {"godot", "love", "phaser", "rapier", "three"}) {
            QCOMPARE(runCli({"example", example, "-o", example}, scratch_.path()).exitCode, 0);
            const Preset next = nextPresetOf(example);
            exportInto(scratch_.filePath(example + "-next"), next,
                       next.lastExport.value_or(ExportSettings{}).target);
        }
        scratch_.write("page/index.html", documentedSnippet("A web page", "engines.md"));
        exportControllerInto(scratch_.filePath("page/hero"),
                             examplePreset("platformer", "can_wall_jump=true"), "js");
    }

    void theWebOnesPassStrictTypeScript() {
        QCOMPARE(runTsc({"--strict", "--noEmit", "--skipLibCheck", "--module", "preserve",
                         "--target", "es2022", "--types", "vite/client", "phaser/game.ts",
                         "rapier/game.ts", "three/game.ts"},
                        scratch_.path())
                     .log(),
                 "");
    }

    void theWebOnesRunInChromium() {
        scratch_.write("play_pages.mjs", readFile(fixturePath("play_pages.mjs"), megabyte));
        const Finished played = runProgram(
            "node", {"play_pages.mjs", "page", "phaser", "rapier", "three"}, scratch_.path());
        QVERIFY2(played.exitCode == 0 && played.error.isEmpty(), played.log());
        const QJsonObject pages = played.json();

        QVERIFY(pages["page"]["dash"].toDouble() > 1150 * 0.16);
        QCOMPARE(pages["page"]["wall"].toDouble(), 600 - 48);
        QVERIFY(pages["page"]["wallJump"].toDouble() > 50); // against the key that is held
        QVERIFY(documentedSnippet("A web page", "engines.md").count('\n') < 10);
        verifyHeights("phaser", pages["phaser"].toObject(), 1e-9);
        verifyHeights("rapier", pages["rapier"].toObject(), 1e-3);
        verifyHeights("three", pages["three"].toObject(), 1e-9);
        QVERIFY(pages["rapier"]["events"].toArray().contains("vault"));
        VERIFY_CONTAINS(pages["three"]["status"].toString(), QRegularExpression(R"(seed 20\d{6})"));
    }

    void love() {
        QVERIFY(
            QFile::rename(scratch_.filePath("love/main.lua"), scratch_.filePath("love/game.lua")));
        scratch_.write("love/main.lua", readFile(fixturePath("play_example.lua"), megabyte));
        scratch_.write("love/conf.lua", loveWithoutDisplay);
        const Finished game = runLove({"."}, scratch_.filePath("love"));
        QVERIFY2(game.exitCode == 0, game.log());
        verifyHeights("love", game.json(), 1e-5);
    }

    void godot() {
        const Finished game = runGodot(scratch_.filePath("godot"),
                                       {"--fixed-fps", "60", "-s", fixturePath("play_example.gd")});
        QVERIFY2(game.exitCode == 0 && game.error.isEmpty(), game.log());
        COMPARE_NEAR(game.json()["died_at"].toDouble(), 992, 224); // the pit
        QVERIFY(game.json()["is_back"].toBool());
    }
};

HANGTIME_SUITE(ExampleGamesTest)

} // namespace hangtime::test

#include "example_games_test.moc"
