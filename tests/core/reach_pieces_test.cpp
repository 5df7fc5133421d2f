// Reach among hazards, slopes, ladders, springs and moving platforms. Lengths are in tiles: the
// hero jumps 5.2 of them high and under 8 far.
#include "core/reach/reach.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

Reach searchAmong(Level level, const std::vector<Piece>& pieces, const std::vector<Vec2>& goals) {
    Setup setup = setupOf("platformer", "can_dash=false can_grab_ledge=false can_wall_jump=false");
    level.pieces.insert(level.pieces.end(), pieces.begin(), pieces.end());
    for (const Vec2 goal : goals)
        level.add(PieceKind::Goal, {Rect::fromSize(goal.x, goal.y, 1, 1)});
    setup.stage = makeStage(scaled(level, setup.tileSize));
    return findReach(setup);
}

/// True if a route is found, and its tape does end at the goal alive.
bool finishes(const Level& level, const std::vector<Piece>& pieces, Vec2 goal) {
    const Reach reach = searchAmong(level, pieces, {goal});
    if (!reach.goalTape())
        return false;
    const auto run = reach.setup.mode->play(reach.setup, reach.tapes.tape(*reach.goalTape()));
    return run->finishTick() && run->sample(run->lastTick()).move != "dead";
}

Level longFloor() {
    return levelOf({{-8, -1, 40, 0}});
}

/// Its top is 20 tiles up, from x = 24 on.
Level cliff() {
    return levelOf({{-8, -1, 24, 0}, {24, -1, 30, 20}});
}

/// The far side begins at x = 44.
Level chasm() {
    return levelOf({{-4, -1, 4, 0}, {44, -1, 50, 0}});
}

Piece ferry(double from, double to, double seconds) {
    return Piece::movingPlatform({from, -0.5, from + 2, 0}, {{0, 0}, {to - from, 0}}, seconds);
}

} // namespace

class ReachPiecesTest : public QObject {
    Q_OBJECT

private slots:
    void jumpsLavaThatIsNarrowEnough() {
        QVERIFY(finishes(longFloor(), {{PieceKind::Hazard, {5, 0, 9, 0.5}}}, {30, 0}));
        QVERIFY(!finishes(longFloor(), {{PieceKind::Hazard, {5, 0, 14, 0.5}}}, {30, 0}));
        QVERIFY(!finishes(longFloor(), {{PieceKind::Hazard, {5, 0, 5.01, 30}}}, {30, 0}));
        QVERIFY(!finishes(longFloor(), {{PieceKind::Hazard, {29, 0, 32, 2}}}, {30, 0}));
    }

    void keepsClearOfAHazardWhereThereIsRoom() {
        const Reach reach =
            searchAmong(longFloor(), {{PieceKind::Hazard, {5, 0, 7, 1}}}, {{30, 0}});
        QVERIFY(reach.reachesEveryGoal());
        const Rect tooClose = {5 * 64 - 24 - 8, -1, 7 * 64 + 24 + 8, 64 + 8}; // for the feet
        for (const Vec2 feet : reach.goals[0]->path)
            QVERIFY(!tooClose.contains(feet));
    }

    void takesTheEasyWayRoundATightJump() {
        const Level level = levelOf({{-8, -1, 4, 0}, {11.3, -1, 20, 0}, {5, -3, 10, -2}});
        const Reach reach = searchAmong(level, {}, {{18, 0}});
        QVERIFY(!reach.findJump(1, 2)->timing->comfortable);
        QVERIFY(reach.tightestJump()->timing->comfortable);
    }

    void judgesEachGoalByItself() {
        const Reach reach = searchAmong(longFloor(), {}, {{-6, 0}, {10, 9}, {30, 5}});
        QVERIFY(reach.goals[0] && !reach.goals[1] && reach.goals[2]);
        QVERIFY(!reach.goalTape());
        QCOMPARE(measured(reach.setup, "goal_reachable"), 0.0);
    }

    void walksUpASlopeThatIsNotTooSteep() {
        const auto ramp = [](double foot) {
            return Piece::through(PieceKind::Polygon, {{foot, 0}, {24, 0}, {24, 20}});
        };
        const Reach reach = searchAmong(cliff(), {ramp(2)}, {{28, 20}});
        QVERIFY(reach.reachesEveryGoal());
        QVERIFY(reach.findJump(0, 1) != nullptr && !reach.findJump(0, 1)->timing);
        QVERIFY(!finishes(cliff(), {ramp(18)}, {28, 20}));
    }

    void jumpsUpThroughOneWayLines() {
        std::vector<Piece> lines;
        for (const double y : {4, 8, 12, 16})
            lines.push_back(Piece::through(PieceKind::OneWayLine, {{18, y}, {23, y + 1}}));
        QVERIFY(finishes(cliff(), lines, {28, 20}));
        lines.erase(lines.begin() + 1);
        QVERIFY(!finishes(cliff(), lines, {28, 20}));
    }

    void climbsLaddersAndLeapsBetweenThem() {
        QVERIFY(finishes(cliff(), {{PieceKind::Ladder, {23, 0, 24, 20}}}, {28, 20}));
        const Piece hanging = {PieceKind::Ladder, {20, 12, 21, 19}};
        QVERIFY(finishes(cliff(), {{PieceKind::Ladder, {15, 4, 16, 11}}, hanging}, {28, 20}));
        QVERIFY(!finishes(cliff(), {hanging}, {28, 20}));
    }

    void aSpringLiftsAsHighAsItsSpeedAllows() {
        const double gravity = setupOf("platformer").get("gravity_up") / 64;
        const auto springTo = [&](double height) {
            return Piece::spring({21, 0, 22, 0.25}, std::sqrt(2 * gravity * height));
        };
        QVERIFY(finishes(cliff(), {springTo(21)}, {28, 20}));
        QVERIFY(!finishes(cliff(), {springTo(19)}, {28, 20}));
    }

    void waitsForAFerry() {
        QVERIFY(finishes(chasm(), {ferry(41, 5, 30)}, {48, 0}));
        QVERIFY(!finishes(chasm(), {ferry(30, 5, 30)}, {48, 0}));
    }

    void changesFerriesThatSeldomMeet() {
        QVERIFY(finishes(chasm(), {ferry(5, 20, 10), ferry(26, 41, 13)}, {48, 0}));
        // These keep 19 tiles apart.
        QVERIFY(!finishes(chasm(), {ferry(5, 20, 10), ferry(26, 41, 10)}, {48, 0}));
    }

    void ridesALift() {
        QVERIFY(finishes(cliff(),
                         {Piece::movingPlatform({21, 18, 23, 18.5}, {{0, 0}, {0, -17}}, 20)},
                         {28, 20}));
    }

    void passesUnderACrusherWhileItIsUp() {
        const auto corridorWith = [](double seconds) {
            return finishes(levelOf({{-8, -1, 40, 0}, {-8, 3, 40, 30}}),
                            {Piece::movingPlatform({8, 3, 16, 9}, {{0, 0}, {0, -3}}, seconds)},
                            {30, 0});
        };
        QVERIFY(corridorWith(4));
        QVERIFY(!corridorWith(0.5));
    }
};

HANGTIME_SUITE(ReachPiecesTest)

} // namespace hangtime::test

#include "reach_pieces_test.moc"
