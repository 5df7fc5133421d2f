#include "core/model/numbers.h"
#include "presets/files/built_in.h"
#include "tests/support/setups.h"
#include "tests/window/workbench.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace hangtime::test {

class NumbersWindowTest : public QObject {
    Q_OBJECT

    static void openLinkedGame(Workbench& bench) {
        Preset game = builtInPreset("godot-template");
        game.name = "game";
        game.setup = linkedSetup();
        game.checks = {parseCheck(game.mode(), "jump_height_formula >= 40")};
        game.game = {bench.scratch.path(), {{"SPEED", {"player.gd", "SPEED", 130}}}};
        bench.workspace().add(std::make_unique<Document>(game));
    }

    static double number(Workbench& bench, std::string_view name) {
        const Setup& setup = bench.workspace().setup();
        return setup[setup.knobIndex(name)];
    }

    /// True if the game's numbers alone give every constant.
    static bool isTheGames(Workbench& bench) {
        Setup game = linkedSetup();
        setNumbers(game, bench.workspace().setup().numbers);
        return game.values == bench.workspace().setup().values;
    }

    static void rightClick(Workbench& bench, const QString& row, const QString& item) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, {}, {});
        QApplication::sendEvent(bench.window.findChild<QWidget*>(row), &event);
        const QPointer menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&](QAction* action) { return action->text().remove('&').startsWith(item); });
        QVERIFY2(found != actions.end(), qPrintable(item));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    }

