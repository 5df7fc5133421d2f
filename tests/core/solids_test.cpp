// How bodies meet floors, seams, corners and one-way platforms.
#include "tests/core/playthrough.h"
#include "tests/support/suite.h"

#include <QRectF>

namespace hangtime::test {

class SolidsTest : public QObject {
    Q_OBJECT

    /// `whole` as abutting tiles, whose edges carry the rounding of a sum.
    static std::vector<Rect> tiled(const Rect& whole, int columns, int rows) {
        const Vec2 size = {whole.width() / columns, whole.height() / rows};
        std::vector<Rect> tiles;
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                tiles.push_back(Rect::fromSize(whole.left + column * size.x,
                                               whole.bottom + row * size.y, size.x, size.y));
        return tiles;
    }

    static Setup underPlatform(const char* preset, double top, Vec2 spawn = {}) {
        Setup setup = setupOf(preset);
        setup.stage = makeStage(
            levelOf({wideGround}, spawn).add(PieceKind::OneWay, {{-900, top * 0.9, 900, top}}));
        return setup;
    }

private slots:
    void aFastJumpLandsOnAThinFloor_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("changes");
        QTest::newRow("platformer") << "platformer"
                                    << "gravity_up=30000 gravity_down=30000 max_fall_speed=0";
        QTest::newRow("parkour") << "parkour"
                                 << "gravity=30000";
        QTest::newRow("tunnel") << "tunnel"
                                << "gravity=30000 max_height=1000 trampoline_width=0";
    }

    void aFastJumpLandsOnAThinFloor() {
        QFETCH(QString, preset);
        QFETCH(QString, changes);
        const Playthrough take(
            among(setupOf(preset, changes + " jump_speed=3750"), {{-99, -8, 99, 0}}),
            QString("40 jump; 2;").repeated(100));
        QCOMPARE(take.landings().size(), 100);
        QCOMPARE(take.last().position.y, 0);
    }

    void noSpeedPassesThroughAThinSolid() {
        for (const char* preset : {"platformer run_speed=1e9 accel_mode=instant",
                                   "parkour-stiff run_speed=1e9 air_speed=1e9"}) {
            const Setup setup = setupOf(QString(preset).section(' ', 0, 0),
                                        QString(preset).section(' ', 1) + " jump_speed=1e9");
            const Playthrough take(
                among(setup, {wideGround, {500, 0, 500.01, 999}, {-9e4, 700, 9e4, 700.01}}),
                "1 right; 1 jump");
            QCOMPARE(take[1].position.x, 500 - setup.get("body_width") / 2);
            QCOMPARE(take[2].position.y, 700 - setup.get("body_height"));
        }
    }

