// The rules that set one game's controller apart from another's. Each expected step is worked out
// by hand, at 10 ticks a second so that the sums are short.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PlatformerVariantsTest : public QObject {
    Q_OBJECT

    using Steps = QList<double>;

    /// A jump moves 10 and then 1 less each tick; a fall gains 2. A run gains 2 a tick up to 10,
    /// or 1 in the air, and loses 4, or 3 in the air.
    static QString plain(const QString& changes) {
        return "tick_rate=10 cut_mode=none jump_speed=100 gravity_up=100 gravity_down=200 "
               "run_speed=100 ground_accel=200 air_accel=100 ground_friction=400 air_friction=300 "
               "coyote_time=0 jump_buffer=0 can_grab_ledge=false body_width=2 body_height=4 " +
               changes;
    }

    static Playthrough playAmong(const std::vector<Rect>& solids, Vec2 spawn,
                                 const QString& changes, const QString& tape) {
        return {among(setupOf("platformer", plain(changes)), solids, spawn), tape};
    }

    static void addStepColumns() {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("tape");
        QTest::addColumn<Steps>("steps"); // how far each of the tape's last ticks moves
    }

    static void row(const char* changes, const char* tape, const Steps& steps) {
        QTest::addRow("%s: %s", changes, tape) << changes << tape << steps;
    }

    static void compareSteps(double Vec2::*axis) {
        QFETCH(QString, changes);
        QFETCH(QString, tape);
        QFETCH(Steps, steps);
        const Playthrough played(onFlat("platformer", plain(changes)), tape);
        int tick = played.lastTick() - static_cast<int>(steps.size());
        for (const double step : steps) {
            ++tick;
            COMPARE_NEAR(played[tick].position.*axis - played[tick - 1].position.*axis, step, 1e-4);
        }
    }

