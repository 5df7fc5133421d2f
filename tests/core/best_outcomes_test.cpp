// The outcomes that claim to be the widest or the highest, against a search over raw inputs.
#include "core/controller/random.h"
#include "core/modes/controller_run.h"
#include "core/modes/platformer/traits.h"
#include "tests/core/raw_search.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

using HeroRun = ControllerRun<platformer::Traits>;

/// A platformer with its numbers shaken and a few rare rules on. Slow ticks keep the raw search
/// short.
Setup seededHero(std::uint64_t seed) {
    Random random(seed);
    Setup setup = setupOf("platformer");
    const auto shake = [&](const char* key) {
        setup.set(key, setup.get(key) * random.between(0.6, 1.5));
    };
    const auto sometimes = [&](const char* key, double low, double high) {
        const double value = random.between(low, high);
        if (random.below(3) == 0)
            setup.set(key, value);
    };
    for (const char* key : {"jump_speed", "gravity_up", "gravity_down", "max_fall_speed",
                            "run_speed", "air_accel", "coyote_time", "dash_speed", "dash_time",
                            "dash_cooldown", "wall_jump_push", "wall_jump_speed", "wall_jump_lock"})
        shake(key);
    for (const auto& [key, choices] : {std::pair("integrator", 4),
                                       {"run_order", 3},
                                       {"cut_mode", 5},
                                       {"accel_mode", 4},
                                       {"stop_mode", 3},
                                       {"turn_mode", 4},
                                       {"air_jumps", 3},
                                       {"air_dashes", 3},
                                       {"can_grab_ledge", 2},
                                       {"auto_jump", 2},
                                       {"apex_needs_hold", 2},
                                       {"cut_while_released", 2},
                                       {"cooldown_from_start", 2},
                                       {"lock_needs_direction", 2},
                                       {"can_wall_slide", 2}})
        setup.set(key, random.below(choices));
    setup.set("tick_rate", 12 + random.below(9));
    sometimes("air_jump_scale", 0.5, 1.3);
    sometimes("air_jump_run_scale", 0.5, 2.5);
    sometimes("air_speed", 300, 700);
    sometimes("air_friction", 0, 3000);
    sometimes("overspeed_scale", 0, 1);
    sometimes("dash_exit_speed", 200, 1000);
    sometimes("jump_boost", 0, 300);
    sometimes("apex_threshold", 100, 400);
    sometimes("apex_gravity_scale", 0.3, 2);
    sometimes("apex_run_scale", 1, 1.5);
    sometimes("cut_gravity_scale", 0.7, 3);
    sometimes("cut_fall_scale", 0.7, 3);
    sometimes("vertical_drag", 0, 2);
    sometimes("wall_coyote_time", 0, 0.2);
    sometimes("wall_jump_reach", 0, 20);
    return setup;
}

Platformer::Params paramsOf(const Setup& setup) {
    return HeroRun::controllerFor(setup).params();
}

/// How far below the far side's top the feet may arrive and still get onto it.
double catchDepth(const Platformer::Params& params) {
    return params.canGrabLedge ? params.bodyHeight + params.ledgeReach : 0;
}

/// The outcomes' search keeps only the most promising flights. Nor does it let go and hold again
/// within a jump, which at these slow ticks can shift a cut jump's speeds into the apex hang.
double shareLeftUnfound(const Platformer::Params& params) {
    const bool cutsSpeed = params.cutMode == CutMode::Clamp || params.cutMode == CutMode::Multiply;
    return cutsSpeed && params.apexThreshold > 0 ? 0.03 : 0.002;
}

/// Whether the tape of a gap's scenario ends on the far side of a real gap of this width.
bool crosses(const Setup& setup, const char* scenario, double width) {
    const auto run = setup.mode->trace(setup, setup.mode->scenarioIndex(scenario));
    Platformer::Params params = paramsOf(setup);
    params.canWallJump = false;
    const Platformer hero(params);
    const std::array<Rect, 2> banks = {{{-1e6, -1, 0, 0}, {width, -1e6, 1e6, 0}}};
    const World world(banks);
    Platformer::State state = dynamic_cast<const HeroRun&>(*run).state(0);
    Tape tape = run->tape();
    tape.insert(tape.end(), 200, action::right | action::up);
    for (const Input input : tape)
        hero.step(state, input, world);
    return state.grounded && state.position.x > width;
}

} // namespace

class BestOutcomesTest : public QObject {
    Q_OBJECT

    static void addHeroes() {
        QTest::addColumn<Setup>("setup");
        for (const char* name : {"platformer", "godot-template", "precision", "unity-2d"})
            QTest::newRow(name) << setupOf(name, "tick_rate=30");
        QTest::newRow("long coyote time") << setupOf(
            "platformer", "tick_rate=30 coyote_time=9 wall_coyote_time=1 can_dash=false");
        for (std::uint64_t seed = 0; seed < 24; ++seed)
            QTest::addRow("seed %d", static_cast<int>(seed)) << seededHero(seed);
    }

