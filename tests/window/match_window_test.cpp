#include "presets/files/loggers.h"
#include "tests/support/logged_game.h"
#include "tests/support/random_game.h"
#include "tests/window/workbench.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

namespace hangtime::test {

class MatchWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000; // ms, since a sanitizer slows a match a lot

    static QString reportIn(const Workbench& bench) {
        return named<QPlainTextEdit>(bench.window, "Match report").toPlainText();
    }

private slots:
    void aDroppedRecordingIsVerifiedAndMatched() {
        LoggedGame game;
        game.jumpSpeed = 520;
        game.gravityUp = game.gravityDown = 1400;
        game.jump();
        Workbench bench("godot-template");
        bench.dropFile(bench.scratch.write("log.csv", csvOf(game.log)));
        QTRY_VERIFY(bench.labels().contains("too low on tick 5 "));
        QTRY_VERIFY_WITH_TIMEOUT(reportIn(bench).startsWith("Matched"), patience);
        QCOMPARE(bench.chart("Recorded height").plot().curves().size(), 2U);

        click(bench.window, "Apply");
        COMPARE_NEAR(bench.value("jump_speed"), 520, 0.52);
        COMPARE_NEAR(bench.value("gravity_down"), 1400, 1.4);
        QTRY_VERIFY(bench.labels().contains("log.csv: The preset replays"));
    }

    void anApproximateResultIsNotCalledAMatch() {
        LoggedGame game;
        game.jump();
        game.jumpSpeed = 440;
        game.jump();
        Workbench bench;
        bench.dropFile(bench.scratch.write("uneven.csv", csvOf(game.log)));
        QTRY_VERIFY_WITH_TIMEOUT(reportIn(bench).startsWith("No match, only approximate"),
                                 patience);
        QVERIFY(named<QAbstractButton>(bench.window, "Apply Nearest").isEnabled());
    }

    void newFromMyGameLeadsToAPlainMatchedPreset() {
        RandomGame game(0, false);
        game.dashTicks = 0;
        Workbench bench;
        const QString log = bench.scratch.write("hero.csv", csvOf(game.play(game.course())));
        bench.expectDialog([&](QDialog& dialog) {
            pick(dialog, "Engine", loggers().back().engine);
            click(dialog, "Copy Logger");
            bench.expectFileDialog(log);
            click(dialog, "Choose Recording…");
            type(dialog, "Tile size", "16", false);
            type(dialog, "Body width", "10", false);
            type(dialog, "Body height", "22", false);
            click(dialog, "Match");
        });
        bench.chooseMenu("New from My Game");
        QCOMPARE(QApplication::clipboard()->text(), loggers().back().text);
        QTRY_VERIFY_WITH_TIMEOUT(bench.labels().contains("hero.csv: The preset replays"), patience);

        const Preset& preset = bench.workspace().preset();
        QCOMPARE(preset.name, "hero");
        QVERIFY(preset.checks.empty() && preset.notes.isEmpty());
        QCOMPARE(preset.setup.tileSize, 16);
        QCOMPARE(bench.value("body_width"), 10);
        QCOMPARE(bench.value("body_height"), 22);
        QCOMPARE(bench.value("can_dash"), 0);
        COMPARE_NEAR(bench.value("run_speed"), game.topSpeed, 0.01);
        QVERIFY(bench.workspace().document().isModified());
    }
};

HANGTIME_SUITE(MatchWindowTest)

} // namespace hangtime::test

#include "match_window_test.moc"