    void tilesActAsOneBlock_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QRectF>("block"); // in tiles, with +y up
        QTest::addColumn<QString>("tape");
        for (const char* preset : {"platformer", "precision", "parkour", "parkour-stiff"}) {
            const auto row = [&](const char* name, QRectF block, const char* tape) {
                QTest::addRow("%s %s", preset, name) << preset << block << tape;
            };
            row("floor", {-1.3, 0, 35.3, 0.7}, "300 right");
            row("ceiling", {-1.3, 2.6, 35.3, 0.7},
                "20 right; 40 right jump; 2 right; 90 right jump");
            row("high wall", {2.3, 0, 3.1, 2.9}, "15 right; 60 right jump; 200 right up");
            row("low wall", {3.3, 0, 0.7, 0.9}, "300 right");
        }
    }

    void tilesActAsOneBlock() {
        QFETCH(QString, preset);
        QFETCH(QRectF, block);
        QFETCH(QString, tape);
        const Setup setup = setupOf(preset);
        const double tile = setup.tileSize;
        const Rect whole = Rect::fromSize(block.x() * tile, block.y() * tile, block.width() * tile,
                                          block.height() * tile);
        std::vector<Rect> tiles = tiled(whole, 50, 7);
        tiles.push_back(wideGround);
        const Vec2 spawn = {0, whole.contains({0, 0}) ? whole.top : 0};
        const Playthrough onBlock(among(setup, {whole, wideGround}, spawn), tape);
        QVERIFY(Playthrough(among(setup, tiles, spawn), tape).hasPathOf(onBlock));
        QVERIFY(onBlock.last().position.x > tile);
    }

    void flatGroundNeverFlickers() {
        for (const char* preset : {"parkour", "parkour-stiff", "platformer"}) {
            const Playthrough take(onFlat(preset), "1200 right");
            QCOMPARE(take.moves(), "idle run");
            QCOMPARE(take.landings(), Ticks{});
            for (int tick = 60; tick <= 1200; ++tick)
                QCOMPARE(take[tick].velocity.x, setupOf(preset).get("run_speed"));
        }
    }

    void cornerCorrectionShiftsButAddsNoHeight_data() {
        QTest::addColumn<double>("clip");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("apex");
        QTest::newRow("3 px") << 3.0 << -3.0 << 331.889;
        QTest::newRow("4 px") << 4.0 << -4.0 << 331.889;
        QTest::newRow("5 px") << 5.0 << 0.0 << 200.0 - 96;
    }

    void cornerCorrectionShiftsButAddsNoHeight() {
        QFETCH(double, clip);
        QFETCH(double, x);
        QFETCH(double, apex);
        const Playthrough take(among(setupOf("platformer", "corner_correction=4"),
                                     {wideGround, {24 - clip, 200, 300, 264}}),
                               "60 jump");
        QCOMPARE(take.last().position.x, x);
        COMPARE_NEAR(take.apex(), apex, 5e-4);
    }

    void cornerCorrectionNeverShiftsIntoAWall() {
        const Playthrough take(among(setupOf("platformer", "corner_correction=4"),
                                     {wideGround, {21, 200, 300, 264}, {-99, 0, -26, 400}}),
                               "60 jump");
        QCOMPARE(take.last().position.x, 0);
        QCOMPARE(take.apex(), 200 - 96);
    }

    void aOneWayPlatformHoldsOnlyFromAbove() {
        QCOMPARE(Playthrough(underPlatform("platformer", 200), "90 jump").last().position.y, 200);
        QCOMPARE(Playthrough(underPlatform("parkour", 0.5), "90 jump").last().position.y, 0.5);
        for (const char* preset : {"platformer", "parkour"}) {
            Setup setup = setupOf(preset);
            const double tile = setup.tileSize;
            setup.stage = makeStage(
                levelOf({wideGround}).add(PieceKind::OneWay, {{tile, 0, 2 * tile, 0.8 * tile}}));
            QVERIFY(Playthrough(setup, "120 right")
                        .hasPathOf(Playthrough(onFlat(preset), "120 right")));
        }
    }

    void downAndJumpDropsThroughAOneWayPlatform() {
        const Setup setup = underPlatform("platformer", 200, {0, 200});
        QCOMPARE(Playthrough(setup, "60 down").last().position.y, 200);
        const Playthrough drop(setup, "1 down jump; 1; 60 jump");
        QCOMPARE(drop.jumps(), Ticks{});
        QCOMPARE(drop.last().position.y, 0);
        QCOMPARE(Playthrough(onFlat("platformer"), "5 down jump").jumps(), Ticks{1});
    }

    void aTinyBodyDropsThroughFarFromTheOrigin() {
        Setup setup = underPlatform("platformer", 1e8, {0, 1e8});
        setup.set("body_width", 0.001);
        QVERIFY(Playthrough(setup, "10 down jump").last().position.y < 1e8 - 40);
    }

    void aBodySpawnedOnASolidStartsGrounded() {
        for (const char* preset : {"platformer", "parkour"}) {
            QVERIFY(Playthrough(onFlat(preset), "1")[0].grounded);
            QVERIFY(!Playthrough(onFlat(preset, "", {0, 0.001}), "1")[0].grounded);
        }
    }
};

HANGTIME_SUITE(SolidsTest)

} // namespace hangtime::test

#include "solids_test.moc"