    static void verifyNoWorse(const Setup& setup, const char* key, std::optional<double> raw) {
        const double slack = shareLeftUnfound(paramsOf(setup)) * std::abs(raw.value_or(0)) +
                             setup.get("pixel_size") + 1e-6;
        const std::optional<double> value = measured(setup, key);
        QVERIFY2(!raw || value >= *raw - slack,
                 qPrintable(QString("%1 is %2, and raw input gets %3")
                                .arg(key)
                                .arg(value.value_or(0))
                                .arg(raw.value_or(0))));
    }

private slots:
    void noInputGoesFurther_data() { addHeroes(); }
    void noInputGoesFurther() {
        QFETCH(Setup, setup);
        Platformer::Params params = paramsOf(setup);
        params.canWallJump = false;
        if (params.airJumps + params.airDashes <= 2) // more would take the raw search minutes
            verifyNoWorse(setup, "widest_gap_dash",
                          widestGapByRawInput(params, catchDepth(params)));
        params.airJumps = 0;
        params.canDash = false;
        verifyNoWorse(setup, "widest_gap", widestGapByRawInput(params, 0));
    }

    void noInputGoesHigher_data() { addHeroes(); }
    void noInputGoesHigher() {
        QFETCH(Setup, setup);
        setup.set("can_grab_ledge", 1);
        setup.set("air_jumps", std::max(setup.get("air_jumps"), 1.0));
        const double highest = highestPointByRawInput(paramsOf(setup));
        verifyNoWorse(setup, "double_jump_height", highest);
        verifyNoWorse(setup, "ledge_height", highest + catchDepth(paramsOf(setup)));
    }

    void noInputDoesBetterOffAWall_data() { addHeroes(); }
    void noInputDoesBetterOffAWall() {
        QFETCH(Setup, setup);
        setup.set("can_wall_jump", 1);
        Platformer::Params params = paramsOf(setup);
        params.airJumps = 0;
        verifyNoWorse(setup, "wall_jump_distance", wallJumpDistanceByRawInput(params));
        params.wallJumpReach = 0;
        params.wallCoyoteTime = 0;
        verifyNoWorse(setup, "wall_jump_gain", wallJumpGainByRawInput(params));
    }

    void theWidestGapIsReallyCrossed_data() { addHeroes(); }
    void theWidestGapIsReallyCrossed() {
        QFETCH(Setup, setup);
        const double hair = setup.tileSize / 1000;
        const double widest = measured(setup, "widest_gap_dash").value();
        QVERIFY(crosses(setup, "gap_dash", widest - hair));
        setup.set("can_grab_ledge", 0);
        const double withOneJump = measured(setup, "widest_gap").value();
        QVERIFY(crosses(setup, "gap", withOneJump - hair));
        QVERIFY(!crosses(setup, "gap", withOneJump + hair));
    }

    /// A dash off the edge, and then a jump in coyote time, beats a jump and then a dash.
    void aDashMayComeBeforeTheJump() {
        const Setup hero = setupOf("platformer", "can_grab_ledge=false");
        QVERIFY(measured(hero, "widest_gap_dash") >= 810);
        QVERIFY(measured(setupOf("precision"), "widest_gap_dash") >= 160);
    }

    /// Too many for the raw search. Each pair of moves adds at least a plain jump and a dash.
    void manyMovesAreAllUsed() {
        const Setup setup = setupOf("platformer", "air_jumps=99 air_dashes=99");
        const double widest = measured(setup, "widest_gap_dash").value();
        QVERIFY(widest > 99 * (414 + 191));
        QVERIFY(crosses(setup, "gap_dash", widest - 0.1));
    }

    void noParkourJumpGoesFurther() {
        for (const char* name : {"parkour", "parkour-stiff"}) {
            const Setup setup = setupOf(name, "climb_max_height=0 vault_max_height=0");
            const auto isCrossed = [&](double width) {
                constexpr int runUp = 4; // m
                const double stride = setup.get("run_speed") / setup.tickRate();
                for (int phase = 0; phase < 8; ++phase) {
                    const Setup gap = among(setup, {{-99, -1, 0, 0}, {width, -99, 99, 0}},
                                            {-runUp - stride * phase / 8, 0});
                    for (int press = 60; press < 130; ++press) {
                        const auto run =
                            played(gap, QString("%1 right; 120 right jump").arg(press));
                        if (run->sample(run->lastTick()).position.x > width)
                            return true;
                    }
                }
                return false;
            };
            const double widest = measured(setup, "widest_gap").value();
            QVERIFY(isCrossed(widest - 0.01));
            QVERIFY(!isCrossed(widest + 0.001));
        }
    }
};

HANGTIME_SUITE(BestOutcomesTest)

} // namespace hangtime::test

#include "best_outcomes_test.moc"
