// Safe ranges, solving and sweeps, for an outcome that searches the level.
#include "core/measure/safe_ranges.h"
#include "core/measure/sweep.h"
#include "core/solve/solver.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class LevelAnswersTest : public QObject {
    Q_OBJECT

    /// The goal is on a step 400 px high. A rise of 32 ticks covers (32 v - 2800 / 60 × 496) / 60.
    static constexpr double speedForTheStep = (400 * 60 + 2800.0 / 60 * 496) / 32;

    Setup setup_;
    std::size_t jumpSpeed_ = 0;
    std::size_t reachable_ = 0;

private slots:
    void initTestCase() {
        setup_ = setupOf("platformer", "can_grab_ledge=false can_dash=false");
        setup_.stage = makeStage(levelOf({{-600, -64, 200, 0}, {200, -64, 1400, 400}})
                                     .add(PieceKind::Goal, {{1300, 400, 1400, 500}}));
        jumpSpeed_ = setup_.mode->constantIndex("jump_speed");
        reachable_ = setup_.mode->outcomeIndex("goal_reachable");
    }

    void aSearchNarrowsTheQuickRanges() {
        const std::vector<Check> checks = {parseCheck(*setup_.mode, "goal_reachable == 1"),
                                           parseCheck(*setup_.mode, "jump_height_formula < 700")};
        const std::array sliders = {SliderSpan{jumpSpeed_, {0, 3000}}};
        const std::vector<SafeRange> quick = safeRanges(setup_, checks, sliders);
        QVERIFY(!quick[0].at(1340).broken);

        const SafeRange full = narrowedBySearches(setup_, checks, quick)[0];
        QCOMPARE(full.stretches.size(), 3U);
        QCOMPARE(full.stretches[0].broken, 0U);
        QVERIFY(!full.stretches[1].broken);
        COMPARE_NEAR(full.stretches[1].values.low, speedForTheStep, 3000 * searchResolution);
        QCOMPARE(full.stretches[2], quick[0].stretches[1]);
    }

    void solvesForAReachableGoal() {
        const Solution solution = solve(setup_, {{{reachable_, 1}}, {jumpSpeed_}});
        QVERIFY(solution.reached);
        QCOMPARE(solution.setup.values[jumpSpeed_], 1500);
        QVERIFY(solve(setup_, {{{reachable_, 1}}}).reached);
    }

    void sweepsIt() {
        const auto cells =
            sweep({setup_, reachable_,
                   evenAxis(setup_, jumpSpeed_, speedForTheStep - 5, speedForTheStep + 5, 2)});
        QCOMPARE(cells, (std::vector<SweepCell>{{0, true}, {1, true}}));
    }
};

HANGTIME_SUITE(LevelAnswersTest)

} // namespace hangtime::test

#include "level_answers_test.moc"
