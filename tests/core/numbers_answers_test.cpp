// Solving, sweeping, safe ranges, frame rates and matching, when numbers are what is free.
#include "core/match/match.h"
#include "core/measure/frame_rates.h"
#include "core/measure/safe_ranges.h"
#include "core/measure/sweep_csv.h"
#include "core/model/numbers.h"
#include "core/solve/solver.h"
#include "tests/support/logged_game.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class NumbersAnswersTest : public QObject {
    Q_OBJECT

    static Solution solvedBy(const Setup& setup, std::string_view wants, const QString& by = {},
                             int patience = fullPatience) {
        SolveRequest request = {parseWants(setup, wants, "px"), {}, patience};
        for (const QString& name : by.split(' ', Qt::SkipEmptyParts))
            request.by.push_back(setup.knobIndex(name.toStdString()));
        return solve(setup, request);
    }

    static double valueOf(const Setup& setup, std::string_view name) {
        return setup[setup.knobIndex(name)];
    }

    /// Godot's template moves at the launch speed for a tick, and then loses gravity / 60 a tick.
    static double templateHeight(double speed, double gravity) {
        double height = 0;
        for (int tick = 0; speed > gravity * tick / 60; ++tick)
            height += (speed - gravity * tick / 60) / 60;
        return height;
    }

    static Recording jumpsOf(LoggedGame game) {
        game.wait(10);
        game.jump();
        game.jump(5);
        game.walkOff(600);
        return game.log;
    }

