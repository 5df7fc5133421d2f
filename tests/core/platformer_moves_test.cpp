// The platformer's dash, crouch, ledges and walls.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PlatformerMovesTest : public QObject {
    Q_OBJECT

    static constexpr Rect ledge = {24, -1e4, 500, 0};

    /// In the air against the face of a ledge, with the feet just below its top.
    static Setup besideLedge(const QString& changes = {}, std::vector<Rect> others = {}) {
        others.push_back(ledge);
        return among(setupOf("platformer", changes), others, {0, -1});
    }

    static Setup besideWall(const QString& changes) {
        return among(setupOf("platformer", changes), {{24, -1e4, 500, 1e4}});
    }

private slots:
    void aDashIsLevelAndLastsTenTicks() {
        const Playthrough take(onFlat("platformer"), "5 jump; 1 right jump dash; 12 left jump");
        QCOMPARE(take.ticksIn("dash"), 10);
        QCOMPARE(take[15].position.y, take[5].position.y);
        COMPARE_NEAR(take[15].position.x, 1150 * 10 / 60.0, 1e-9);
        QCOMPARE(take[16].velocity.y, -4200.0 / 60);
    }

    void aDashGoesTheWayTheBodyFaces() {
        QCOMPARE(Playthrough(onFlat("platformer"), "1 left; 9; 1 dash").last().velocity.x, -1150);
    }

    void aWallStopsADash() {
        const Playthrough take(among(setupOf("platformer"), {wideGround, {99, 0, 100, 500}}),
                               "1 right dash; 10");
        QCOMPARE(take.last().position.x, 75);
        QCOMPARE(take.last().move, "idle");
    }

    void dashes_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<double>("height");
        QTest::addColumn<QString>("tape");
        QTest::addColumn<Ticks>("starts");
        const auto row = [](const char* name, const char* changes, double height, const char* tape,
                            const Ticks& starts) {
            QTest::newRow(name) << changes << height << tape << starts;
        };
        const char* const thrice = "1 right dash; 39; 1 dash; 39; 1 dash";
        row("on the cooldown's 21st tick", "", 0, "1 right dash; 29; 5 dash", {1});
        row("just after the cooldown", "", 0, "1 right dash; 30; 5 dash", {1, 32});
        row("held", "", 0, "99 right dash", {1});
        row("switched off", "can_dash=false", 0, thrice, {});
        row("no air dash, on the ground", "air_dashes=0", 0, thrice, {1, 41, 81});
        row("no air dash", "air_dashes=0", 9000, thrice, {});
        row("one air dash", "", 9000, thrice, {1});
        row("two air dashes", "air_dashes=2", 9000, thrice, {1, 41});
        row("refilled on landing", "", 50, "1 right dash; 39; 5 jump; 1 dash", {1, 46});
    }

    void dashes() {
        QFETCH(QString, changes);
        QFETCH(double, height);
        QFETCH(QString, tape);
        QTEST(Playthrough(onFlat("platformer", changes, {0, height}), tape).starts("dash"),
              "starts");
    }

    void aCrouchedBodyCannotStandUnderALowCeiling() {
        const std::vector<Rect> passage = {wideGround, {100, 60, 300, 500}};
        const Setup setup = among(setupOf("platformer"), passage);
        QCOMPARE(Playthrough(setup, "60 right").last().position.x, 76);
        QCOMPARE(Playthrough(setup, "40 right down; 30").last().move, "crouch");

        const Playthrough through(setup, "40 right down; 90 right");
        QCOMPARE(through.moves(), "idle crouch run");
        COMPARE_NEAR(through[through.starts("run").value(0) - 1].position.x, 324 + 1.9, 1.9);

        const Setup upright = among(setupOf("platformer", "can_crouch=false"), passage);
        QCOMPARE(Playthrough(upright, "60 right down").last().position.x, 76);
    }

    void ledges_data() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("tape");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* changes, const char* tape, const char* moves) {
            QTest::addRow("%s: %s", changes, tape) << changes << tape << moves;
        };
        row("", "30 right; 60", "fall hang");
        row("air_accel=0", "30 right", "fall hang");
        row("", "30", "fall");
        row("", "30 right down", "fall");
        row("can_grab_ledge=false", "30 right", "fall");
        row("", "30 right; 1 up; 30", "fall hang climb idle");
        row("", "30 right; 40 jump", "fall hang climb idle");
        row("", "30 right; 1 down; 30 right", "fall hang fall");
        row("", "30 right; 5 left", "fall hang fall");
    }

    void ledges() {
        QFETCH(QString, changes);
        QFETCH(QString, tape);
        QTEST(Playthrough(besideLedge(changes), tape).moves(), "moves");
    }

    void aClimbTakesItsTimeFromTheHangToTheTop() {
        const Playthrough take(besideLedge(), "30 right; 1 up; 30");
        QCOMPARE(take[30].position, (Vec2{0, -96}));
        QCOMPARE(take.ticksIn("climb"), 18);
        QCOMPARE(take.last().position, (Vec2{48, 0}));
    }

    void aClimbNeedsRoom() {
        QCOMPARE(Playthrough(besideLedge("", {{30, 95, 99, 200}}), "30 right; 30 up").moves(),
                 "fall hang");
        QCOMPARE(
            Playthrough(besideLedge("", {{30, 96, 99, 200}}), "30 right; 30 up").last().position.y,
            0);
    }

    void aSeamInAWallIsNoLedge() {
        QCOMPARE(Playthrough(besideLedge("", {{24, 0, 99, 500}}), "30 right").moves(), "fall");
    }

    void aFastFallCatchesALedgeFromEveryOffset() {
        for (const char* changes : {"", "ledge_reach=0", "integrator=gravity_first"}) {
            for (int offset = 0; offset < 25; ++offset) {
                const Setup setup =
                    among(setupOf("platformer", changes), {ledge}, {0, 1000.0 + offset});
                const Playthrough fall(setup, "90");
                int below = 0;
                while (fall[below].position.y >= 0)
                    ++below;
                QCOMPARE(fall[below].velocity.y, -25 * 60);
                const Playthrough take(setup, QString("%1; 10 right").arg(below));
                QCOMPARE(take.last().position, (Vec2{0, -96}));
            }
        }
    }

    void aWallSlideLastsWhileTheWallIsHeld() {
        const Playthrough take(besideWall("can_wall_slide=true"), "30 right; 3");
        QCOMPARE(take.moves(), "fall wall_slide fall");
        COMPARE_NEAR(take[30].position.y - take[29].position.y, -300.0 / 60, 1e-9);
        QVERIFY(take.last().velocity.y < -400);
        QCOMPARE(Playthrough(besideWall(""), "30 right").last().velocity.y, -1500);
    }

    void driftingIntoAWallWhileHoldingAwayIsNoSlide() {
        const Setup setup =
            among(setupOf("platformer", "can_wall_slide=true"), {{150, -1e4, 500, 1e4}});
        const Playthrough take(setup, "20 right; 20 left");
        double furthest = 0;
        for (int tick = 0; tick <= take.lastTick(); ++tick)
            furthest = std::max(furthest, take[tick].position.x);
        QCOMPARE(furthest, 150 - 24);
        QCOMPARE(take.moves(), "fall");
    }

    void aWallJumpKicksAwayAndLocksSteering() {
        const Playthrough take(besideWall("can_wall_jump=true wall_jump_push=460"),
                               "5 right; 12 right jump");
        QCOMPARE(take.jumps(), Ticks{6});
        QCOMPARE(take[6].velocity.y, 1150 - 2800.0 / 60);
        QCOMPARE(take[6].velocity.x, -460);
        QCOMPARE(take[15].velocity.x, -460);
        QCOMPARE(take[16].velocity.x, -460 + 2600.0 / 60);
        QCOMPARE(Playthrough(besideWall(""), "5 right; 12 right jump").jumps(), Ticks{});
    }

    void aWallJumpLeavesTheAirJump() {
        const Playthrough take(besideWall("can_wall_jump=true air_jumps=1"),
                               "1 right; 5 jump; 1; 5 jump; 1; 5 jump");
        QCOMPARE(take.jumps(), (Ticks{2, 8}));
    }
};

HANGTIME_SUITE(PlatformerMovesTest)

} // namespace hangtime::test

#include "platformer_moves_test.moc"
