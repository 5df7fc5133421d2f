#include "core/controller/random.h"
#include "core/solve/levers.h"
#include "core/solve/solver.h"
#include "core/support/text.h"
#include "presets/files/built_in.h"
#include "presets/text/strings.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

SolveRequest requestOf(const Setup& setup, std::string_view wants, const QString& by = {}) {
    SolveRequest request = {parseWants(setup, wants, "px")};
    for (const QString& key : by.split(' ', Qt::SkipEmptyParts))
        request.by.push_back(setup.mode->constantIndex(key.toStdString()));
    return request;
}

Solution solved(const Setup& setup, std::string_view wants, const QString& by = {}) {
    return solve(setup, requestOf(setup, wants, by));
}

/// With the preset's own checks, as the window and the command line ask.
Solution solvedWithChecks(const Preset& preset, std::string_view wants, const QString& by = {}) {
    SolveRequest request = requestOf(preset.setup, wants, by);
    request.checks = preset.checks;
    return solve(preset.setup, request);
}

QString changedKeys(const Setup& before, const Setup& after) {
    QStringList keys;
    for (std::size_t index = 0; index < before.values.size(); ++index)
        if (before.values[index] != after.values[index])
            keys.append(toQt(before.mode->constants[index].key));
    return keys.join(' ');
}

/// Measures afresh, and names the first want that is not met.
QString unmetWant(const Setup& setup, std::span<const Want> wants) {
    Evaluation measurements(setup);
    for (const Want& want : wants) {
        const Outcome& outcome = setup.mode->outcomes[want.outcome];
        const double tolerance = outcome.kind == Outcome::Kind::Ticks
                                     ? 0.500001 / setup.tickRate()
                                     : std::max(1e-4 * std::abs(want.value), 1e-4);
        if (const QString problem =
                distanceProblem(measurements[want.outcome], want.value, tolerance);
            !problem.isEmpty())
            return toQt(outcome.key) + " " + problem;
    }
    return {};
}

