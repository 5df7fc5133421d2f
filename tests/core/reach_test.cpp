#include "core/measure/checks.h"
#include "core/reach/reach.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

/// The setup in a level that is given in tiles.
Setup inTiles(Setup setup, const Level& level) {
    setup.stage = makeStage(scaled(level, setup.tileSize));
    return setup;
}

/// The words for the jump from the lowest surface to the highest, or "" if none was found.
QString movesToTheTop(const Setup& setup) {
    const Reach reach = findReach(setup);
    const Jump* jump = reach.findJump(0, reach.surfaces.size() - 1);
    return jump != nullptr ? QString::fromStdString(jump->moves) : QString();
}

Reach reachOverGap(const Setup& setup, double gap) {
    const double side = 12 * setup.tileSize;
    return findReach(
        among(setup, {{-side, -1, 0, 0}, {gap, -1e-3, gap + side, 0}}, {-side / 2, 0}));
}

} // namespace

class ReachTest : public QObject {
    Q_OBJECT

private slots:
    void surfacesJoinOverSeamsAndSplitAtWalls() {
        const Stage stage(levelOf({{0, -1, 0.1 + 0.2, 0.3},
                                   {0.3, -1, 4, 0.1 + 0.2},
                                   {2, 0.3, 3, 2},
                                   {2.2, 0.5, 2.8, 1}}) // buried
                              .add(PieceKind::OneWay, {{4, 0, 6, 0.3}, {0, 0.2, 1, 0.5}}));
        const std::vector<Surface> expected = {{0, 2, 0.3}, {3, 6, 0.3}, {0, 1, 0.5}, {2, 3, 2}};
        QCOMPARE(findSurfaces(stage.level), expected);
        QVERIFY(findSurfaces({}).empty());
    }

    void findsTheBuiltInGoalsUntilTheJumpIsLowered() {
        for (const char* preset : {"platformer", "parkour", "parkour-stiff"}) {
            Setup setup = setupOf(preset);
            const Check check = parseCheck(*setup.mode, "goal_reachable == 1");
            QVERIFY(searches(*setup.mode, check));
            Evaluation evaluation(setup);
            QVERIFY2(judge(check, evaluation).passed, preset);
            setup.set("jump_speed", setup.get("jump_speed") / 3);
            QCOMPARE(measured(setup, "goal_reachable"), 0.0);
        }
        QVERIFY(!measured(among(setupOf("platformer"), {{-99, -9, 99, 0}}), "goal_reachable"));
    }

