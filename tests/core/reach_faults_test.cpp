// Levels in which a search of fixed plans gave the wrong answer.
#include "core/measure/safe_ranges.h"
#include "core/reach/reach.h"
#include "presets/files/built_in.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

Setup withGoal(Setup setup, Level level, const Rect& goal) {
    setup.stage = makeStage(level.add(PieceKind::Goal, {goal}));
    return setup;
}

/// True if a route is found, and its tape does end at the goal.
bool finishes(const Setup& setup) {
    const Reach reach = findReach(setup);
    return reach.goalTape() &&
           setup.mode->play(setup, reach.tapes.tape(*reach.goalTape()))->finishTick();
}

/// A corridor whose ceiling has a hole 64 px wide, for a body of 48.
Setup underAHole(double holeLeft, const QString& changes = {}) {
    return withGoal(setupOf("platformer", changes),
                    levelOf({{-64, -64, 1344, 0},
                             {-64, 0, 0, 768},
                             {1280, 0, 1344, 768},
                             {0, 192, holeLeft, 256},
                             {holeLeft + 64, 192, 1280, 256}},
                            {64, 0}),
                    {1152, 256, 1216, 320});
}

} // namespace

class ReachFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void jumpsThroughAHoleWhereverItIs() {
        for (int left = 320; left < 384; ++left)
            QVERIFY2(reachesEveryGoal(underAHole(left)), qPrintable(QString::number(left)));
        QVERIFY(finishes(underAHole(320)));
    }

    void aSmallChangeOfRunSpeedChangesNoVerdict() {
        const Setup setup = underAHole(320);
        const Reach before = findReach(setup);
        for (int speed = 458; speed <= 465; ++speed) {
            const Setup changed = underAHole(320, QString("run_speed=%1").arg(speed));
            QCOMPARE(measured(changed, "goal_reachable"), 1.0);
            QVERIFY(compareReach(before, findReach(changed)).lost.empty());
        }
        const std::vector checks = {parseCheck(*setup.mode, "goal_reachable == 1")};
        const std::array sliders = {SliderSpan{setup.mode->constantIndex("run_speed"), {400, 500}}};
        const SafeRange range =
            narrowedBySearches(setup, checks, safeRanges(setup, checks, sliders)).front();
        QVERIFY(range.stretches.size() == 1 && !range.stretches.front().broken);
    }

    void climbsOneWallByASmallGainEachJump() {
        const auto wall = [](const QString& lock) {
            return withGoal(
                setupOf("platformer",
                        "can_wall_jump=true can_dash=false can_grab_ledge=false wall_jump_lock=" +
                            lock),
                levelOf({{-1000, -64, 1000, 0}, {200, 0, 600, 1500}}), {220, 1500, 520, 1600});
        };
        QVERIFY(finishes(wall("0.2")));     // 18.6 px a jump
        QVERIFY(!finishes(wall("0.2167"))); // 13 ticks, which loses height
    }

    void slidesUnderAWallThatItCannotCrawlUnder() {
        const Setup slider = setupOf(
            "released/godot-template",
            "integrator=gravity_first jump_speed=300 run_speed=150 accel_mode=linear "
            "ground_accel=400 air_accel=400 stop_mode=linear ground_friction=200 air_friction=200 "
            "body_width=12 body_height=20 can_crouch=true crouch_height=10 crouch_speed=0");
        QVERIFY(
            finishes(withGoal(slider, levelOf({{-250, -16, 350, 0}, {50, 16, 66, 416}}, {-200, 0}),
                              {150, 0, 166, 16})));
    }

    void fallsForMoreThanTwentySeconds() {
        const Setup setup = withGoal(
            setupOf("platformer"), levelOf({{-100, -64, 100, 0}, {-50000, -32064, 50000, -32000}}),
            {200, -32000, 264, -31936});
        QVERIFY(finishes(setup));
        QCOMPARE(findReach(setup).limit, "");
    }

    void aPitDeeperThanTheJumpIsATrap() {
        const Level pit = levelOf({{-50, -116, 50, 0}, {50, -116, 82, -100}, {82, -116, 182, 0}});
        const auto search = [&](const QString& jump) {
            return findReach(withGoal(setupOf("released/godot-template",
                                              "body_width=12 body_height=20 jump_speed=" + jump),
                                      pit, {150, 0, 166, 16}));
        };
        const Reach low = search("282"); // 43 px
        QVERIFY(low.reachesEveryGoal());
        QCOMPARE(low.traps, std::vector<std::size_t>{0});
        QVERIFY(search("460").traps.empty()); // 112 px
    }

    void dropsThroughOnlyIfTheControllerCan() {
        const Level well =
            levelOf({{-8, -100, 0, 300}, {64, -100, 72, 300}, {0, -108, 64, -100}}, {32, 0})
                .add(PieceKind::OneWay, {{0, -8, 64, 0}});
        const Rect goal = {0, -100, 64, -80};
        QVERIFY(!finishes(
            withGoal(setupOf("released/godot-template", "can_drop_through=false"), well, goal)));
        QVERIFY(finishes(
            withGoal(setupOf("released/godot-template", "can_drop_through=true"), well, goal)));
    }

    void dashesOffAnEdgeAndThenJumps() {
        QVERIFY(finishes(withGoal(setupOf("platformer", "can_grab_ledge=false"),
                                  levelOf({{-1280, -64, 0, 0}, {810, -64, 2090, 0}}, {-640, 0}),
                                  {1000, 0, 1064, 64})));
    }

    void dashesCrouchedOverAGapAndIntoASlot() {
        const Level slot =
            levelOf({{-600, -64, 0, 0}, {120, -64, 600, 0}, {120, 58, 600, 900}}, {-300, 0});
        QVERIFY(finishes(withGoal(setupOf("platformer"), slot, {400, 0, 432, 32})));
    }

    void listsAJumpThatTwoLinesOfTapeMake() {
        Setup setup = setupOf("released/unity-2d");
        setup.stage = builtInStage(*setup.mode, setup.tileSize);
        const Reach reach = findReach(setup);
        const auto run = played(setup, "27 right; 40 right jump");
        const Sample end = run->sample(run->lastTick());
        QVERIFY(end.grounded && end.position.y == reach.surfaces[10].y);
        QVERIFY(reach.findJump(1, 10) != nullptr);
    }
};

HANGTIME_SUITE(ReachFaultsTest)

} // namespace hangtime::test

#include "reach_faults_test.moc"
