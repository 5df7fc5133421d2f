// Hazards, goals, springs, ladders and moving platforms. The platformer's body is 48 by 96, and
// here runs 5 px a tick and climbs 3.
#include "presets/files/built_in.h"
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PiecesTest : public QObject {
    Q_OBJECT

    static Setup hero(const QString& changes = {}) {
        return setupOf("platformer",
                       "run_speed=300 accel_mode=instant stop_mode=instant " + changes);
    }
    static std::array<Setup, 2> bothModes() {
        Setup runner = rescaled(setupOf("parkour", "tick_rate=60 speed_model=states"), 64);
        runner.set("run_speed", 300);
        runner.set("body_width", 48);
        runner.set("body_height", 96);
        return {hero(), runner};
    }
    static inline const Piece ladder = {PieceKind::Ladder, {-16, 0, 16, 300}};
    /// It goes 240 px in each of its two seconds: 4 px a tick.
    static Piece platform(const Rect& rect, Vec2 direction, bool oneWay = false) {
        return Piece::movingPlatform(rect, {{}, direction * 240}, 2, oneWay);
    }

private slots:
    void aHazardEndsTheRunOnTheTickThatTouchesIt() {
        for (const Setup& setup : bothModes()) {
            const Playthrough take(withPieces(setup, {{PieceKind::Hazard, {124, 0, 200, 16}}}),
                                   "30 right; 30 left jump dash up");
            QCOMPARE(take.starts("dead"), Ticks{21}); // tick 20 only brings it alongside
            QCOMPARE(take.ticksIn("dead"), 40);
            QVERIFY(take.last().position == (Vec2{105, 0}) && take.last().velocity == Vec2{});
            QCOMPARE(
                Playthrough(withPieces(setup, {{PieceKind::Hazard, {0, 0, 9, 9}}}), "1")[0].move,
                "dead");
        }
    }

    void noSpeedLeapsAHazard() {
        const Piece wire = {PieceKind::Hazard, {100, 0, 101, 200}};
        QCOMPARE(Playthrough(withPieces(hero("run_speed=60000"), {wire}), "3 right").starts("dead"),
                 Ticks{1});
        QCOMPARE(Playthrough(withPieces(hero(), {wire}), "20 right dash").last().move, "dead");
    }

    void aHazardFlushWithTheFloorKillsOnlyIfItIsSetIntoIt() {
        QCOMPARE(
            Playthrough(withPieces(hero(), {{PieceKind::Hazard, {100, -16, 200, 0}}}), "30 right")
                .starts("dead"),
            Ticks{16});
        Setup pool = hero();
        pool.stage =
            makeStage(levelOf({groundUpTo(100)}).add(PieceKind::Hazard, {{100, -16, 200, 0}}));
        QCOMPARE(Playthrough(pool, "24 right; 30").last().move, "idle");
    }

    void theRunFinishesAtTheLastOfItsGoals() {
        const std::vector<Piece> goals = {{PieceKind::Goal, {124, 0, 130, 9}},
                                          {PieceKind::Goal, {-130, 0, -124, 9}}};
        const auto run = played(withPieces(hero(), goals), "30 right; 70 left");
        QCOMPARE(run->goals().reachedBy(20), 0U);
        QCOMPARE(run->goals().reachedBy(21), 1U);
        QCOMPARE(run->finishTick(), 81U);
        run->rewind(80);
        QVERIFY(!run->finishTick() && run->goals().reachedBy(100) == 1);
        QVERIFY(
            !played(withPieces(hero(), {goals[0], {PieceKind::Hazard, goals[0].rect}}), "30 right")
                 ->finishTick());
    }

    void theBuiltInRoomHasEveryKindAndIsFinished() {
        Preset preset = builtInPreset("platformer");
        preset.useRoom("pieces");
        for (const KindOfPiece& kind : pieceKinds)
            QVERIFY2(preset.setup.stage->level.count(kind.kind) > 0, kind.key.data());
        const auto run =
            preset.mode().trace(preset.setup, preset.mode().scenarioIndex(demoScenario));
        QVERIFY(run->finishTick());
        QCOMPARE(Playthrough(*run).starts("ladder").size(), 1);
    }

    void aSpringLaunchesWhateverIsHeld() {
        for (const Setup& setup : bothModes()) {
            const double gravity =
                setup.get(setup.mode->key == "parkour" ? "gravity" : "gravity_up");
            const Setup sprung = withPieces(setup, {Piece::spring({124, 0, 156, 8}, 1800)});
            const Playthrough take(sprung, "21 right; 90");
            QCOMPARE(take[21].velocity.y, 1800.0);
            COMPARE_NEAR(take.apex(), 1800 * 1800 / (2 * gravity) + 1800 / 120.0, 1);
            QCOMPARE(Playthrough(sprung, "21 right; 2 jump; 88").apex(), take.apex());
        }
    }

    void aSpringGivesBackTheAirJump() {
        const Setup setup = withPieces(hero("air_jumps=1 cut_mode=none"),
                                       {Piece::spring({-50, 0, 50, 8}, 900)}, {0, 100});
        const Playthrough take(setup, "1 jump; 75; 1 jump; 2; 1 jump");
        QCOMPARE(take[77].velocity.y, take[1].velocity.y);
        QVERIFY(take[80].velocity.y < take[77].velocity.y);
    }

    void aLadderIsClimbedAndItsTopStoodOn() {
        const Playthrough take(withPieces(hero(), {ladder}), "50 up; 20; 70 up; 110 down");
        QCOMPARE(take.moves(), "idle ladder idle ladder idle crouch");
        COMPARE_NEAR(take[70].position.y, 150, 1e-9);
        QVERIFY(take[140].grounded && take[140].position.y == 300);
        COMPARE_NEAR(take[150].position.y, 270, 1e-9);
        QCOMPARE(take.last().position.y, 0.0);
        for (const Setup& setup : bothModes())
            QCOMPARE(Playthrough(withPieces(setup, {ladder}, {0, 400}), "90").last().position.y,
                     300.0);
    }

    void laddersStackAndPassOneWayPlatforms() {
        const std::vector<Piece> pieces = {{PieceKind::OneWay, {-99, 90, 99, 100}},
                                           {PieceKind::OneWay, {-99, 190, 99, 200}},
                                           {PieceKind::Ladder, {-16, 100, 16, 150}},
                                           {PieceKind::Ladder, {-16, 150, 16, 300}}};
        const Playthrough take(withPieces(hero(), pieces, {0, 300}), "80 down; 80 up");
        QCOMPARE(take[80].position.y, 100.0);
        QCOMPARE(take.landings().size(), 2);
        QCOMPARE(take.last().position.y, 300.0);
    }

    void aJumpOrASideStepLeavesALadder() {
        const Setup setup = withPieces(hero(), {ladder});
        const Playthrough jump(setup, "10 up; 10 up jump");
        QVERIFY(jump.last().move == "jump" && jump.last().position.y > 200);
        QCOMPARE(Playthrough(setup, "50 up; 60 right").moves(), "idle ladder fall run");
    }

    void aClimberLinesUpWithAHatch() {
        const std::vector<Piece> pieces = {ladder,
                                           {PieceKind::Solid, {-300, 250, -32, 300}},
                                           {PieceKind::Solid, {32, 250, 300, 300}}};
        QVERIFY(Playthrough(withPieces(hero(), pieces, {25, 0}), "120 up").last().position ==
                (Vec2{8, 300}));
        QVERIFY(Playthrough(withPieces(hero(), pieces, {25, 300}), "120 down").last().position ==
                (Vec2{8, 0}));
    }

    void aPlatformCarriesTheBodyThereAndBack() {
        for (const Setup& setup : bothModes()) {
            for (const Vec2 direction : {Vec2{1, 0}, {0, 1}, {0, -1}, {0.6, -0.8}}) {
                for (const bool oneWay : {false, true}) {
                    const Playthrough take(
                        withPieces(setup, {platform({-50, 480, 50, 500}, direction, oneWay)},
                                   {0, 500}),
                        "240");
                    for (int tick = 0; tick <= 240; ++tick) {
                        const double distance = 4 * (60 - std::abs(tick % 120 - 60));
                        QVERIFY(take[tick].grounded);
                        COMPARE_NEAR(take[tick].position.x, direction.x * distance, 1e-9);
                        COMPARE_NEAR(take[tick].position.y, 500 + direction.y * distance, 1e-9);
                    }
                }
            }
        }
    }

    void aPlatformKeepsAnEvenSpeedRoundCorners() {
        const Piece corner =
            Piece::movingPlatform({-50, 80, 50, 100}, {{0, 0}, {0, 0}, {0, 60}, {180, 60}}, 2);
        const Playthrough take(withPieces(hero(), {corner}, {0, 100}), "60");
        COMPARE_NEAR(take[10].position.y, 140, 1e-9);
        COMPARE_NEAR(take[30].position.x, 60, 1e-9);
    }

    void aTimedPlatformPausesAndStartsAgain() {
        // Its times are halved: it waits for 0.5 s, goes out in 0.5 s and comes back in 1 s.
        const Piece lift = {
            PieceKind::MovingPlatform,
            {-50, 80, 50, 100},
            {.points = {{0, 0}, {0, 0}, {120, 0}, {0, 0}}, .seconds = 2, .times = {0, 1, 2, 4}}};
        const Playthrough take(withPieces(hero(), {lift}, {0, 100}), "170");
        for (const auto& [tick, x] : {std::pair(30U, 0), {45, 60}, {90, 60}, {140, 0}, {165, 60}})
            COMPARE_NEAR(take[tick].position.x, x, 1e-9);
    }

    void leavingAPlatformKeepsItsSpeedIfAsked() {
        const auto apex = [](const char* changes) {
            return Playthrough(
                       withPieces(hero(changes), {platform({-50, 80, 50, 100}, {0, 1})}, {0, 100}),
                       "2 jump")
                .last()
                .velocity.y;
        };
        COMPARE_NEAR(apex("") - apex("keep_platform_speed=false"), 240, 1e-9);
    }

    void aPlatformPushesAndThenCrushes() {
        const Piece ram = platform({-100, 0, -24, 50}, {1, 0});
        for (const Setup& setup : bothModes()) {
            COMPARE_NEAR(Playthrough(withPieces(setup, {ram}), "120").last().position.x, 240, 1e-9);
            COMPARE_NEAR(
                Playthrough(withPieces(setup, {ram, polygon({{24, 0}, {424, 0}, {424, 40}})}),
                            "120")
                    .last()
                    .position.y,
                24, 1e-6);
            const Playthrough take(withPieces(setup, {ram, {PieceKind::Solid, {126, 0, 200, 200}}}),
                                   "120");
            QCOMPARE(take.starts("dead"), Ticks{26});
            QVERIFY(take.last().position == (Vec2{102, 0}));
            QCOMPARE(Playthrough(withPieces(setup, {platform({-50, 198, 50, 220}, {0, -1})}), "60")
                         .starts("dead"),
                     Ticks{26});
        }
    }

    void aOneWayPlatformLiftsAndNeverCrushes() {
        const Piece lift = platform({-50, -60, 50, -40}, {0, 1}, true);
        COMPARE_NEAR(Playthrough(withPieces(hero(), {lift}), "60").last().position.y, 200, 1e-9);
        const Playthrough low(withPieces(hero(), {lift, {PieceKind::Solid, {-99, 150, 99, 160}}}),
                              "70");
        QVERIFY(low.apex() == 54 && low.last().move == "idle" && low.last().position.y == 0);
    }

    void rewindingPutsPlatformsBack() {
        const Setup setup =
            withPieces(hero(), {platform({-50, 80, 50, 100}, {0.6, 0.8})}, {0, 100});
        const auto run = played(setup, "90");
        const Vec2 end = run->sample(90).position;
        run->rewind(33);
        run->advance(Tape(57, action::none));
        QVERIFY(run->sample(90).position == end);
    }
};

HANGTIME_SUITE(PiecesTest)

} // namespace hangtime::test

#include "pieces_test.moc"
