#include "tests/window/workbench.h"
#include "widgets/controls/number_field.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace hangtime::test {

class TuningTest : public QObject {
    Q_OBJECT

    static double peakOf(const Curve& curve) {
        return std::max_element(curve.points.begin(), curve.points.end(),
                                [](QPointF a, QPointF b) { return a.y() < b.y(); })
            ->y();
    }

private slots:
    void aDragBendsTheArcAgainstAPinAndIsOneUndoStep() {
        Workbench bench;
        bench.press(Qt::Key_P, Qt::ControlModifier);
        bench.dragSlider("Jump speed", 0.6);
        const double speed = bench.value("jump_speed");
        COMPARE_NEAR(speed, 1800, 20);
        QCOMPARE(bench.undoSteps(), 1);

        const Curves curves = bench.chart("Jump arcs").plot().curves();
        QCOMPARE(curves.size(), 4U); // a full jump and a tap each
        COMPARE_NEAR(peakOf(curves[0]), speed * speed / (2 * 2800) + speed / 120, 0.2);
        COMPARE_NEAR(peakOf(curves[2]), 331.889, 1e-3);
        const long gain = std::lround(100 * (peakOf(curves[0]) / 331.889 - 1));
        VERIFY_CONTAINS(bench.tableRow("Outcomes", "Jump height"),
                        QString("| 331.9 | +%1%").arg(gain));
        VERIFY_CONTAINS(bench.tableRow("Outcomes", "Jump speed"), "| 1340 | +3");
        QVERIFY(bench.tableRow("Outcomes", "Gravity up").isEmpty());

        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.value("jump_speed"), 1340);
        QVERIFY(!bench.window.isWindowModified());
        bench.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(bench.value("jump_speed"), speed);
        click(bench.window, "Reset Jump speed");
        QCOMPARE(bench.value("jump_speed"), 1340);
    }

    void typedNumbers_data() {
        QTest::addColumn<double>("expected");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("0.002") << 0.002 << "";
        QTest::newRow("30000") << 30000.0 << "";
        QTest::newRow("30 000") << 30000.0 << "";
        QTest::newRow("1,5") << 1.5 << "";
        QTest::newRow("0,012") << 0.012 << "";
        QTest::newRow("30,000") << 2800.0 << "could be 30000 or 30.000";
        QTest::newRow("-5") << 2800.0 << "gravity_up: -5 is outside its limits";
        QTest::newRow("inf") << 2800.0 << "not a finite number";
    }
    void typedNumbers() {
        QFETCH(double, expected);
        QFETCH(QString, complaint);
        Workbench bench;
        type(bench.window, "Gravity up", QTest::currentDataTag());
        QCOMPARE(bench.value("gravity_up"), expected);
        QCOMPARE(bench.undoSteps(), complaint.isEmpty() ? 1 : 0);
        VERIFY_CONTAINS(bench.status(), complaint);
        QCOMPARE(named<NumberField>(bench.window, "Gravity up").text().toDouble(), expected);

        // The slider now suits the value's scale.
        const TrackSlider& slider = bench.slider("Gravity up");
        QVERIFY(slider.value() > slider.maximum() / 5 && slider.value() < slider.maximum() * 4 / 5);
        bench.press(Qt::Key_Z, Qt::ControlModifier); // the field still has the keyboard
        QCOMPARE(bench.value("gravity_up"), 2800);
    }

    void unusedAndFilteredConstantsAreHidden() {
        Workbench bench;
        QVERIFY(!bench.labels().contains("Sustain time"));
        pick(bench.window, "On release", "sustain");
        VERIFY_CONTAINS(bench.labels(), "Sustain time");
        VERIFY_CONTAINS(bench.labels(), "12 ticks");
        QVERIFY(!bench.slider("Jump cut").isVisible());

        type(bench.window, "Filter constants", "body wid");
        QVERIFY(bench.slider("Body width").isVisible());
        QVERIFY(!bench.slider("Jump speed").isVisible());
    }

    void aRareConstantShowsOnceSearchedForOrUsed() {
        Workbench bench;
        const auto isShown = [&] { return bench.labels().contains("Vertical drag"); };
        QVERIFY(!isShown());
        type(bench.window, "Filter constants", "air resistance");
        type(bench.window, "Vertical drag", "0.5");
        type(bench.window, "Filter constants", "");
        QVERIFY(isShown());
        bench.dragSlider("Vertical drag", 0);
        QCOMPARE(bench.value("vertical_drag"), 0);
        QVERIFY(isShown());
        bench.workspace().openBuiltIn("godot-template");
        QVERIFY(!isShown());
    }

    void theFilterFindsAMoveThatIsOffAndItsSwitch() {
        Workbench bench("godot-template");
        type(bench.window, "Filter constants", "Double-Jump");
        VERIFY_CONTAINS(bench.labels(), "Needs Air jumps above 0");
        QVERIFY(!bench.slider("Air jump strength").isVisible());
        QTest::keyClick(bench.window.focusWidget(), Qt::Key_Up); // Enter went to the switch
        QCOMPARE(bench.value("air_jumps"), 1);
        QVERIFY(bench.slider("Air jump strength").isVisible());

        type(bench.window, "Filter constants", "wall coyote");
        VERIFY_CONTAINS(bench.labels(), "Needs Wall jump on");
        QTest::keyClick(bench.window.focusWidget(), Qt::Key_Space);
        type(bench.window, "Wall coyote time", "0.2");
        QCOMPARE(bench.value("wall_coyote_time"), 0.2);

        type(bench.window, "Filter constants", "low jump multiplier");
        VERIFY_CONTAINS(bench.labels(), "Needs On release: gravity");
        QVERIFY(named<QComboBox>(bench.window, "On release").isVisible());
    }

    void outcomesAndKeysFollowTheMovesThatAreOn() {
        Workbench bench("godot-template");
        const auto keys = [&] { return bench.preview().accessibleDescription(); };
        const auto hasRow = [&](const char* name) {
            return !bench.tableRow("Outcomes", name).isEmpty();
        };
        QCOMPARE(keys(), "← → run, Space jump, R restart, Q swap");
        QVERIFY(!hasRow("Dash distance") && !hasRow("Double jump height"));

        type(bench.window, "Air jumps", "1");
        VERIFY_CONTAINS(bench.tableRow("Outcomes", "Double jump height"), "170");
        type(bench.window, "Filter constants", "dodge");
        QTest::keyClick(bench.window.focusWidget(), Qt::Key_Space);
        VERIFY_CONTAINS(keys(), "X dash");
        QVERIFY(hasRow("Dash distance"));

        bench.workspace().edit({}, [](Preset& preset) {
            Level level = preset.setup.stage->level;
            preset.setLevel(level.add(PieceKind::Ladder, {{0, 0, 32, 96}}),
                            {LevelSource::Kind::InPreset});
        });
        VERIFY_CONTAINS(keys(), "↑ climb");
    }

    void eachGroupIsListedOnce() {
        Workbench bench;
        type(bench.window, "Filter constants", "engine");
        const auto isEngineHeading = [](const QAbstractButton* button) {
            return button->isVisible() && button->text() == "Engine";
        };
        QCOMPARE(
            std::ranges::count_if(bench.window.findChildren<QAbstractButton*>(), isEngineHeading),
            1);
    }

    void theOrderOfATickIsShownAsCode() {
        Workbench bench;
        pick(bench.window, "Order of a tick", "gravity, jump, move");
        VERIFY_CONTAINS(bench.labels(),
                        "vy -= gravity * dt\nif jump: vy = jump_speed\ny += vy * dt");
        pick(bench.window, "Order of a tick", "jump, move, gravity");
        VERIFY_CONTAINS(bench.labels(),
                        "if jump: vy = jump_speed\ny += vy * dt\nvy -= gravity * dt");
        QCOMPARE(bench.value("integrator"), 0);
    }

    void anEngineSetsTheTickRateAndIntegrator() {
        Workbench bench;
        pick(bench.window, "Engine", "Unity");
        QCOMPARE(bench.value("tick_rate"), 50);
        QCOMPARE(named<QComboBox>(bench.window, "Order of a tick").currentText(),
                 "jump, gravity, move");
        type(bench.window, "Tick rate", "90");
        QCOMPARE(named<QComboBox>(bench.window, "Engine").currentText(), "Custom");
    }

    void valuesCanBePerTickAndOutcomesInTiles() {
        Workbench bench;
        bench.chooseMenu("Values per Tick");
        bench.chooseMenu("Outcomes in Tiles");
        QCOMPARE(bench.tableRow("Outcomes", "Jump height"), "Jump height | 5.186 tiles");
        QCOMPARE(bench.tableRow("Outcomes", "Air time"), "Air time | 54 ticks");
        type(bench.window, "Gravity up", "0.5");
        QCOMPARE(bench.value("gravity_up"), 0.5 * 60 * 60);
        bench.chooseMenu("Values per Tick");
        bench.chooseMenu("Outcomes in Tiles");
    }

    void rescalingKeepsTheFeelAndTheChecks() {
        Workbench bench;
        bench.expectDialog([](QDialog& dialog) {
            click(dialog, "Scale every length with the tile size, so that it feels the same");
            type(dialog, "Tile size", "8");
            dialog.accept();
        });
        bench.chooseMenu("Name, Units and Scale");
        QCOMPARE(bench.value("jump_speed"), 1340.0 / 8);
        QCOMPARE(bench.tableRow("Outcomes", "Air time"), "Air time | 0.9 s");
        QCOMPARE(bench.tableRow("Checks", "A jump clears"), "A jump clears 4 tiles | +9.49 px ✓");
        QVERIFY(bench.player().run().finishTick()); // the room has followed
        type(bench.window, "Jump speed", "99");
        click(bench.window, "Reset Jump speed");
        QCOMPARE(bench.value("jump_speed"), 1340.0 / 8);
    }

    void switchingModeOrPresetLosesNothing() {
        Workbench bench;
        type(bench.window, "Jump speed", "1500");
        click(bench.window, "Pin to compare");
        pick(bench.window, "Preset", "precision");
        VERIFY_CONTAINS(bench.tableRow("Outcomes", "Jump speed"),
                        "105 px/s | 187.5"); // on 8 px tiles
        click(bench.window, "Parkour");
        VERIFY_CONTAINS(bench.labels(), "A: parkour-stiff");
        click(bench.window, "Platformer");
        pick(bench.window, "Preset", "platformer");
        QCOMPARE(bench.value("jump_speed"), 1500);
        QCOMPARE(bench.undoSteps(), 1);
        QCOMPARE(bench.workspace().pins().size(), 1U);
    }

    void thereAreAtMostSixPins() {
        Workbench bench;
        for (int pin = 0; pin < 7; ++pin)
            click(bench.window, "Pin to compare");
        VERIFY_CONTAINS(bench.messages(), "six pins");
        QCOMPARE(bench.player().actors().size(), 7U);
        click(bench.window, "Remove pin B");
        QCOMPARE(bench.player().actors()[2].series, 3); // C keeps its colour
    }

    void undoingASwapGivesThePinItsValuesBack() {
        Workbench bench;
        click(bench.window, "Pin to compare");
        type(bench.window, "Jump speed", "1500");
        click(bench.window, "Swap the current values with pin A");
        QCOMPARE(bench.value("jump_speed"), 1340);
        QCOMPARE(bench.workspace().pins()[0].setup.get("jump_speed"), 1500);
        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.value("jump_speed"), 1500);
        QCOMPARE(bench.workspace().pins()[0].setup.get("jump_speed"), 1340);
    }

    void aJumpThatNeverLandsShowsNoValue() {
        Workbench bench;
        type(bench.window, "Gravity up", "0");
        QCOMPARE(bench.tableRow("Outcomes", "Air time"), "Air time | no value");
        QVERIFY(!bench.window.grab().isNull());
    }

    void everyControlHasAnAccessibleName() {
        Workbench bench;
        int controls = 0;
        for (const QWidget* widget : bench.window.findChildren<QWidget*>()) {
            const bool internal =
                widget->window() != &bench.window || widget->objectName().startsWith("qt_") ||
                widget->focusProxy() != nullptr || widget->parent()->inherits("QTabBar");
            if (internal || (widget->focusPolicy() & Qt::TabFocus) == 0)
                continue;
            ++controls;
            QVERIFY2(!widget->accessibleName().isEmpty() ||
                         (widget->inherits("QAbstractButton") &&
                          !widget->property("text").toString().isEmpty()),
                     widget->metaObject()->className());
        }
        QVERIFY(controls > 50);
    }

    void itFitsASmallScreen() {
        const Workbench bench;
        QVERIFY(bench.window.minimumSizeHint().width() <= 1366);
        QVERIFY(bench.window.minimumSizeHint().height() <= 700);
    }
};

HANGTIME_SUITE(TuningTest)

} // namespace hangtime::test

#include "tuning_test.moc"