private slots:
    void upward_data() {
        addStepColumns();
        row("integrator=gravity_jump_move", "3 jump", {10, 9, 8});
        row("cut_mode=gravity cut_gravity_scale=3", "1 jump; 2", {10, 9, 6});
        row("cut_mode=gravity integrator=gravity_jump_move", "1 jump; 2", {10, 7, 4});
        row("cut_mode=gravity", "1 jump; 1; 2 jump", {9, 6, 3});
        row("cut_mode=gravity cut_while_released=true", "1 jump; 1; 2 jump", {9, 6, 5});
        row("cut_mode=gravity cut_fall_scale=2", "1 jump; 6", {3, 0, -4, -8});
        row("cut_mode=gravity cut_fall_scale=2", "11 jump; 2", {0, -2, -4});
        row("cut_mode=gravity cut_fall_scale=2 cut_while_released=true", "11 jump; 2", {0, -2, -6});
        row("cut_mode=clamp cut_speed=30 cut_threshold=75", "2 jump; 1", {9, 3});
        row("cut_mode=clamp cut_speed=30 cut_threshold=75", "3 jump; 1", {8, 7});
        row("gravity_down_below=-0.001", "13 jump", {1, 0, -1, -3});
        row("gravity_down_below=75", "6 jump", {8, 7, 5, 3});
        row("vertical_drag=1", "3 jump", {10, 8.1, 6.39});
        row("jump_delay=2", "1 jump; 3", {0, 0, 10, 9});
        row("auto_jump=true jump_speed=20", "7 jump", {2, 1, 0, -2, -1, 2, 1});
        row("jump_speed=20", "7 jump", {2, 1, 0, -2, -1, 0, 0});
        row("air_jumps=1 air_jump_scale=0.8", "4 jump; 1; 2 jump", {6, 8, 7});
        row("pixel_size=1 jump_speed=24 gravity_up=1", "4 jump", {2, 3, 2, 3});
    }
    void upward() { compareSteps(&Vec2::y); }

    void gravityOnTheGroundStartsAFallATickSooner() {
        // The second tick, which ends at x = 6, runs off the ledge.
        const auto heightAfter = [](const QString& changes, int tick) {
            return playAmong({{-9, -9, 3, 0}}, {}, "integrator=gravity_first " + changes,
                             "3 right")[tick]
                .position.y;
        };
        COMPARE_NEAR(heightAfter("", 2), 0, 1e-9);
        COMPARE_NEAR(heightAfter("", 3), -2, 1e-9);
        COMPARE_NEAR(heightAfter("gravity_on_ground=true", 1), 0, 1e-9);
        COMPARE_NEAR(heightAfter("gravity_on_ground=true", 2), -2, 1e-9);
        COMPARE_NEAR(heightAfter("gravity_on_ground=true", 3), -6, 1e-9);
    }

    void sideways_data() {
        addStepColumns();
        row("", "2 right jump", {1, 2});
        row("run_order=before_jump", "2 right jump", {2, 3});
        row("jump_boost=95", "1 right jump", {10});
        row("jump_boost=95 run_order=before_jump", "1 right jump", {11.5});
        row("run_order=before_ground_jump", "2 right jump", {2, 3});
        // An air jump's boost comes first: (2 × 2.5) + 1, not (2 + 1) × 2.5.
        row("run_order=before_ground_jump air_jumps=1 air_jump_run_scale=2.5 air_friction=0",
            "1 right jump; 1; 1 right jump", {2, 6});
        row("run_order=after_move", "3 right jump", {0, 2, 3});
        row("steer_delay=1", "2 right; 2", {0, 2, 4, 0});
        row("jump_delay=1 dash_speed=70", "1 right dash; 1", {2, 7});
        row("air_speed=115", "5 right; 3 right jump", {10, 11, 11.5, 11.5});
        row("fall_accel_scale=3", "9 jump; 3 right jump", {1, 4, 7});
        row("air_friction=100 fall_stop_scale=3", "5 right; 9 right jump; 3 jump", {9, 6, 3});
        row("", "1 right; 1 right jump; 4 left", {3, 2, 1, 0, -1});
        row("air_turn_scale=2", "1 right; 1 right jump; 3 left", {3, 1, -1, -2});
        row("turn_mode=friction", "2 right; 3 left", {4, 6, 2, -2, -4});
        row("turn_mode=stop_at_zero turn_accel_scale=1.5", "2 right; 3 left", {4, 1, 0, -2});
        row("turn_mode=restart", "3 right; 2 left", {6, -2, -4});
        row("jump_boost=50 air_overspeed_scale=0", "5 right; 2 right jump", {15, 15});
        row("air_jumps=1 air_jump_run_scale=2.5", "5 right; 1 right jump; 1 right; 1 right jump",
            {10, 24});
        row("apex_threshold=25 apex_gravity_scale=1 apex_run_scale=2 apex_accel_scale=3",
            "5 right; 10 right jump", {10, 13, 16});
        row("pixel_size=3", "4 right", {3, 3, 6, 9});
        // Brackeys' controller: 8 units/s with SmoothDamp over 0.05 s, at 50 Hz.
        row("tick_rate=50 accel_mode=smooth run_speed=8 ground_smooth_time=0.05", "3 right",
            {0.030708, 0.07616, 0.11078});
    }
    void sideways() { compareSteps(&Vec2::x); }

    void gravityBeforeTheJumpFallsATickSooner() {
        const auto firstDrop = [](const char* changes) {
            return playAmong({wideGround}, {0, 50}, changes, "1")[1].position.y - 50;
        };
        QCOMPARE(firstDrop("integrator=move_first"), 0);
        QCOMPARE(firstDrop("integrator=gravity_jump_move"), -2);
    }

    void aWallJumpIsAcceptedLateOrFromADistance() {
        const std::vector<Rect> wall = {wideGround, {1, 0, 9, 900}};
        const auto jumps = [&](double x, const QString& changes, const char* tape) {
            return playAmong(wall, {x, 500}, "can_wall_jump=true " + changes, tape).jumps();
        };
        QCOMPARE(jumps(0, "", "1 left; 1 jump"), Ticks{});
        QCOMPARE(jumps(0, "wall_coyote_time=0.2", "2 left; 1 jump"), Ticks{3});
        QCOMPARE(jumps(0, "wall_coyote_time=0.2", "3 left; 1 jump"), Ticks{});
        QCOMPARE(jumps(0, "wall_coyote_time=0.9", "1 jump; 1; 1 jump"), Ticks{1});
        QCOMPARE(jumps(-3, "wall_jump_reach=3", "1 jump"), Ticks{1});
        QCOMPARE(jumps(-3.1, "wall_jump_reach=3", "1 jump"), Ticks{});
    }

    void aSteeringLockCanNeedADirection() {
        const auto speedAfter = [](const char* tape) {
            return playAmong({wideGround, {1, 0, 9, 900}}, {0, 500},
                             "can_wall_jump=true wall_jump_push=100 wall_jump_lock=1 "
                             "lock_needs_direction=true",
                             tape)
                .last()
                .velocity.x;
        };
        QCOMPARE(speedAfter("1 right jump; 1"), -100);
        QCOMPARE(speedAfter("1 jump; 1"), -40);
    }

    void aCooldownCanRunFromTheStartOfTheDash() {
        const auto dashes = [](const char* changes) {
            const QString dash = plain("dash_time=0.2 dash_cooldown=0.4 ") + changes;
            return Playthrough(onFlat("platformer", dash), "1 right dash; 3; 1 dash; 1")
                .starts("dash");
        };
        QCOMPARE(dashes(""), Ticks{1});
        QCOMPARE(dashes("cooldown_from_start=true"), (Ticks{1, 5}));
    }

    void aDashIsForgivenIntoASlot() {
        const std::vector<Rect> slot = {wideGround, {5, 0, 50, 21}, {5, 25, 50, 90}};
        const auto end = [&](double y, const char* changes) {
            return playAmong(slot, {0, y}, QString("dash_speed=100 ") + changes, "1 right dash")
                .last()
                .position;
        };
        QCOMPARE(end(20, ""), (Vec2{4, 20}));
        QCOMPARE(end(20, "slot_correction=1"), (Vec2{10, 21}));
        QCOMPARE(end(22, "slot_correction=1"), (Vec2{10, 21}));
        QCOMPARE(end(20, "slot_correction=1 slot_needs_dash=true"), (Vec2{10, 21}));
        QCOMPARE(end(19.5, "slot_correction=1"), (Vec2{4, 19.5}));
    }

    void aFlightIsForgivenOntoALedgeUnlessThatNeedsADash() {
        const auto end = [](const QString& changes) {
            return playAmong({wideGround, {1, 0, 50, 21}}, {0, 20.5}, changes, "3 right").last();
        };
        QCOMPARE(end("slot_correction=1").position.y, 21);
        QCOMPARE(end("slot_correction=1 slot_needs_dash=true").position.x, 0);
    }

    void aJumpCanRiseOnUnderACeiling() {
        const auto apex = [](const char* changes) {
            return playAmong({wideGround, {-9, 9, 1.5, 10}}, {}, changes, "20 right jump").apex();
        };
        QCOMPARE(apex(""), 5);
        QCOMPARE(apex("ceiling_grace=0.1"), 5 + 45); // 9 + 8 + ... + 1, once past its end
    }

    void droppingThroughCanBeOff() {
        Setup setup = setupOf("platformer", "can_drop_through=false");
        Level level = {.spawn = {0, 10}};
        level.pieces.emplace_back(PieceKind::OneWay, Rect{-99, 0, 99, 10});
        setup.stage = makeStage(level);
        const Playthrough played(setup, "1 down jump; 90");
        QCOMPARE(played.jumps(), Ticks{1});
        QCOMPARE(played.last().position.y, 10);
    }
};

HANGTIME_SUITE(PlatformerVariantsTest)

} // namespace hangtime::test

#include "platformer_variants_test.moc"
