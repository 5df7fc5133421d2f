// Coyote time and the jump buffer, to the tick.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class JumpWindowsTest : public QObject {
    Q_OBJECT

    static void addWindowColumns() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<int>("window");
    }

    static void window(const char* preset, const char* changes, int ticks) {
        QTest::addRow("%s %s", preset, changes) << preset << changes << ticks;
    }

private slots:
    void coyoteTimeAcceptsExactlyItsTicks_data() {
        addWindowColumns();
        window("platformer", "", 6);
        window("platformer", "tick_rate=30", 3);
        window("platformer", "tick_rate=144", 14);
        window("platformer", "integrator=gravity_first", 6);
        window("platformer", "coyote_time=0.11", 7);
        window("platformer", "coyote_time=0", 0);
        window("parkour", "", 14);
        window("parkour", "coyote_time=0", 0);
        window("parkour-stiff", "", 0);
    }

    void coyoteTimeAcceptsExactlyItsTicks() {
        QFETCH(QString, preset);
        QFETCH(QString, changes);
        QFETCH(int, window);
        const Setup cliff = among(setupOf(preset, changes), {groundUpTo(1)});
        const int leaves = Playthrough(cliff, "200 right").starts("fall").value(0);
        for (int late = 0; late <= window + 1; ++late) {
            const Playthrough take(cliff, QString("%1 right; 5 right jump").arg(leaves + late - 1));
            QCOMPARE(take.jumps(), late <= window ? Ticks{leaves + late} : Ticks{});
        }
    }

    void theBufferAcceptsExactlyItsTicks_data() {
        addWindowColumns();
        window("platformer", "", 7);
        window("platformer", "tick_rate=30", 4);
        window("platformer", "tick_rate=144", 17);
        window("platformer", "jump_buffer=0", 0);
        window("parkour", "", 18);
        window("parkour", "jump_buffer=0", 0);
        window("parkour-stiff", "landing_pause=0", 0);
    }

    void theBufferAcceptsExactlyItsTicks() {
        QFETCH(QString, preset);
        QFETCH(QString, changes);
        QFETCH(int, window);
        const Setup drop = onFlat(preset, changes, {0, 5 * setupOf(preset).tileSize});
        const int standing = Playthrough(drop, "200").landings().value(0) + 1;
        for (int early = 0; early <= window + 1; ++early) {
            const Playthrough take(drop, QString("%1; 30 jump").arg(standing - early - 1));
            QCOMPARE(take.jumps(), early <= window ? Ticks{standing} : Ticks{});
        }
    }

    void aJumpUsesUpCoyoteTime() {
        for (const char* preset : {"platformer", "parkour", "parkour-stiff", "tunnel"})
            QCOMPARE(Playthrough(onFlat(preset), "1 jump; 1; 150 jump").jumps(), Ticks{1});
    }

    void aJumpUsesUpTheBuffer() {
        for (const char* preset : {"platformer", "parkour"})
            QCOMPARE(Playthrough(onFlat(preset, "jump_buffer=5"), "1 jump; 200").jumps(), Ticks{1});
    }

    void aCoyoteJumpLeavesTheAirJump() {
        const Setup cliff = among(setupOf("platformer", "air_jumps=1 accel_mode=instant"),
                                  {groundUpTo(0)}, {23, 0});
        const Playthrough take(cliff, "4 right; 28 jump; 1; 28 jump; 1; 28 jump");
        QVERIFY(!take[1].grounded);
        QCOMPARE(take.jumps(), (Ticks{5, 34}));
    }

    void aBufferedJumpThatWasLetGoIsAHop() {
        const Setup drop = onFlat("platformer", "", {0, 300});
        const int landing = Playthrough(drop, "60").landings().value(0);
        const Playthrough take(drop, QString("%1; 2 jump; 60").arg(landing - 6));
        QCOMPARE(take.jumps(), Ticks{landing + 1});
        // 13 ticks of rise from 0.45 of the jump speed.
        COMPARE_NEAR(take[landing + 13].position.y, (13 * 603 - 2800.0 / 60 * 78) / 60, 1e-9);
        QCOMPARE(take[landing + 13].move, "fall");
    }

    void aLateJumpBesideTheFaceIsNoWallJump() {
        const Setup cliff =
            among(setupOf("platformer", "can_wall_jump=true accel_mode=instant stop_mode=instant"),
                  {groundUpTo(0)}, {23, 0});
        const Playthrough take(cliff, "1 right; 2; 1 left; 1 jump");
        QCOMPARE(take[4].position.x, 24);
        QVERIFY(take[4].position.y < 0);
        QCOMPARE(take[5].position.x, 24);
        QCOMPARE(take[5].velocity.y, 1340 - 2800.0 / 60);
    }

    void aWallGrantsNoCoyoteTime() {
        const Setup hero = among(setupOf("platformer", "can_wall_slide=true can_wall_jump=true"),
                                 {{24, -1e4, 100, 1e4}});
        QCOMPARE(Playthrough(hero, "10 right; 1 left; 5 left jump").moves(),
                 "fall wall_slide fall");
        const Setup runner = among(setupOf("parkour"), {groundUpTo(2), {0.25, 0, 2, 2.9}});
        QCOMPARE(Playthrough(runner, "5 right; 1 left; 5 left jump").moves(), "idle climb fall");
    }
};

HANGTIME_SUITE(JumpWindowsTest)

} // namespace hangtime::test

#include "jump_windows_test.moc"