/// Up to three outcomes that some other values of the suggested constants really give.
SolveRequest reachableRequest(const Setup& setup, Random& random) {
    SolveRequest request;
    Indices wanted;
    std::vector<std::size_t> outcomes = setup.mode->quickOutcomes();
    for (int count = random.below(3); count >= 0; --count) {
        const auto pick = outcomes.begin() + random.below(static_cast<int>(outcomes.size()));
        request.wants.push_back({*pick});
        wanted.insert(*pick);
        outcomes.erase(pick);
    }
    Indices by = suggestedKnobs(setup, wanted);
    if (random.below(2) == 1)
        by.merge(suggestedKnobs(setup, wanted, by));
    request.by.assign(by.begin(), by.end());
    Setup other = setup;
    for (const std::size_t constant : request.by)
        other.set(constant, std::min(setup.values[constant] * random.between(0.5, 2),
                                     setup.mode->constants[constant].limits.high));
    Evaluation measurements(other);
    std::erase_if(request.wants, [&](const Want& want) { return !measurements[want.outcome]; });
    for (Want& want : request.wants)
        want.value = *measurements[want.outcome];
    return request;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void hitsSeededReachableTargets() {
        int asked = 0;
        for (std::uint64_t seed = 0; asked < 600; ++seed) {
            Random random(seed);
            Setup setup =
                setupOf(builtInNames()[random.below(static_cast<int>(builtInNames().size()))]);
            setup.set("tick_rate", std::array{30, 50, 60, 120, 144}[random.next() % 5]);
            setup.set("integrator", random.below(3));
            const SolveRequest request = reachableRequest(setup, random);
            if (request.wants.empty())
                continue;
            ++asked;
            const Solution solution = solve(setup, request);
            const QString problem = unmetWant(solution.setup, request.wants);
            QVERIFY2(solution.reached && problem.isEmpty(),
                     qPrintable(QString("seed %1: %2").arg(seed).arg(problem)));
        }
    }

    void followsADragOfTheApex() {
        for (const QString& name : builtInNames()) {
            const Setup setup = setupOf(name);
            const Measurements now = measureAll(setup);
            for (int step = 0; step < 20; ++step) {
                const std::vector<Want> wants = {
                    {outcome::jumpHeight, *now[outcome::jumpHeight] * (0.6 + 0.05 * step)},
                    {outcome::timeToApex, *now[outcome::timeToApex] * (1.5 - 0.037 * step)}};
                QCOMPARE(unmetWant(solve(setup, {wants, {}, dragPatience}).setup, wants), "");
            }
        }
    }

    void solvesTheSteppedJumpAndNotTheFormula() {
        // At 60 Hz and gravity 24, 25 rising ticks cover (25 v - 0.4 × 300) / 60: 2 m needs 9.6.
        const Solution solution = solved(setupOf("tunnel"), "jump_height = 2", "jump_speed");
        QCOMPARE(solution.setup.get("jump_speed"), 9.6);
        COMPARE_NEAR(solution.achieved[0].value, 2, 1e-12);
    }

    void givesShortNumbersThatDoNotFallShort() {
        const Setup setup = setupOf("platformer");
        const Solution solution = solved(setup, "4 tiles high, apex after 0.4 s, 9 tiles far");
        for (const double value : solution.setup.values)
            QCOMPARE(exactText(value), exactText(roundToDigits(value, 5)));
        QVERIFY(measured(solution.setup, "jump_height") >= 256);
        COMPARE_NEAR(measured(solution.setup, "jump_height"), 256, 0.0256);
        COMPARE_NEAR(measured(solution.setup, "time_to_apex"), 0.4, 1e-12);
        COMPARE_NEAR(measured(solution.setup, "jump_distance"), 576, 0.0576);
        QCOMPARE(solved(setup, "4 tiles high, apex after 0.4 s, 9 tiles far").setup,
                 solution.setup);
    }

    void changesNoMoreThanItMust() {
        const Setup setup = setupOf("platformer");
        QCOMPARE(solved(setup, "air_time = 0.9", "gravity_up gravity_down").setup, setup);
        QCOMPARE(
            changedKeys(setup, solved(setup, "300 high", "dash_speed jump_speed squash").setup),
            "jump_speed");
        // Any acceleration from 0.99 × 460 × 60 = 27,324 up takes one tick.
        const double accel =
            solved(setup, "time_to_top_speed 1 tick", "ground_accel").setup.get("ground_accel");
        QVERIFY(accel >= 27324 && accel <= 40000);
    }

    void choosesNaturalConstants_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("keys");
        const auto row = [](const char* wants, const char* preset, const char* keys) {
            QTest::newRow(wants) << preset << keys;
        };
        row("300 high", "platformer", "jump_speed");
        row("300 high, apex 0.4", "platformer", "jump_speed gravity_up");
        row("500 far", "platformer", "run_speed");
        row("500 far, apex 0.4, 300 high", "platformer", "jump_speed gravity_up run_speed");
        row("hop_height 50", "platformer", "jump_cut");
        row("stopping_distance 40", "platformer", "ground_friction");
        row("dash_distance 250", "platformer", "dash_speed");
        row("30 high, apex 0.3", "released/precision", "jump_speed gravity_up");
        row("2 high, apex 0.3", "tunnel", "jump_speed gravity");
        row("20 far", "tunnel", "top_speed");
        row("trampoline_air_time 0.9", "tunnel", "trampoline_speed");
        row("1 high, apex 0.4", "parkour", "jump_speed gravity");
        row("finish_time 4.5", "parkour", "run_speed");
        row("3 far", "parkour-stiff", "air_speed");
    }
    void choosesNaturalConstants() {
        QFETCH(QString, preset);
        QFETCH(QString, keys);
        const Setup setup = setupOf(preset);
        const Solution solution = solved(setup, QTest::currentDataTag());
        QVERIFY(solution.reached);
        QCOMPARE(changedKeys(setup, solution.setup), keys);
    }

    void addsASpareWhenTheNaturalConstantsFail() {
        // Gravity alone cannot bring the apex before the 0.2 s for which the launch is sustained.
        const Setup setup = setupOf("precision");
        QVERIFY(!solved(setup, "20 high, apex 0.1", "jump_speed gravity_up").reached);
        QVERIFY(solved(setup, "20 high, apex 0.1").reached);
    }

    void liftsALimitThatIsInTheWay() {
        const Setup tunnel = setupOf("tunnel");
        const Solution high = solved(tunnel, "4 high");
        QVERIFY(high.reached);
        QCOMPARE(changedKeys(tunnel, high.setup), "jump_speed max_height");
        QVERIFY(solved(tunnel, "trampoline_height 5").reached);
        QVERIFY(solved(tunnel, "6 high, apex 0.3").reached);
        QVERIFY(solved(setupOf("platformer", "max_rise_speed=1400"), "900 high, apex 0.3").reached);
    }

    void keepsChecksPassing() {
        const Preset preset = builtInPreset("platformer");
        QVERIFY(measured(solved(preset.setup, "air time 0.5 s").setup, "jump_height") < 256);
        const Solution kept = solvedWithChecks(preset, "air time 0.5 s");
        QVERIFY(kept.reached && kept.broken.empty());
        COMPARE_NEAR(measured(kept.setup, "air_time"), 0.5, 1e-12);
        QVERIFY(measured(kept.setup, "jump_height") >= 256);

        // The constants named are the only ones that may change, whatever breaks.
        const Solution named = solvedWithChecks(preset, "air time 0.5 s", "gravity_up");
        QCOMPARE(changedKeys(preset.setup, named.setup), "gravity_up");
        QCOMPARE(named.broken.size(), 1U);
        QCOMPARE(preset.checks[named.broken[0]].name, "A jump clears 4 tiles");
    }

    void doesNotMoveABoundToPassACheck() {
        const Preset preset = builtInPreset("tunnel");
        const Solution low = solvedWithChecks(preset, "1 high");
        QVERIFY(low.reached);
        QCOMPARE(changedKeys(preset.setup, low.setup), "jump_speed");
        QCOMPARE(low.broken.size(), 1U);
        QCOMPARE(preset.checks[low.broken[0]].name, "The apex clears a root");
    }

    void keepsTheChecksOfSeededRequests() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            // Another setup shows that the want and the check can be met together.
            Random random(seed);
            const Setup setup = setupOf("platformer");
            Setup other = setup;
            for (const char* key : {"jump_speed", "gravity_up", "run_speed"})
                other.set(key, setup.get(key) * random.between(0.6, 1.6));
            const std::array<std::string, 3> keys = {"jump_height", "air_time", "jump_distance"};
            const std::string& wanted = keys[seed % 3];
            const std::string& guarded = keys[(seed + 1 + seed / 3 % 2) % 3];
            const auto [low, high] =
                std::minmax({*measured(setup, guarded), *measured(other, guarded)});
            SolveRequest request =
                requestOf(setup, wanted + "=" + exactText(*measured(other, wanted)));
            request.checks = {parseCheck(*setup.mode, guarded + ">=" + exactText(low)),
                              parseCheck(*setup.mode, guarded + "<=" + exactText(high * 1.02))};
            const Solution solution = solve(setup, request);
            QCOMPARE(unmetWant(solution.setup, request.wants), "");
            const double value = *measured(solution.setup, guarded);
            QVERIFY2(value >= low * (1 - 1e-9) && value <= high * 1.0201,
                     qPrintable(QString::number(seed)));
        }
    }

    void listsWhatElseMoved() {
        const Setup setup = setupOf("tunnel");
        QStringList keys;
        for (const SideEffect& effect : sideEffects(setup, solved(setup, "2 high", "jump_speed")))
            keys.append(toQt(setup.mode->outcomes[effect.outcome].key));
        QCOMPARE(keys.join(' '), "jump_height_formula time_to_apex air_time jump_distance "
                                 "root_clearance time_above_root");
    }

    void startsFromAPlateauOrNoValue() {
        QVERIFY(solved(setupOf("tunnel", "gravity=0"), "air_time = 1", "gravity").reached);
        QVERIFY(solved(setupOf("tunnel", "gravity=0"), "air_time = 1").reached);
        QVERIFY(solved(setupOf("tunnel", "jump_speed=0"), "2 high").reached);
        QVERIFY(solved(setupOf("tunnel", "jump_speed=100"), "2 high", "jump_speed").reached);
        QVERIFY(solved(setupOf("platformer"), "200 high", "max_rise_speed").reached);
    }

    void solvesByWholeNumbersAndTheTickRate() {
        const double gap = *measured(setupOf("platformer", "air_jumps=3"), "widest_gap_dash");
        const Solution jumps =
            solved(setupOf("platformer"), "widest_gap_dash " + exactText(gap), "air_jumps");
        QCOMPARE(jumps.setup.get("air_jumps"), 3);
        QCOMPARE(solved(setupOf("tunnel"), "1.84 high", "tick_rate").setup.tickRate(), 30);
    }

    void anImpossibleRequestGivesTheNearest() {
        const Solution clamped = solved(setupOf("tunnel"), "5 high", "jump_speed");
        QVERIFY(!clamped.reached && !clamped.achieved[0].met);
        COMPARE_NEAR(clamped.achieved[0].value, 3.2, 0);
        QVERIFY(clamped.setup.get("jump_speed") < 14); // 12.2 touches the clamp

        // At 460 px/s and 60 Hz a jump covers a whole number of steps of 7.667 px.
        const Solution between = solved(setupOf("platformer"), "462 far", "jump_speed");
        QVERIFY(!between.reached);
        COMPARE_NEAR(between.achieved[0].value, 460, 1e-9);

        const Solution unrelated = solved(setupOf("platformer"), "400 high", "run_speed");
        QVERIFY(!unrelated.reached);
        QCOMPARE(unrelated.setup, setupOf("platformer"));
    }

    void stopsWhenAsked() {
        const Setup setup = setupOf("tunnel");
        std::stop_source source;
        int reports = 0;
        const auto stopAtOnce = [&](double /*share*/) {
            ++reports;
            source.request_stop();
        };
        QVERIFY(!solve(setup, requestOf(setup, "5 high", "jump_speed"),
                       {source.get_token(), stopAtOnce})
                     .reached);
        QCOMPARE(reports, 1);
    }

    void refusesNonsense() {
        const Setup setup = setupOf("platformer");
        VERIFY_CONTAINS(refusal([&] { solved(setup, "3 high, height 4"); }), "asked for twice");
        VERIFY_CONTAINS(refusal([&] { solved(setup, "1e300 high"); }), "beyond the limit");
        VERIFY_CONTAINS(refusal([&] { solved(setup, "3 high", "cut_mode"); }), "not a number");
        VERIFY_CONTAINS(refusal([&] { solved(setup, "3 high", "squash squash"); }), "named twice");
        VERIFY_CONTAINS(refusal([&] { solve(setup, {}); }), "no outcome");
    }
};

HANGTIME_SUITE(SolverTest)

} // namespace hangtime::test

#include "solver_test.moc"
