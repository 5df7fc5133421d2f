// Polygons and one-way lines. The platformer's body is 48 by 96, and here runs 5 px a tick.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

#include <numbers>

namespace hangtime::test {

class SlopesTest : public QObject {
    Q_OBJECT

    static Setup runner(const QString& changes = {}) {
        return setupOf("platformer",
                       "run_speed=300 accel_mode=instant stop_mode=instant " + changes);
    }
    /// Up from x = 100 to a peak at 500, and down to 900.
    static Piece hill(double height) { return polygon({{100, 0}, {900, 0}, {500, height}}); }
    static double riseOver(double run, double degrees) {
        return run * std::tan(degrees * std::numbers::pi / 180);
    }
    static Piece line(std::vector<Vec2> corners) {
        return Piece::through(PieceKind::OneWayLine, std::move(corners));
    }

    static int ticksInTheAir(const Playthrough& take) {
        int ticks = 0;
        for (int tick = 0; tick <= take.lastTick(); ++tick)
            ticks += take[tick].grounded ? 0 : 1;
        return ticks;
    }

private slots:
    void aBodyCrossesAHillOnTheGround() {
        for (const double degrees : {0.01, 5.0, 26.0, 44.0, 45.0}) {
            const double height = riseOver(400, degrees);
            for (const Setup& setup :
                 {runner(), runner("run_speed=3000"), rescaled(setupOf("parkour"), 64)}) {
                const Playthrough take(withPieces(setup, {hill(height)}), "500 right");
                QCOMPARE(ticksInTheAir(take), 0);
                QVERIFY(take.last().position.x > 900);
                const double half = setup.get("body_width") / 2;
                for (int tick = 0; tick <= take.lastTick(); ++tick) {
                    const double fromPeak =
                        std::max(std::abs(take[tick].position.x - 500) - half, 0.0);
                    COMPARE_NEAR(take[tick].position.y,
                                 std::max(height * (1 - fromPeak / 400), 0.0), 1e-6);
                }
            }
        }
    }

    void thePaceOnASlopeFollowsItsSetting() {
        const auto paces = [](const char* setting) { // on a slope whose cosine is 0.8
            const Playthrough take(
                withPieces(runner(QString("slope_speed=") + setting), {hill(300)}), "190 right");
            return Vec2{take[60].position.x - take[59].position.x,
                        take[170].position.x - take[169].position.x};
        };
        COMPARE_NEAR(paces("slows_uphill").x, 5 * 0.64, 1e-9);
        COMPARE_NEAR(paces("slows_uphill").y, 5, 1e-9);
        COMPARE_NEAR(paces("along_slope").x, 5 * 0.8, 1e-9);
        COMPARE_NEAR(paces("along_slope").y, 5 * 0.8, 1e-9);
        COMPARE_NEAR(paces("horizontal").x, 5, 1e-9);
        COMPARE_NEAR(paces("horizontal").y, 5, 1e-9);
    }

    void aShortSnapLetsGoOfASlopeThatFallsAway() {
        QVERIFY(ticksInTheAir(Playthrough(withPieces(runner("floor_snap=3.7"), {hill(300)}),
                                          "250 right")) > 10);
        QCOMPARE(ticksInTheAir(
                     Playthrough(withPieces(runner("floor_snap=3.8"), {hill(300)}), "250 right")),
                 0);
    }

    void aBodyStandsStillOnASlope() {
        const Playthrough take(withPieces(runner(), {hill(400)}, {300, 500}), "200");
        QVERIFY(take[60].grounded && take[60].position == take.last().position);
        QCOMPARE(take.last().position.x, 300.0);
        COMPARE_NEAR(take.last().position.y, 224, 1e-9);
    }

    void aBodyCanJumpFromAnywhereOnAHill() {
        const Setup setup = withPieces(runner("coyote_time=0 jump_buffer=0"), {hill(400)});
        for (int ticks = 1; ticks < 270; ticks += 7) {
            const Playthrough take(setup, QString("%1 right; 5 right jump").arg(ticks));
            QCOMPARE(take.jumps(), Ticks{ticks + 1});
            QVERIFY(take.last().position.y > take[ticks].position.y + 100);
        }
    }