private slots:
    void theSlidersAreTheGamesNumbers() {
        Workbench bench;
        openLinkedGame(bench);
        VERIFY_CONTAINS(bench.labels(), "= -JUMP_VELOCITY");
        QVERIFY(!bench.labels().contains("Coyote time"));
        QVERIFY(!bench.slider("Jump speed").isVisible());
        QVERIFY(!named<QLineEdit>(bench.window, "Jump speed").isEnabled());

        // v²/2g is 40 at -280, on a slider from -800 to 0.
        const TrackSlider& slider = bench.slider("JUMP_VELOCITY");
        QTRY_VERIFY(slider.stretches().size() == 2);
        COMPARE_NEAR(slider.stretches()[0].to, 520.0 / 800, 0.002);
        QVERIFY(slider.stretches()[0].problem.isEmpty());

        bench.dragSlider("JUMP_VELOCITY", 0.25);
        COMPARE_NEAR(bench.value("jump_speed"), 600, 10);
        QCOMPARE(bench.undoSteps(), 1);
        type(bench.window, "JUMP_VELOCITY", "300");
        VERIFY_CONTAINS(bench.status(), "outside its limits");
        type(bench.window, "SPEED", "130.5");
        VERIFY_CONTAINS(bench.status(), "not a whole number");
        click(bench.window, "Reset JUMP_VELOCITY");
        QCOMPARE(bench.value("jump_speed"), 300);

        bench.workspace().showPerTick(true);
        type(bench.window, "gravity", "1200");
        QCOMPARE(bench.value("gravity_down"), 1200);
        bench.chooseMenu("Reset All Constants");
        QCOMPARE(bench.workspace().setup().values, linkedSetup().values);
    }

    void aLockedConstantIsFoundUnlockedAndMarked() {
        Workbench bench;
        openLinkedGame(bench);
        type(bench.window, "Filter constants", "jump force", false);
        QVERIFY(bench.slider("JUMP_VELOCITY").isVisible() && !bench.slider("SPEED").isVisible());
        type(bench.window, "Filter constants", "coyote", false);
        QVERIFY(!named<QLineEdit>(bench.window, "Coyote time").isEnabled());
        click(bench.window, "Unlock Coyote time");
        type(bench.window, "Coyote time", "0.1");
        type(bench.window, "Filter constants", "", false);
        VERIFY_CONTAINS(bench.labels(), "Needs code: your game has 0 s");
        click(bench.window, "Lock Coyote time");
        QCOMPARE(bench.value("coyote_time"), 0);
        QVERIFY(!bench.labels().contains("Coyote time"));
    }

    void numbersAndFormulasAreMadeAndUnmade() {
        Workbench bench("godot-template");
        bench.expectDialog([](QDialog& dialog) {
            type(dialog, "Value", "-250", false);
            type(dialog, "Name", "2 fast");
            QVERIFY(dialog.isVisible());
            type(dialog, "Name", "jump.y");
        });
        bench.chooseMenu("Add a Number");
        bench.expectDialog([](QDialog& dialog) {
            type(dialog, "Formula", "jump.y");
            QVERIFY(dialog.isVisible());
            type(dialog, "Formula", "-2 * jump.y");
        });
        rightClick(bench, "jump_speed", "Formula");
        QCOMPARE(bench.value("jump_speed"), 500);

        bench.expectDialog([](QDialog& dialog) { type(dialog, "Name", "JUMP"); });
        rightClick(bench, "number jump.y", "Edit");
        VERIFY_CONTAINS(bench.labels(), "= -2 * JUMP");
        type(bench.window, "JUMP", "-100");
        rightClick(bench, "number JUMP", "Remove");
        QCOMPARE(bench.value("jump_speed"), 200);
        QVERIFY(bench.slider("Jump speed").isVisible());
        QCOMPARE(bench.undoSteps(), 5);
        bench.workspace().document().history().undo();
        QVERIFY(bench.slider("JUMP").isVisible());
    }

    void aLinkGoesWithItsNumber() {
        Workbench bench;
        openLinkedGame(bench);
        bench.expectDialog([](QDialog& dialog) { type(dialog, "Name", "run"); });
        rightClick(bench, "number SPEED", "Edit");
        QCOMPARE(bench.workspace().preset().game->links.at("run").name, "SPEED");
        type(bench.window, "run", "200");
        rightClick(bench, "number run", "Remove");
        QCOMPARE(bench.value("run_speed"), 130);
        QVERIFY(bench.workspace().preset().game->links.empty());
    }

    void everyAnswerIsOneThatTheGameCanHave() {
        Workbench bench;
        openLinkedGame(bench);
        ChartView& arcs = bench.chart("Jump arcs");
        const QPointF apex = arcs.handles()[0];
        drag(arcs, arcs.plot().toPixel(apex), arcs.plot().toPixel({apex.x(), 30}));
        COMPARE_NEAR(bench.workspace().measurements()[outcome::jumpHeight], 30, 1);
        QVERIFY(isTheGames(bench));

        bench.showTab("Solve");
        type(bench.window, "Wanted outcomes", "120 high");
        QTRY_COMPARE(bench.undoSteps(), 2);
        COMPARE_NEAR(bench.workspace().measurements()[outcome::jumpHeight], 120, 0.012);
        QVERIFY(isTheGames(bench));

        bench.showTab("Sweep");
        QCOMPARE(named<QComboBox>(bench.window, "Across").count(), 3);
        QCOMPARE(named<QComboBox>(bench.window, "Across").currentText(), "JUMP_VELOCITY");
        QCOMPARE(named<QComboBox>(bench.window, "Up").currentText(), "gravity");
        ChartView& map = bench.chart("Sweep");
        QTRY_VERIFY_WITH_TIMEOUT(map.veil().isEmpty(), 60000);
        const double speed = number(bench, "JUMP_VELOCITY") * 1.2;
        QTest::mouseClick(&map, Qt::LeftButton, {},
                          map.plot().toPixel({speed, number(bench, "gravity")}).toPoint());
        COMPARE_NEAR(number(bench, "JUMP_VELOCITY"), speed, 10);
        QVERIFY(isTheGames(bench));
    }

    void pinsHoldNumbers() {
        Workbench bench;
        openLinkedGame(bench);
        bench.workspace().pin(bench.workspace().preset());
        type(bench.window, "JUMP_VELOCITY", "-450");
        VERIFY_CONTAINS(bench.tableRow("Outcomes", "JUMP_VELOCITY"), "-450");
        bench.workspace().swapWithPin();
        QCOMPARE(number(bench, "JUMP_VELOCITY"), -300);
        bench.workspace().swapWithPin();
        QCOMPARE(bench.value("jump_speed"), 450);

        bench.workspace().pin(builtInPreset("platformer"));
        bench.workspace().swapWithPin();
        VERIFY_CONTAINS(bench.status(), "the game's numbers cannot give");
        QCOMPARE(bench.value("jump_speed"), 450);
    }
};

HANGTIME_SUITE(NumbersWindowTest)

} // namespace hangtime::test

#include "numbers_window_test.moc"
