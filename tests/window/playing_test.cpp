#include "presets/files/tape_file.h"
#include "tests/support/setups.h"
#include "tests/window/workbench.h"

#ifdef HANGTIME_HAS_SDL2
#include <SDL.h>
#endif

namespace hangtime::test {

class PlayingTest : public QObject {
    Q_OBJECT

    static QSet<QString> movesIn(const Run& run) {
        QSet<QString> moves;
        for (std::size_t tick = 0; tick <= run.lastTick(); ++tick)
            moves.insert(QString::fromStdString(std::string(run.sample(tick).move)));
        return moves;
    }
    static Sample last(const Run& run) { return run.sample(run.lastTick()); }

private slots:
    void eachModeOpensOnADemonstrationOfItsMoves_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("tunnel") << "run jump fall";
        QTest::newRow("platformer") << "idle run crouch jump fall dash hang climb";
        QTest::newRow("parkour") << "idle run jump fall vault climb mantle";
    }
    void eachModeOpensOnADemonstrationOfItsMoves() {
        QFETCH(QString, moves);
        Workbench bench(QTest::currentDataTag());
        const QStringList expected = moves.split(' ');
        QCOMPARE(movesIn(bench.player().run()), QSet(expected.begin(), expected.end()));
        QVERIFY(bench.player().isDemonstration());
        QTRY_VERIFY(bench.player().time() > 0);

        const QImage early = bench.preview().grab().toImage();
        bench.player().seek(2);
        QVERIFY(bench.preview().grab().toImage() != early);
        bench.hold({Qt::Key_Right}, 10);
        QCOMPARE(tapeText(bench.player().run().tape()), "10 right\n");
    }

    void aHazardEndsTheTakeAndTheNextKeyStartsAnother() {
        Workbench bench;
        bench.chooseMenu("Use the pieces room");
        bench.player().hold(action::right);
        for (int frame = 0; frame < 600 && bench.player().isLive(); ++frame)
            bench.player().advance(1.0 / 60);
        bench.player().hold(action::none);
        const Run& run = bench.player().run();
        QVERIFY(run.sample(run.lastTick()).isDead() && !run.sample(run.lastTick() - 1).isDead());
        bench.hold({Qt::Key_Left}, 10);
        QCOMPARE(tapeText(bench.player().run().tape()), "10 left\n");
    }

    void theFrameRateOfDrawingChangesNothing() {
        const std::string expected =
            played(setupOf("platformer"), "30 right; 30 right jump; 30 right")->csv();
        for (const int frames : {30, 60, 144}) {
            Workbench bench;
            for (const Input held : {action::right, action::right | action::jump, action::right}) {
                bench.player().hold(held);
                for (int frame = 0; frame < frames / 2; ++frame)
                    bench.player().advance(1.0 / frames);
            }
            QCOMPARE(bench.player().run().csv(), expected);
        }
    }

    void aPressShorterThanATickIsNotLost() {
        Workbench bench;
        bench.hold({Qt::Key_Space}, 0);
        bench.hold({}, 2);
        QTest::keyPress(&bench.preview(), Qt::Key_X);
        bench.hold({}, 1);
        QTest::keyRelease(&bench.preview(), Qt::Key_X);
        bench.hold({Qt::Key_X}, 2);
        QCOMPARE(tapeText(bench.player().run().tape()), "1 jump\n1\n1 dash\n1\n1 dash\n");
    }

    void autoRepeatIsIgnoredAndLosingFocusLetsGo() {
        Workbench bench;
        QTest::keyPress(&bench.preview(), Qt::Key_Space);
        QKeyEvent repeat(QEvent::KeyRelease, Qt::Key_Space, {}, {}, true);
        QCoreApplication::sendEvent(&bench.preview(), &repeat);
        bench.hold({}, 3);
        bench.slider("Jump speed").setFocus();
        bench.hold({}, 2);
        QCOMPARE(tapeText(bench.player().run().tape()), "3 jump\n2\n");
    }

    void theTakeIsRunAgainWhenAValueChanges() {
        Workbench bench;
        click(bench.window, "Pin to compare");
        bench.hold({Qt::Key_Space}, 29);
        COMPARE_NEAR(last(bench.player().run()).position.y, 331.889, 1e-3);
        bench.player().setPlaying(false);
        pick(bench.window, "Order of a tick", "jump, gravity, move");
        COMPARE_NEAR(bench.player().run().sample(28).position.y, 309.556, 1e-3);
        COMPARE_NEAR(last(*bench.player().actors()[1].run).position.y, 331.889, 1e-3);
        COMPARE_NEAR(bench.chart("Height").plot().curves()[0].points[28].y(), 309.556, 1e-3);

        bench.dragSlider("Gravity up", 0.5);
        QVERIFY(bench.preview().hasFocus()); // the arrow keys are still the game's
    }

