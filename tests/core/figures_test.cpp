// Figures that were published, measured in engines or worked out by hand, each against the stepped
// controller.
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void outcome_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("expected");
        QTest::addColumn<double>("tolerance");
        const auto row = [](const char* preset, const QString& changes, const char* key,
                            double expected, double tolerance = 1e-9) {
            QTest::addRow("%s %s %s", preset, qPrintable(changes), key)
                << preset << changes << key << expected << tolerance;
        };
        // A rise of n ticks at speeds v, v - g/r, ... covers (n v - g/r n(n-1)/2) / r.
        row("tunnel", "", "jump_height", (23 * 9 - 0.4 * 253) / 60);
        row("tunnel", "", "jump_height_formula", 1.6875);
        row("tunnel", "integrator=gravity_first", "jump_height", 1.61333, 1e-5);
        row("tunnel", "integrator=trapezoid", "jump_height", 1.68667, 1e-5);
        row("tunnel", "tick_rate=30", "jump_height", 1.84);
        row("tunnel", "", "time_to_apex", 23.0 / 60);
        row("tunnel", "", "air_time", 46.0 / 60);
        row("tunnel", "", "jump_distance", 30 * 46.0 / 60);
        row("tunnel", "", "trampoline_height", 3.1);
        row("tunnel", "integrator=trapezoid", "trampoline_height", 3.0);
        row("tunnel", "tick_rate=30", "trampoline_height", 3.2, 0);
        row("tunnel", "", "root_clearance", 0.66333, 1e-5);
        row("tunnel", "", "landing_height", 0, 0);
        row("tunnel", "", "top_speed_depth", 1500, 30.0 / 60);
        row("tunnel", "", "time_to_top_speed", std::log(30.0 / 12) / 0.012, 0.05);
        row("tunnel", "", "time_to_top_turn", std::ceil(3.2 / 14 * 60) / 60);
        for (const char* rate : {"tick_rate=30", "tick_rate=60", "tick_rate=144"})
            row("tunnel", rate, "damping_time", 1.0 / 7);
        row("tunnel", "", "coast_angle", 3.2 / 60 / std::expm1(7.0 / 60), 1e-5);

        row("platformer", "", "jump_height", 331.889, 5e-4);
        row("platformer", "", "jump_height_formula", 320.643, 5e-4);
        row("platformer", "integrator=gravity_first", "jump_height", 309.556, 5e-4);
        row("platformer", "", "time_to_apex", 29.0 / 60);
        row("platformer", "", "air_time", 0.9);
        row("platformer", "", "jump_distance", 460 * 0.9);
        row("platformer", "", "hop_height", 87.767, 5e-4);
        row("platformer", "", "dash_distance", 191.667, 5e-4);
        row("platformer", "", "time_to_top_speed", 8.0 / 60);
        row("platformer", "", "stopping_distance", (390 + 320 + 250 + 180 + 110 + 40) / 60.0);
        row("platformer", "", "turn_time", 16.0 / 60);
        row("platformer", "coyote_time=0", "widest_gap", 414 + 48, 1e-6);
        row("platformer", "", "ledge_height", 331.889 + 96 + 16, 5e-4);
        row("platformer", "", "crouched_height", 56);

        // Steering changes the speed by 2600 / 60 on each of the jump's 54 ticks, up to 460.
        const double steer = 2600.0 / 60;
        row("platformer", "", "standing_jump_distance", (steer * 55 + 44 * 460) / 60);
        row("platformer", "", "reversed_jump_distance", (22 * 460 - steer * 231 - 32 * 460) / 60);
        row("platformer", "", "coasting_jump_distance", 414);
        row("platformer", "air_friction=2760", "coasting_jump_distance", 46.0 * 55 / 60);
        const double pull = 2800.0 / 60;
        row("platformer", "air_jumps=2 cut_mode=none", "double_jump_height", 3 * 331.889, 2e-3);
        row("platformer", "air_jumps=1 air_jump_scale=0.8 cut_mode=none", "double_jump_height",
            331.889 + (23 * 1072 - pull * 253) / 60, 5e-4);
        row("platformer", "can_wall_jump=true", "wall_jump_height", (25 * 1150 - pull * 300) / 60);

        row("parkour", "", "vault_loss", 7 * 0.05);
        row("parkour", "", "landing_loss", 7 * 0.03, 0.005);
        row("parkour", "", "time_to_top_speed", 52.0 / 120);
        row("parkour-stiff", "", "time_to_top_speed", 1.0 / 120);
        row("parkour-stiff", "", "vault_loss", 7);

        // Unity, as measured in github.com/LSBUGPG/PhysicsBug: a jump meant to be 1.7 m.
        const QString unity = "tick_rate=50 gravity_up=9.81 gravity_down=9.81 jump_speed=" +
                              QString::number(std::sqrt(2 * 9.81 * 1.7), 'g', 17);
        row("unity-2d", unity, "jump_height", 1.7 - 0.057, 5e-4);
        row("unity-2d", unity + " integrator=trapezoid", "jump_height", 1.7 - 0.00037, 5e-6);
        // Godot 3.2.3, less its collision margin.
        row("godot-template", "", "jump_height", 85.08 - 0.08, 0.005);
        row("godot-template", "integrator=gravity_first", "jump_height", 78.41 - 0.08, 0.005);
        // Phaser 3.90 Arcade, whose maxVelocity also clips the way up.
        row("godot-template",
            "integrator=gravity_first jump_speed=500 gravity_up=1000 max_rise_speed=400",
            "jump_height", 83.3, 0.05);
    }

    void outcome() {
        QFETCH(QString, preset);
        QFETCH(QString, changes);
        QFETCH(QString, key);
        QFETCH(double, expected);
        QFETCH(double, tolerance);
        COMPARE_NEAR(measured(setupOf(preset, changes), key.toStdString()), expected, tolerance);
    }

    /// The course and `mantle_keep` were fitted to these published figures. So they show that the
    /// presets have not drifted, and nothing about whether the controller is right.
    void theParkourCourseKeepsItsCalibration() {
        const Setup momentum = setupOf("parkour");
        COMPARE_NEAR(measured(momentum, "finish_time"), 3.93, 0.05 * 3.93);
        COMPARE_NEAR(measured(setupOf("parkour-stiff"), "finish_time"), 5.30, 0.05 * 5.30);
        COMPARE_NEAR(measured(momentum, "landing_impact"), 10.3, 0.1);
        COMPARE_NEAR(measured(momentum, "landing_depth"), 0.30, 0.005);
        COMPARE_NEAR(measured(momentum, "mantle_exit_speed"), 5.19, 0.005);
    }

    void gdevelopJumpReleasedAfterATenthOfASecond() {
        const auto run =
            played(setupOf("platformer", "integrator=trapezoid jump_speed=900 gravity_up=1500 "
                                         "cut_mode=gravity cut_gravity_scale=2"),
                   "6 jump; 15");
        COMPARE_NEAR(run->sample(6).position.y, 82.5, 1e-9);
        COMPARE_NEAR(run->sample(21).position.y, 176.25, 1e-9);
        COMPARE_NEAR(run->sample(21).velocity.y, 0, 1e-9);
    }

    /// A tape climbs one wall at 18.6 px a jump with a lock of 12 ticks, and none does with 13.
    void aLongerSteeringLockEndsTheClimbOfOneWall() {
        const auto gain = [](const QString& lock) {
            return measured(setupOf("platformer", "can_wall_jump=true wall_jump_lock=" + lock),
                            "wall_jump_gain");
        };
        COMPARE_NEAR(gain("0.2"), 18.6, 0.05);
        QVERIFY(gain("0.217").value() < 0);
    }

    void everySliderOfAMoveInTheAirMovesAnOutcome() {
        const Setup setup = setupOf("platformer", "air_jumps=1 can_wall_jump=true air_friction=500 "
                                                  "wall_coyote_time=0.1 wall_jump_reach=4");
        for (const auto& [constant, key] : {std::pair("air_jumps", "double_jump_height"),
                                            {"air_jump_scale", "double_jump_height"},
                                            {"air_jump_run_scale", "double_jump_distance"},
                                            {"wall_jump_speed", "wall_jump_height"},
                                            {"wall_jump_push", "wall_jump_distance"},
                                            {"wall_jump_lock", "wall_jump_gain"},
                                            {"wall_coyote_time", "wall_jump_distance"},
                                            {"wall_jump_reach", "wall_jump_distance"},
                                            {"air_accel", "standing_jump_distance"},
                                            {"air_friction", "coasting_jump_distance"},
                                            {"air_turn_scale", "reversed_jump_distance"}}) {
            Setup doubled = setup;
            doubled.set(constant, 2 * setup.get(constant));
            QVERIFY2(measured(doubled, key).value() != measured(setup, key).value(), constant);
        }
    }

    void aJumpThatNeverLandsHasNoValue() {
        const Setup floating = setupOf("platformer", "gravity_up=0");
        QVERIFY(!measured(floating, "jump_height"));
        QVERIFY(!measured(floating, "jump_height_formula"));
        QVERIFY(!measured(floating, "air_time"));
        QVERIFY(!measured(setupOf("tunnel", "gravity=0"), "air_time"));
        QVERIFY(!measured(setupOf("tunnel", "speed_gain=0"), "top_speed_depth"));
        QVERIFY(!measured(setupOf("parkour", "run_speed=0"), "finish_time"));
    }

    void aTinyGravityIsStillMeasured() {
        COMPARE_NEAR(
            measured(setupOf("platformer", "jump_speed=0.5 gravity_up=0.002 gravity_down=0.002"),
                     "jump_height"),
            62.5, 0.01);
    }
};

HANGTIME_SUITE(FiguresTest)

} // namespace hangtime::test

#include "figures_test.moc"
