#include "presets/text/strings.h"
#include "tests/support/suite.h"
#include "tests/window/workbench.h"
#include "widgets/level/level_panel.h"

namespace hangtime::test {

class PieceEditingTest : public QObject {
    Q_OBJECT

    static LevelEditor& editor(Workbench& bench) {
        return bench.window.findChild<LevelPanel*>()->editor();
    }
    static QPointF pixelOf(Workbench& bench, Vec2 tiles) {
        return editor(bench).view().toPixel(tiles * 64);
    }
    static void dragTiles(Workbench& bench, Vec2 from, Vec2 to) {
        drag(bench.preview(), pixelOf(bench, from), pixelOf(bench, to));
    }
    static void doubleClickTile(Workbench& bench, Vec2 place) {
        QTest::mouseDClick(&bench.preview(), Qt::LeftButton, {}, pixelOf(bench, place).toPoint());
    }
    static bool hasPoints(Workbench& bench, const std::vector<Vec2>& points) {
        return editor(bench).selectedPiece().detail().points == points;
    }

private slots:
    void everyKindHasATool() {
        Workbench bench;
        bench.chooseMenu("New Level");
        for (const KindOfPiece& kind : pieceKinds) {
            const std::size_t before = bench.workspace().setup().stage->level.count(kind.kind);
            click(bench.window, toQt(kind.label));
            dragTiles(bench, {4.2, 1.2}, {6.8, 2.8});
            QCOMPARE(bench.workspace().setup().stage->level.count(kind.kind), before + 1);
            QCOMPARE(editor(bench).selectedPiece().rect.width(), 192.0);
        }
    }

    void aPolygonIsEditedByItsCorners() {
        Workbench bench;
        bench.chooseMenu("New Level");
        click(bench.window, "Polygon");
        dragTiles(bench, {4.5, 0.5}, {7.5, 3.5});
        QVERIFY(hasPoints(bench, {{256, 0}, {512, 0}, {512, 256}}));

        click(bench.window, "Select");
        doubleClickTile(bench, {5, 1});
        dragTiles(bench, {6, 2}, {6, 4});
        QVERIFY(hasPoints(bench, {{256, 0}, {512, 0}, {512, 256}, {384, 256}}));
        dragTiles(bench, {6, 4}, {10, 2});
        VERIFY_CONTAINS(bench.status(), "crosses or touches itself");
        dragTiles(bench, {7, 1}, {8, 1});
        doubleClickTile(bench, {9, 4});
        type(bench.window, "Height", "64");
        QVERIFY(hasPoints(bench, {{320, 0}, {576, 0}, {448, 64}}));
        type(bench.window, "Points", "300 0; 400, 0; 400 12,5");
        QVERIFY(hasPoints(bench, {{300, 0}, {400, 0}, {400, 12.5}}));
    }

    void aPlatformHasAPathAndASpringASpeed() {
        Workbench bench;
        bench.chooseMenu("New Level");
        click(bench.window, "Moving");
        dragTiles(bench, {4.5, 2.5}, {5.5, 3.5});
        click(bench.window, "Select");
        dragTiles(bench, {9, 3}, {8, 5});
        type(bench.window, "Seconds there and back", "2.5");
        click(bench.window, "Holds only from above");
        QVERIFY(editor(bench).selectedPiece() ==
                Piece::movingPlatform({256, 128, 384, 256}, {{0, 0}, {192, 128}}, 2.5, true));

        click(bench.window, "Spring");
        dragTiles(bench, {2.5, 0.5}, {2.5, 0.5});
        type(bench.window, "Launch speed", "900");
        QCOMPARE(editor(bench).selectedPiece().detail().speed, 900.0);
    }

    void aPlatformIsSelectedWhereItIsDrawn() {
        Workbench bench;
        bench.chooseMenu("Use the pieces room");
        bench.showTab("Level");
        bench.player().seek(3); // it is at the far end, 6 tiles from where it starts
        QTest::mouseClick(&bench.preview(), Qt::LeftButton, {},
                          pixelOf(bench, {34, 5.5}).toPoint());
        QCOMPARE(editor(bench).selectedPiece().kind, PieceKind::MovingPlatform);
    }

    void selectingNeverResizesThePreview() {
        Workbench bench;
        bench.window.resize(1280, 720);
        bench.chooseMenu("Use the pieces room");
        bench.showTab("Level");
        QCoreApplication::processEvents();
        const QSize preview = bench.preview().size();
        const int toolsHeight = bench.window.findChild<LevelTools*>()->height();
        for (std::size_t piece = 0; piece < bench.workspace().setup().stage->level.pieces.size();
             ++piece) {
            editor(bench).select({piece});
            QCoreApplication::processEvents();
            QCOMPARE(bench.preview().size(), preview);
            QCOMPARE(bench.window.findChild<LevelTools*>()->height(), toolsHeight);
        }
    }
};

HANGTIME_SUITE(PieceEditingTest)

} // namespace hangtime::test

#include "piece_editing_test.moc"