private slots:
    void solvesForTheNumbersBehindTheFormulas() {
        // The trapezoid rule is exact, so the jump is `height` high after `time`.
        const Solution solution = solvedBy(heightAndTimeSetup(), "100 high, apex after 0.5 s");
        QVERIFY(solution.reached);
        COMPARE_NEAR(valueOf(solution.setup, "height"), 100, 0.05);
        COMPARE_NEAR(valueOf(solution.setup, "time"), 0.5, 0.5 / 60 + 1e-9);
        COMPARE_NEAR(solution.setup.get("gravity_down"), 2 * solution.setup.get("gravity_up"),
                     1e-9);
    }

    void aGameIsSolvedOnlyByItsNumbers_data() {
        QTest::addColumn<int>("patience");
        QTest::newRow("typed") << fullPatience;
        QTest::newRow("dragged") << dragPatience;
    }

    void aGameIsSolvedOnlyByItsNumbers() {
        QFETCH(int, patience);
        for (const double height : {20, 77, 120, 400}) {
            const std::string wants = std::to_string(height) + " high, apex after 0.4 s";
            const Solution solution = solvedBy(linkedSetup(), wants, {}, patience);
            QVERIFY(solution.reached);
            COMPARE_NEAR(templateHeight(-valueOf(solution.setup, "JUMP_VELOCITY"),
                                        valueOf(solution.setup, "gravity")),
                         height, height * 1e-4);
            Setup game = linkedSetup();
            setNumbers(game, solution.setup.numbers);
            QCOMPARE(game.values, solution.setup.values);
        }
        // One gravity cannot make the fall quicker than the rise.
        QVERIFY(!solvedBy(linkedSetup(), "apex after 0.5 s, air time 0.7 s", {}, patience).reached);
    }

    void aWholeNumberComesAsNearAsItCan() {
        Setup setup = linkedSetup();
        setNumbers(setup, std::array{Number{"JUMP_VELOCITY", -300, true}});
        for (const double height : {60, 100, 120, 333}) {
            const Solution solution = solvedBy(setup, std::to_string(height) + " high");
            const double speed = -valueOf(solution.setup, "JUMP_VELOCITY");
            const double miss = std::abs(templateHeight(speed, 980) - height);
            QVERIFY(solution.reached);
            QCOMPARE(valueOf(solution.setup, "gravity"), 980);
            QVERIFY(speed == std::floor(speed));
            QVERIFY(miss <= std::abs(templateHeight(speed + 1, 980) - height));
            QVERIFY(miss <= std::abs(templateHeight(speed - 1, 980) - height));
        }
    }

    void nothingLockedOrDerivedIsTurned() {
        const Setup setup = linkedSetup();
        VERIFY_CONTAINS(refusal([&] { solvedBy(setup, "100 high", "jump_speed"); }),
                        "change JUMP_VELOCITY instead");
        VERIFY_CONTAINS(refusal([&] { evenAxis(setup, setup.knobIndex("coyote_time"), 0, 1, 2); }),
                        "locked");
        QCOMPARE(slidersInUse(setup).size(), setup.numbers.size());

        Setup nothingFree = setupOf("godot-template");
        nothingFree.locked = true;
        const Solution solution = solvedBy(nothingFree, "100 high");
        QVERIFY(!solution.reached);
        QCOMPARE(solution.setup, nothingFree);
    }

    void aSweepLeavesEmptyWhatAFormulaRulesOut() {
        const Setup setup = heightAndTimeSetup();
        const SweepPlan plan = {setup, outcome::jumpHeightFormula,
                                evenAxis(setup, setup.knobIndex("height"), -10, 100, 111),
                                evenAxis(setup, setup.knobIndex("time"), 0, 0.5, 51)};
        const std::vector<SweepCell> cells = sweep(plan, {.threads = 4});
        for (std::size_t row = 0; row < plan.rows(); ++row) {
            for (std::size_t column = 0; column < plan.columns(); ++column) {
                const SweepCell& cell = cells[plan.cellAt(column, row)];
                if (row == 0 || column < 10)
                    QVERIFY(!cell.value && !cell.passed);
                else if (column > 10)
                    COMPARE_NEAR(cell.value, static_cast<double>(column) - 10, 1e-9);
            }
        }
        QVERIFY(sweepCsv(plan, cells).starts_with("height,time,jump_height_formula\n-10,0,\n"));
        VERIFY_CONTAINS(refusal([&] { evenAxis(setup, setup.knobIndex("height"), -9, -1, 9); }),
                        "outside its limits");
    }

    void aNegativeNumberHasASafeRange() {
        const Setup setup = linkedSetup();
        // 420 is the speed whose square is 2 * 980 * 90.
        const std::array checks = {parseCheck(*setup.mode, "jump_height_formula >= 90")};
        const std::array sliders = {SliderSpan{setup.knobIndex("JUMP_VELOCITY"), {-800, 100}}};
        const std::vector<Stretch> found = safeRanges(setup, checks, sliders)[0].stretches;
        QCOMPARE(found.size(), 3U);
        QVERIFY(!found[0].broken && found[1].broken == 0 && found[2].broken == brokenFormula);
        COMPARE_NEAR(found[0].values.high, -420, 0.11);
        COMPARE_NEAR(found[2].values.low, 0, 0.11);
    }

    void aSpeedPerTickFollowsTheFrameRate() {
        Setup setup = linkedSetup();
        setNumber(setup, "JUMP_VELOCITY", -7);
        setFormula(setup, setup.knobIndex("jump_speed"), "-JUMP_VELOCITY * tick_rate");
        for (const AtFrameRate& at : frameRateTable(setup, {}))
            COMPARE_NEAR(at.measurements[outcome::jumpHeightFormula], at.rate * at.rate / 40, 1e-9);
    }

    void aMatchMovesTheNumbers() {
        LoggedGame game;
        game.jumpSpeed = 450;
        game.fallLimit = 600;
        const Match match = matchRecording(linkedSetup(), jumpsOf(game));
        QVERIFY(match.matched());
        const std::vector<Number> numbers = {
            {"JUMP_VELOCITY", -450}, {"gravity", 980}, {"SPEED", 130, true}};
        QCOMPARE(match.setup.numbers, numbers);
        QCOMPARE(match.setup.formulas, linkedSetup().formulas);
        QCOMPARE(match.setup.get("max_fall_speed"), 600);
        QVERIFY(match.setup.locked && match.setup.unlocked.empty());
    }

    void aMatchClearsAFormulaThatTheGameLacks() {
        // 100 high after 0.35 s, and 1.5 times that gravity on the way down.
        LoggedGame game;
        game.order = LoggedGame::Order::Trapezoid;
        game.jumpSpeed = 200 / 0.35F;
        game.gravityUp = game.jumpSpeed / 0.35F;
        game.gravityDown = 1.5F * game.gravityUp;
        const Match match = matchRecording(heightAndTimeSetup(), jumpsOf(game));
        QVERIFY(match.matched());
        COMPARE_NEAR(valueOf(match.setup, "height"), 100, 0.01);
        COMPARE_NEAR(valueOf(match.setup, "time"), 0.35, 1e-4);
        COMPARE_NEAR(match.setup.get("gravity_down"), 2448.98, 0.3);
        QCOMPARE(match.setup.formulas.size(), 3U);
        VERIFY_CONTAINS(match.notes.back().c_str(), "gravity_down = 2 * gravity_up");
    }
};

HANGTIME_SUITE(NumbersAnswersTest)

} // namespace hangtime::test

#include "numbers_answers_test.moc"