    void aPinKeepsTheDemonstrationsPresses() {
        Workbench bench;
        const Tape presses = bench.player().run().tape();
        click(bench.window, "Pin to compare");
        type(bench.window, "Jump speed", "900");
        QCOMPARE(bench.player().run().tape(), presses);
        QVERIFY(bench.player().actors()[1].run->finishTick());
        QVERIFY(!bench.player().run().finishTick());
    }

    void aSwapInMidPlayGoesOnFromWhereTheBodyIs() {
        Workbench bench("godot-template");
        click(bench.window, "Pin to compare");
        type(bench.window, "Run speed", "120");
        QTest::keyPress(&bench.preview(), Qt::Key_Right);
        bench.hold({}, 30);
        bench.chooseMenu("Swap with the Last Pin");
        bench.hold({}, 30);
        COMPARE_NEAR(last(bench.player().run()).position.x, 60 + 150, 1e-9);
        bench.player().seek(0);
        COMPARE_NEAR(bench.player().run().sample(30).position.x, 150, 1e-9);
    }

    void aRestartLeavesNothingOver() {
        Workbench bench;
        bench.hold({Qt::Key_X, Qt::Key_Right}, 3);
        bench.hold({Qt::Key_Space}, 1);
        bench.chooseMenu("Restart at the Spawn");
        bench.hold({Qt::Key_Left}, 20);
        QCOMPARE(bench.player().run().csv(), played(setupOf("platformer"), "20 left")->csv());
    }

    void oneCursorDrivesTheTimelineAndTheCharts() {
        Workbench bench;
        ChartView& chart = bench.chart("Height");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.plot().toPixel({3, 100}).toPoint());
        COMPARE_NEAR(bench.player().time(), 3, 0.05);
        QVERIFY(!bench.player().isPlaying());
        const int tick = bench.slider("Time cursor").value();
        bench.press(Qt::Key_Period);
        bench.press(Qt::Key_Period);
        bench.press(Qt::Key_Comma);
        COMPARE_NEAR(bench.player().time(), (tick + 1) / 60.0, 1e-9);

        pick(bench.window, "Playing speed", "¼");
        bench.player().setPlaying(true);
        bench.player().advance(0.2);
        COMPARE_NEAR(bench.player().time(), (tick + 4) / 60.0, 1e-9);
    }

    void playPausesOnceTheBodyRests() {
        Workbench bench;
        bench.hold({Qt::Key_Right}, 5);
        for (int frame = 0; frame < 90; ++frame)
            bench.hold({}, 1);
        QVERIFY(!bench.player().isPlaying());
    }

    void takesSaveAndLoadAsTapes() {
        Workbench bench;
        bench.hold({Qt::Key_D, Qt::Key_Z}, 12);
        bench.player().setPlaying(false);
        bench.expectFileDialog(bench.scratch.filePath("mine.tape"));
        bench.chooseMenu("Save Take");
        QCOMPARE(bench.scratch.read("mine.tape"), "12 right jump\n");

        bench.dropFile(bench.scratch.write("other.tape", "5 left\n"));
        QCOMPARE(tapeText(bench.player().run().tape()), "5 left\n");
        bench.dropFile(bench.scratch.write("bad.tape", "5 lefft\n"));
        VERIFY_CONTAINS(bench.messages(), "bad.tape: line 1");
        bench.dropFile(bench.scratch.write("long.tape", "99999 left\n"));
        VERIFY_CONTAINS(bench.messages(), "long.tape: the window plays takes of up to ten minutes");
        QCOMPARE(bench.player().run().lastTick(), 5U);
    }

#ifdef HANGTIME_HAS_SDL2
    void aGamepadPlays() {
        Workbench bench;
        bench.window.finishStarting();
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        QVERIFY2(device >= 0, SDL_GetError());
        QTRY_VERIFY_WITH_TIMEOUT(
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != nullptr,
            20000);
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
        QTRY_VERIFY(bench.player().isLive() &&
                    last(bench.player().run()).held == (action::right | action::jump));
        SDL_JoystickDetachVirtual(device);
        QTRY_COMPARE(last(bench.player().run()).held, action::none);
    }
#endif
};

HANGTIME_SUITE(PlayingTest)

} // namespace hangtime::test

#include "playing_test.moc"
