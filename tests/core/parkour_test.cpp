// The two parkour runners: their race, and each move by itself.
#include "core/modes/controller_run.h"
#include "core/modes/parkour/traits.h"
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class ParkourTest : public QObject {
    Q_OBJECT

    static Playthrough race(const char* preset) {
        const Setup setup = setupOf(preset);
        return Playthrough(*setup.mode->trace(setup, setup.mode->scenarioIndex(demoScenario)));
    }

    /// A wall whose face is at x = 5.
    static Setup beforeWall(const char* preset, double height, double thickness,
                            const QString& changes = {}, std::vector<Rect> others = {}) {
        others.insert(others.end(), {wideGround, {5, 0, 5 + thickness, height}});
        return among(setupOf(preset, changes), others);
    }

private slots:
    void theRaceHasOneLatePressAndOneEarly() {
        const Playthrough take = race("parkour");
        QCOMPARE(take.moves(), "idle run vault run fall jump fall run jump climb mantle run idle");
        const Ticks presses = take.presses(action::jump);
        QCOMPARE(presses.size(), 2);
        const int lastGrounded = take.starts("fall").value(0) - 1;
        const int pressed = presses[0] - 1; // a tick reads its input as it begins
        COMPARE_NEAR((pressed - lastGrounded) / 120.0, 0.09, 0.5 / 120);

        const int touchdown = take.landings().value(1);
        QVERIFY(presses[1] < touchdown);
        QCOMPARE(take.jumps(), (Ticks{presses[0], touchdown + 1}));
    }

    void theStiffRunnerMissesTheLatePress() {
        const Playthrough take = race("parkour-stiff");
        QCOMPARE(take.presses(action::jump).size(), 2);
        QVERIFY(!take[take.presses(action::jump).value(0)].grounded);
        VERIFY_CONTAINS(take.moves(), "idle run idle vault run fall land run");
        VERIFY_CONTAINS(take.moves(), "climb mantle run");
    }

    void momentumAcceleratesAndStatesSnap() {
        QCOMPARE(Playthrough(onFlat("parkour"), "30 right").last().velocity.x, 16 * 0.25);
        QCOMPARE(Playthrough(onFlat("parkour"), "30 right jump").last().velocity.x, 4 * 0.25);
        const Playthrough stiff(onFlat("parkour-stiff"), "1 right; 1; 1 right jump");
        QCOMPARE(stiff[1].velocity.x, 7);
        QCOMPARE(stiff[2].velocity.x, 0);
        QCOMPARE(stiff[3].velocity.x, 4.5);
    }

    void aVaultStartsWithinReachAndKeepsMostOfTheSpeed() {
        const Playthrough take(beforeWall("parkour", 0.9, 0.5), "200 right");
        QCOMPARE(take.moves(), "idle run vault run");
        const int start = take.starts("vault").value(0);
        const double gap = 5 - 0.25 - take[start - 1].position.x;
        QVERIFY(gap <= 0.9 && gap > 0.9 - 7.0 / 120);
        QCOMPARE(take[start + take.ticksIn("vault") - 1].velocity.x, 7 * 0.95);
        QCOMPARE(take.apex(), 0.9);
        QCOMPARE(take.last().position.y, 0);
    }

    void aStiffVaultStopsAtTheWallAndTakesAFixedTime() {
        for (const double height : {0.2, 1.0}) {
            const Playthrough take(beforeWall("parkour-stiff", height, 0.5), "200 right");
            QCOMPARE(take.moves(), "idle run idle vault run");
            QCOMPARE(take[take.starts("vault").value(0) - 1].position.x, 5 - 0.25);
            QCOMPARE(take.ticksIn("vault"), 84);
        }
    }

    void aVaultEndsOnTopOfAThickWall() {
        QCOMPARE(Playthrough(beforeWall("parkour", 0.9, 50), "200 right").last().position.y, 0.9);
    }

    void aMoveWithoutRoomIsNotStarted() {
        for (const char* preset : {"parkour", "parkour-stiff"}) {
            for (const double height : {1.0, 2.0}) {
                const Rect beam = {5, height + 0.3, 5.5, height + 0.5};
                const Playthrough take(
                    beforeWall(preset, height, 0.5, "climb_max_height=2.2", {beam}), "300 right");
                QCOMPARE(take.moves(), "idle run idle");
                QCOMPARE(take.last().position, (Vec2{4.75, 0}));
            }
        }
    }

    void eachWallHeightGetsOneMove() {
        for (const char* preset : {"parkour", "parkour-stiff"}) {
            for (const int boundary : {11, 5, 20}) { // in tenths of a metre, as `height` is
                for (int height = 1; height <= 31; ++height) {
                    const QString changes = QString("vault_max_height=%1").arg(boundary / 10.0);
                    const Playthrough take(beforeWall(preset, height / 10.0, 50, changes),
                                           "400 right");
                    QCOMPARE(take.starts("vault").size(), height < boundary ? 1 : 0);
                    QCOMPARE(take.starts("mantle").size(),
                             height >= boundary && height <= 30 ? 1 : 0);
                    QCOMPARE(take.last().position.y, height <= 30 ? height / 10.0 : 0);
                }
            }
        }
    }

    void aClimbStartsOnContactAndEndsInAMantle_data() {
        QTest::addColumn<QByteArray>("preset");
        QTest::addColumn<double>("climbSpeed");
        QTest::addColumn<int>("mantleTicks");
        QTest::newRow("momentum") << QByteArray("parkour") << 7 * 0.85 << 36;
        QTest::newRow("stiff") << QByteArray("parkour-stiff") << 1.6 << 48;
    }

    void aClimbStartsOnContactAndEndsInAMantle() {
        QFETCH(QByteArray, preset);
        const Playthrough take(beforeWall(preset, 2.8, 50), "300 right");
        QCOMPARE(take.moves(), "idle run climb mantle run");
        const int contact = take.starts("climb").value(0);
        QCOMPARE(take[contact - 1].velocity.x, 7);
        QCOMPARE(take[contact].position, (Vec2{4.75, 0}));
        QTEST(take[contact + 1].velocity.y, "climbSpeed");
        QTEST(take.ticksIn("mantle"), "mantleTicks");
    }

    void landingOnTheTickOfContactKeepsTheMomentum() {
        const QString tape = "60 right; 120 right jump";
        const Playthrough free(onFlat("parkour"), tape);
        const int landing = free.landings().value(0);
        const double face = free[landing].position.x + 0.25 - 0.01;
        // Too high to climb until the feet are nearly down.
        const Playthrough take(among(setupOf("parkour"), {wideGround, {face, 0, 50, 3}}), tape);
        QCOMPARE(take.starts("climb"), Ticks{landing});
        QCOMPARE(take[landing].velocity.y, 7 * 0.85);
    }

    void downLetsGoOfAWallThatIsStillHeld() {
        const Playthrough take(beforeWall("parkour-stiff", 3, 50), "140 right; 120 right down");
        QCOMPARE(take.moves(), "idle run climb fall land idle");
    }

    void aLandingCrouchesInProportionToItsSpeed() {
        for (const double height : {0.5, 2.4, 8.0}) {
            const auto run = played(onFlat("parkour", "air_accel=1e6", {0, height}), "200 right");
            const auto landing = static_cast<std::size_t>(Playthrough(*run).landings().value(0));
            const auto& state = static_cast<ControllerRun<parkour::Traits>&>(*run).state(landing);
            COMPARE_NEAR(state.impactSpeed, std::sqrt(2 * 22 * height), 22.0 / 120);
            QCOMPARE(state.crouch, 0.3 * state.impactSpeed / 10.3);
            QCOMPARE(state.velocity.x, 7 * (1 - 0.03 * state.impactSpeed / 10.3));
        }
    }

    void theStiffRunnerPausesAfterEveryLanding() {
        for (const double height : {0.01, 8.0}) {
            const Playthrough take(onFlat("parkour-stiff", "", {0, height}), "200 right");
            const int landing = take.landings().value(0);
            QCOMPARE(take[landing + 30].position, take[landing].position);
            QCOMPARE(take[landing + 31].velocity.x, 7);
        }
    }
};

HANGTIME_SUITE(ParkourTest)

} // namespace hangtime::test

#include "parkour_test.moc"