    void agreesWithTheWidestGap_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("changes");
        const QString plain = "can_dash=false can_grab_ledge=false can_wall_jump=false ";
        for (const char* preset : {"platformer", "precision", "godot-template", "unity-2d"})
            QTest::newRow(preset) << preset << plain;
        QTest::newRow("slow ticks") << "platformer" << plain + "tick_rate=20";
        QTest::newRow("fast ticks") << "platformer" << plain + "tick_rate=1000";
        for (const char* preset : {"parkour", "parkour-stiff"})
            QTest::newRow(preset) << preset << "climb_max_height=0";
    }

    void agreesWithTheWidestGap() {
        QFETCH(QString, preset);
        QFETCH(QString, changes);
        const Setup setup = setupOf(preset, changes);
        const double widest = measured(setup, "widest_gap").value_or(0);
        // The outcome leaves from the very edge; a real run is up to one tick short of it.
        const double stride = setup.get("run_speed") / setup.tickRate();
        const Reach inside = reachOverGap(setup, widest - stride);
        const Jump* jump = inside.findJump(0, 1);
        QVERIFY(jump != nullptr && jump->timing && jump->timing->ticks() <= 2);
        QVERIFY(!reachOverGap(setup, widest * 1.0001).reaches(1));
    }

    void eachStrideOfSlackWidensTheWindowByATick() {
        const Setup setup = setupOf("godot-template");
        const double widest = measured(setup, "widest_gap").value_or(0);
        for (const int strides : {3, 6, 9}) {
            const Reach reach = reachOverGap(setup, widest - 300.0 / 60 * strides);
            const auto timing = reach.reaches(1) ? reach.jumps.front().timing : std::nullopt;
            COMPARE_NEAR(static_cast<double>(timing.value_or(Timing()).ticks()), strides + 0.5,
                         0.5);
        }
    }

    void agreesWithTheWidestGapForAllMoves() {
        const Setup setup = setupOf("platformer", "can_grab_ledge=false air_jumps=2");
        const double widest = measured(setup, "widest_gap_dash").value_or(0);
        const Reach reach = reachOverGap(setup, widest * 0.95);
        QVERIFY(reach.reaches(1));
        VERIFY_CONTAINS(reach.jumps.front().moves.c_str(), "air jump ×2");
        VERIFY_CONTAINS(reach.jumps.front().moves.c_str(), "dash");
    }

    void catchesTheHighestLedgeAndNoHigher() {
        const Setup setup = setupOf("platformer");
        const double top = measured(setup, "ledge_height").value_or(0);
        const auto wallOf = [&](double height) {
            return among(setup, {{-400, -64, 200, 0}, {200, -64, 400, height}});
        };
        QCOMPARE(movesToTheTop(wallOf(top - 0.01)), "jump, ledge grab");
        QCOMPARE(movesToTheTop(wallOf(top + 0.01)), "");
    }

    void climbsATallShaftByWallJumps() {
        const Level shaft = levelOf({{-2, -1, 2, 0}, {-3, 0, -2, 80}, {2, 0, 6, 80}});
        const Reach reach = findReach(inTiles(setupOf("precision"), shaft));
        QVERIFY(reach.reaches(1) && reach.reaches(2));
        VERIFY_CONTAINS(reach.jumps.front().moves.c_str(), "wall jump ×");
        QCOMPARE(movesToTheTop(inTiles(setupOf("precision", "can_wall_jump=false"), shaft)), "");
    }

    void getsRoundOntoThePlatformOverhead() {
        const Level shelves = levelOf({{-2, -0.5, 2, 0}, {-2, 2.5, 2, 3}});
        const Setup setup = setupOf("platformer", "can_dash=false can_grab_ledge=false");
        VERIFY_CONTAINS(movesToTheTop(inTiles(setup, shelves)), "jump");
    }

    void dropsThroughOneWayPlatforms() {
        const Level well = levelOf({{-3, -21, 3, -20}, {-4, -20, -3, 30}, {3, -20, 4, 30}})
                               .add(PieceKind::OneWay, {{-3, -0.25, 3, 0}});
        const Reach reach = findReach(inTiles(setupOf("platformer"), well));
        QCOMPARE(reach.jumps.size(), 1U);
        QCOMPARE(reach.jumps.front().moves, "drop through");
    }

    void aLowCeilingDividesAFloorUnlessTheBodyCrawls() {
        const Level tunnel = levelOf({{-4, -1, 12, 0}, {3, 1, 6, 30}});
        const std::vector<Interval> whole = {{-256, 768}};
        QCOMPARE(findReach(inTiles(setupOf("platformer"), tunnel)).reached[0], whole);
        const std::vector<Interval> nearSide = {{-256, 192}};
        QCOMPARE(findReach(inTiles(setupOf("platformer", "can_crouch=false"), tunnel)).reached[0],
                 nearSide);
    }

    void goesRoundToTheFarSideOfALowCeiling() {
        const Level level = levelOf({{-4, -1, 30, 0}, {3, 1, 6, 2}})
                                .add(PieceKind::Goal, {Rect::fromSize(28, 0, 1, 1)});
        const Reach reach = findReach(inTiles(setupOf("platformer", "can_crouch=false"), level));
        const std::vector<Interval> bothSides = {{-256, 192}, {384, 1920}};
        QCOMPARE(reach.reached[0], bothSides);
        QVERIFY(reach.reachesEveryGoal());
    }

    void keepsItsSpeedAcrossPillars() {
        Level level = levelOf({{-8, -1, 0, 0}});
        for (int pillar = 1; pillar <= 6; ++pillar)
            level.pieces.emplace_back(PieceKind::Solid,
                                      Rect::fromSize(4 * pillar - 0.6, -0.1, 0.6, 0.1));
        QVERIFY(findReach(inTiles(setupOf("parkour", "climb_max_height=0"), level)).reaches(6));
    }

    void namesParkourMoves() {
        const Setup setup = setupOf("parkour");
        QCOMPARE(movesToTheTop(among(setup, {{-5, -1, 5, 0}, {5, -1, 9, 1}})), "vault");
        QCOMPARE(movesToTheTop(among(setup, {{-5, -1, 5, 0}, {5, -1, 9, 2.9}})), "climb, mantle");
    }

    void comparesTwoPresets() {
        const Level steps = levelOf({{-4, -1, 4, 0}, {4, -1, 8, 4}, {8, -1, 12, 5}});
        const auto search = [&](const QString& changes) {
            return findReach(
                inTiles(setupOf("platformer", "can_grab_ledge=false " + changes), steps));
        };
        const Reach high = search("jump_speed=1200"); // 4.2 tiles
        const Reach low = search("jump_speed=1100");  // 3.5 tiles
        const ReachChange change = compareReach(high, low);
        QCOMPARE(change.lost.surfaces, (std::vector<std::size_t>{1, 2}));
        QCOMPARE(change.lost.jumps.size(), 1U);
        QCOMPARE(&high.jumps[change.lost.jumps.front()], high.findJump(0, 1));
        QVERIFY(change.gained.surfaces.empty() && change.gained.jumps.empty());
        QCOMPARE(compareReach(low, high).gained.jumps, change.lost.jumps);
        VERIFY_CONTAINS(refusal([&] { compareReach(high, findReach(setupOf("parkour"))); }),
                        "one level");
    }

    void theEnvelopeIsAsHighAndWideAsTheJump() {
        const Setup setup = among(setupOf("platformer", "can_dash=false coyote_time=0"),
                                  {{-900, -9, 900, 0}, {-9e3, -9, -924, 0}, {924, -9, 9e3, 0}});
        Rect box;
        for (const Vec2 point : jumpEnvelope(setup, {-900, 900, 0}))
            box = box.united({point.x, point.y, point.x, point.y});
        COMPARE_NEAR(box.top, 331.889, 1e-3);
        COMPARE_NEAR(box.right, 912 + 460 * 0.9, 24);
        COMPARE_NEAR(box.left, -912 - 460 * 0.9, 24);
        QVERIFY(
            jumpEnvelope(among(setup, {{0, -9, 99, 0}, {-99, 9, 199, 99}}), {0, 99, 0}).empty());
    }

    void endsWithSillyConstantsAndEndlessFloors() {
        for (const char* changes :
             {"gravity_up=0", "gravity_down=0", "run_speed=0", "run_speed=1e9", "run_speed=1e-6",
              "jump_speed=0", "jump_speed=1e9", "ground_accel=0", "air_jumps=99 air_dashes=99",
              "coyote_time=60 jump_buffer=60", "dash_time=60 climb_time=60", "tick_rate=1"}) {
            const Setup setup = setupOf("platformer", changes);
            QVERIFY2(findReach(setup).reaches(1), changes);
            QVERIFY2(!jumpEnvelope(setup, findSurfaces(setup.stage->level)[1]).empty(), changes);
        }
        const Reach endless =
            findReach(among(setupOf("platformer"), {{-1e12, -1, 1e12, 0}, {900, 0, 999, 99}}));
        QVERIFY(endless.reaches(2));
        VERIFY_CONTAINS(endless.caveats().at(0).c_str(), "cut short");
    }

    void reportsProgressAndStops() {
        const Setup setup = setupOf("platformer");
        std::vector<double> shares;
        const Reach whole = findReach(setup, {.progress = [&](double s) { shares.push_back(s); }});
        QVERIFY(shares.size() > 1 && std::ranges::is_sorted(shares) && shares.back() <= 1);

        std::stop_source source;
        const Reach part =
            findReach(setup, {source.get_token(), [&](double) { source.request_stop(); }});
        QVERIFY(part.jumps.size() < whole.jumps.size());
        QVERIFY(!Evaluation(setup, source.get_token())[setup.mode->outcomeIndex("goal_reachable")]);
    }
};

HANGTIME_SUITE(ReachTest)

} // namespace hangtime::test

#include "reach_test.moc"
