// The platformer's speed, tick by tick, under each way of jumping and running.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PlatformerSpeedsTest : public QObject {
    Q_OBJECT

    using Speeds = QList<double>;

    static void addSpeedColumns() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("tape");
        QTest::addColumn<Speeds>("speeds"); // after each of the tape's last ticks
    }

    static void row(const char* changes, const char* tape, const Speeds& speeds) {
        QTest::addRow("%s: %s", changes, tape) << changes << tape << speeds;
    }

    static void compareSpeeds(const QString& base, double Vec2::*axis) {
        QFETCH(QString, changes);
        QFETCH(QString, tape);
        QFETCH(Speeds, speeds);
        const Playthrough take(onFlat("platformer", base + " " + changes), tape);
        int tick = take.lastTick() - static_cast<int>(speeds.size());
        for (const double speed : speeds)
            COMPARE_NEAR(take[++tick].velocity.*axis, speed, 1e-6);
    }

private slots:
    // A launch at 1000, which loses 100 a tick on the way up and 200 on the way down.
    void upward_data() {
        addSpeedColumns();
        row("cut_mode=none", "2 jump; 2", {900, 800, 700, 600});
        row("cut_mode=multiply jump_cut=0.5", "2 jump; 2", {900, 800, 300, 200});
        row("cut_mode=multiply jump_cut=0.5", "1 jump; 1; 1 jump; 1", {900, 350, 250, 150});
        row("cut_mode=multiply jump_cut=0.5", "11 jump; 1", {-200, -400});
        row("cut_mode=clamp cut_speed=500", "2 jump; 2", {900, 800, 400, 300});
        row("cut_mode=clamp cut_speed=500", "7 jump; 1", {300, 200});
        row("cut_mode=gravity cut_gravity_scale=3", "2 jump; 4", {900, 800, 500, 200, -100, -300});
        row("cut_mode=gravity cut_gravity_scale=3", "2 jump; 60; 2 jump", {900, 800});
        row("cut_mode=sustain sustain_time=0.06", "5 jump", {900, 900, 900, 800, 700});
        row("cut_mode=sustain sustain_time=0.06", "1 jump; 1; 1 jump", {900, 800, 700});

        row("", "13 jump", {100, 0, -200, -400, -600});
        row("max_fall_speed=500", "14 jump", {-400, -500, -500});
        row("max_fall_speed=500", "1 jump", {900});
        row("max_rise_speed=600", "2 jump", {600, 500});

        row("apex_threshold=150", "14 jump", {200, 100, 50, 0, -100, -200, -400});
        row("apex_threshold=150 cut_mode=none", "1 jump; 10", {100, 50, 0});
        row("apex_threshold=150 apex_needs_hold=true cut_mode=none", "10 jump; 2", {50, -50, -250});

        row("air_jumps=0 cut_mode=none", "2 jump; 1; 1 jump", {700, 600});
        row("air_jumps=2 cut_mode=none", "1 jump; 1; 1 jump; 1; 1 jump; 1; 1 jump",
            {900, 800, 900, 800, 900, 800, 700});
        row("air_jumps=1 cut_mode=none", "1 jump; 1; 1 jump; 60; 1 jump; 1; 1 jump",
            {900, 800, 900});
        row("air_jumps=1 jump_cut=0.5", "1 jump; 1; 1 jump; 1", {900, 350});
    }

    void upward() {
        compareSpeeds("tick_rate=50 jump_speed=1000 gravity_up=5000 gravity_down=10000", &Vec2::y);
    }

    // A run at 400, which gains 100 a tick on the ground and 40 in the air, and loses 150.
    void sideways_data() {
        addSpeedColumns();
        row("", "5 right", {100, 200, 300, 400, 400});
        row("", "4 right; 4", {250, 100, 0, 0});
        row("", "4 right; 2 left right", {250, 100});
        row("", "2 right jump", {40, 80});
        row("", "4 right; 2 jump", {400, 400});
        row("air_friction=500", "4 right; 2 jump", {390, 380});
        row("crouch_speed=150", "3 right down", {100, 150, 150});

        row("accel_mode=instant", "1 right; 1 left; 1", {400, -400, -250});
        row("stop_mode=instant", "2 right; 1", {100, 200, 0});
        row("accel_mode=proportional ground_accel_rate=25", "3 right", {200, 300, 350});
        row("accel_mode=proportional air_accel_rate=5", "2 right jump", {40, 76});
        row("accel_mode=proportional ground_accel_rate=500", "2 right", {400, 400});
        row("stop_mode=proportional ground_stop_rate=25", "4 right; 3", {200, 100, 50});
        row("stop_mode=proportional air_stop_rate=5", "4 right; 2 jump", {360, 324});

        row("", "2 right; 3 left", {100, 0, -100});
        row("turn_accel_scale=2", "4 right; 3 left", {200, 0, -100});
        row("jump_boost=200", "1 jump", {0});
        row("jump_boost=200", "4 right; 2 right jump", {560, 520});
        row("jump_boost=200 overspeed_scale=0.25", "4 right; 2 right jump", {590, 580});
        row("jump_boost=200 overspeed_scale=0.25", "4 right; 1 right jump; 1 left jump",
            {590, 550});

        row("dash_time=0.04", "3 right dash", {1150, 1150, 400});
        row("dash_time=0.04 dash_exit_speed=800", "4 right dash", {1150, 1150, 700, 600});
    }

    void sideways() {
        compareSpeeds("tick_rate=50 run_speed=400 ground_accel=5000 air_accel=2000 "
                      "ground_friction=7500",
                      &Vec2::x);
    }

    /// Each of these meets a threshold exactly: a speed of 0, the apex hang's, or the edge's
    /// height.
    void roundingDecidesNothingAtAnyTileSize() {
        for (const char* changes : {"gravity_down=9000", "apex_threshold=200", "air_jumps=1"}) {
            const Setup setup =
                setupOf("platformer", QString("jump_speed=1200 gravity_up=3000 gravity_down=3000 "
                                              "max_fall_speed=0 coyote_time=0 ") +
                                          changes);
            for (const double tile : {0.1, 1.0, 7.0, 10.0, 24.0, 100.0}) {
                const Setup other = rescaled(setup, tile);
                for (const char* key : {"jump_distance", "widest_gap", "widest_gap_dash"})
                    COMPARE_NEAR(measured(other, key), measured(setup, key).value_or(0) * tile / 64,
                                 1e-6);
            }
        }
    }

    void dragComesToRest() {
        const Playthrough take(onFlat("platformer", "stop_mode=proportional"), "30 right; 120");
        QCOMPARE(take.moves(), "idle run idle");
    }

    void aCeilingEndsASustainedJump() {
        const Playthrough take(
            among(setupOf("platformer", "cut_mode=sustain"), {wideGround, {-99, 120, 99, 200}}),
            "12 jump");
        QCOMPARE(take.moves(), "idle jump fall idle");
    }
};

HANGTIME_SUITE(PlatformerSpeedsTest)

} // namespace hangtime::test

#include "platformer_speeds_test.moc"