    void aSlopeThatIsTooSteepIsAWall() {
        const Piece steep = hill(riseOver(400, 47));
        const Playthrough walk(withPieces(runner(), {steep}), "60 right");
        COMPARE_NEAR(walk.last().position.x, 76, 1e-9);
        QVERIFY(walk.last().position.y == 0 && ticksInTheAir(walk) == 0);

        const Playthrough drop(withPieces(runner(), {steep}, {400, 500}), "200");
        QCOMPARE(drop.landings().size(), 1);
        QVERIFY(drop.last().position.y == 0 && drop.last().position.x <= 76);
        QVERIFY(Playthrough(withPieces(runner("max_slope_degrees=47"), {steep}), "300 right")
                    .last()
                    .position.x > 900);
    }

    void aSlopeOfTilesActsAsOne() {
        std::vector<Piece> tiles = {{PieceKind::Solid, {420, 0, 900, 320}}};
        for (int tile = 0; tile < 10; ++tile) {
            const Rect cell = Rect::fromSize(100 + 32 * tile, 32 * tile, 32, 32);
            tiles.push_back(polygon(
                {{cell.left, cell.bottom}, {cell.right, cell.bottom}, {cell.right, cell.top}}));
            if (tile > 0)
                tiles.emplace_back(PieceKind::Solid, Rect{cell.left, 0, cell.right, cell.bottom});
        }
        const Piece whole = polygon({{100, 0}, {900, 0}, {900, 320}, {420, 320}});
        const QString tape = "170 right; 130 left; 50 right; 30 right jump; 60 right; 99 left";
        for (const char* changes :
             {"run_speed=240", "run_speed=333", "can_wall_jump=true wall_jump_reach=20"}) {
            const Playthrough onTiles(withPieces(runner(changes), tiles), tape);
            const Playthrough onOne(withPieces(runner(changes), {whole}), tape);
            for (int tick = 0; tick <= onOne.lastTick(); ++tick) {
                COMPARE_NEAR(onTiles[tick].position.x, onOne[tick].position.x, 1e-6);
                COMPARE_NEAR(onTiles[tick].position.y, onOne[tick].position.y, 1e-6);
            }
        }
    }

    void anUprightPolygonIsAWallWithALedge() {
        const Rect wall = {100, 0, 300, 400};
        const std::vector<Piece> halves = {
            polygon({{100, 0}, {300, 0}, {300, 300}, {100, 300}}),
            polygon({{100, 300}, {300, 300}, {300, 400}, {100, 400}})};
        const QString tape = "12 right jump; 60 right; 60 right jump up";
        const Playthrough take(withPieces(runner(), halves), tape);
        VERIFY_CONTAINS(take.moves(), "hang climb");
        QVERIFY(
            take.hasPathOf(Playthrough(withPieces(runner(), {{PieceKind::Solid, wall}}), tape)));
    }

    void aJumpGlancesOffASlantedCeiling() {
        const Playthrough take(
            withPieces(setupOf("platformer"), {polygon({{-200, 50}, {200, 450}, {-200, 450}})}),
            "60 jump");
        QVERIFY(take.apex() > 226 - 96 + 20); // the head meets it at 226
        QVERIFY(take.last().position.x > 50);
    }

    void aOneWayLineHoldsOnlyFromAbove() {
        const Setup ramp =
            withPieces(runner(), {line({{100, 0}, {300, 100}, {500, 200}, {700, 200}})});
        const Playthrough up(ramp, "140 right; 1 down jump; 60");
        QVERIFY(up[140].grounded && up[140].position.y == 200);
        QCOMPARE(up.last().position.y, 0.0);

        const Setup behind = withPieces(runner(), {ramp.stage->level.pieces.back()}, {800, 0});
        QCOMPARE(Playthrough(behind, "200 left").apex(), 0.0);
        const Playthrough through(behind, "100 left; 69 jump; 1; 1 down jump; 60");
        COMPARE_NEAR(through[170].position.y, 112, 1e-9);
        QCOMPARE(through.last().position.y, 0.0);
    }

    void aSpawnInsideAPolygonDoesNotFit() {
        for (const auto& [spawn, fits] :
             {std::pair(Vec2{500, 100}, false), {{200, 100}, false}, {{200, 124}, true}}) {
            const Setup setup = withPieces(runner(), {hill(400)}, spawn);
            QCOMPARE(setup.mode->spawnFits(setup), fits);
        }
    }
};

HANGTIME_SUITE(SlopesTest)

} // namespace hangtime::test

#include "slopes_test.moc"
