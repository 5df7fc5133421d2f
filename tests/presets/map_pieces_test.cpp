// The maps are 30 px high, so the editor's y is 30 minus the level's.
#include "presets/files/level_file.h"
#include "presets/text/json_reader.h"
#include "tests/presets/map_samples.h"
#include "tests/support/suite.h"

#include <numbers>

namespace hangtime::test {

class MapPiecesTest : public QObject {
    Q_OBJECT

    static ImportedLevel importAs(PieceKind kind, const QByteArray& objects) {
        MapChoice choice = {.picks = {{kind, {"things"}}}, .spawnAt = Vec2()};
        return buildLevel(parseMap(tmx(tmxObjects(objects)), "a.map"), choice);
    }

    static Pieces piecesAs(PieceKind kind, const QByteArray& objects) {
        return importAs(kind, objects).level.pieces;
    }

    static QByteArray properties(const QByteArray& list) {
        QByteArray xml;
        for (const QByteArray& pair : list.split(' '))
            xml += "<property name='" + QByteArray(pair).replace("=", "' value='") + "'/>";
        return "<properties>" + xml + "</properties>";
    }

    static Piece line(std::vector<Vec2> corners) {
        return Piece::through(PieceKind::OneWayLine, std::move(corners));
    }

private slots:
    void everyKindComesFromAnyShapeAndReopens() {
        const QByteArray lid =
            "<object x='10' y='4' width='10' height='6'>" + properties("dx=20") + "</object>";
        for (const PieceKind kind : choosableKinds()) {
            const Pieces pieces =
                piecesAs(kind, kind == PieceKind::MovingPlatform
                                   ? lid
                                   : "<object x='10' y='4' width='10' height='6'/>");
            QCOMPARE(pieces.size(), 1U);
            QCOMPARE(pieces[0].kind, kind);
            QCOMPARE(pieces[0].rect, (Rect{10, 20, 20, 26}));
            for (const char* shape :
                 {"<ellipse/>", "<capsule/>", "<point/>", "<text/>", "<polygon points=''/>",
                  "<polygon points='0,0 4,4'/>", "<polygon points='0,0 5,5 5,0 0,5'/>",
                  "<polyline points='0,0'/>", "<polyline points='0,0 0,5 0,0'/>",
                  "<polyline points='0,0 0,5'/>"}) {
                const Level level = importAs(kind, QByteArray("<object width='8' height='4'>") +
                                                       shape + "</object>")
                                        .level;
                QVERIFY2(!level.pieces.empty() || !level.leftOut.empty(), shape);
                QCOMPARE(readLevel(parseStrictJson(levelText(level))), level);
            }
        }
    }

    void roundAndTurnedShapesBecomePolygons() {
        const Piece ellipse =
            piecesAs(PieceKind::Solid,
                     "<object x='10' y='10' width='20' height='10'><ellipse/></object>")
                .at(0);
        QCOMPARE(ellipse.rect, (Rect{10, 10, 30, 20}));
        QCOMPARE(ellipse.detail().points.size(), 16U);
        for (const Vec2 corner : ellipse.detail().points)
            COMPARE_NEAR(std::hypot((corner.x - 20) / 10, (corner.y - 15) / 5), 1, 1e-6);

        // Tiled turns clockwise, about the object's top left.
        const Piece turned =
            piecesAs(PieceKind::Solid, "<object x='5' y='0' width='20' height='2' rotation='30'/>")
                .at(0);
        QCOMPARE(turned.kind, PieceKind::Polygon);
        COMPARE_NEAR(turned.detail().points[1].x, 5 + 10 * std::numbers::sqrt3, 1e-9);
        COMPARE_NEAR(turned.detail().points[1].y, 20, 1e-9);
    }

    void aSolidLineIsThinAndAClosedOneIsFilled() {
        QCOMPARE(piecesAs(PieceKind::Solid,
                          "<object y='20'><polyline points='0,0 10,0 20,-10 20,-15'/></object>"),
                 (Pieces{{PieceKind::Solid, {0, 9, 10, 10}},
                         {PieceKind::Solid, {19.5, 20, 20.5, 25}},
                         polygon({{10, 10}, {20, 20}, {20, 19}, {10, 9}})}));
        QCOMPARE(piecesAs(PieceKind::Solid,
                          "<object y='30'><polyline points='0,0 9,0 9,-9 0,0'/></object>"),
                 Pieces{polygon({{0, 0}, {9, 0}, {9, 9}, {0, 0}})});
    }

    void aOneWayShapeKeepsItsUpperSides() {
        QCOMPARE(
            piecesAs(PieceKind::OneWay, "<object y='20'><polyline points='0,0 10,-5'/></object>"),
            Pieces{line({{0, 10}, {10, 15}})});
        for (const char* corners : {"0,0 0,-4 5,-9 9,-4 9,0", "5,-9 0,-4 0,0 9,0 9,-4"})
            QCOMPARE(piecesAs(PieceKind::OneWay, QByteArray("<object y='30'><polygon points='") +
                                                     corners + "'/></object>"),
                     Pieces{line({{0, 4}, {5, 9}, {9, 4}})});
    }

    void aSlantedHazardIsCoveredClosely() {
        QCOMPARE(importAs(PieceKind::Hazard,
                          "<object y='30'><polygon points='0,0 10,0 10,-20'/></object>")
                     .level.rects(PieceKind::Hazard),
                 (Rects{{0, 0, 2.5, 5}, {2.5, 0, 5, 10}, {5, 0, 7.5, 15}, {7.5, 0, 10, 20}}));
    }

    void eachGoalStaysApart() {
        const Map map =
            parseMap(tmx(tmxFloor + tmxLayer("Coins", "1,1,0,0, 0,0,0,0, 0,0,0,0")), "a.map");
        QCOMPARE(buildLevel(map, map.suggested).level.rects(PieceKind::Goal),
                 (Rects{{0, 20, 10, 30}, {10, 20, 20, 30}}));
    }

    void findsAPlatformsPath_data() {
        QTest::addColumn<QByteArray>("inside");
        QTest::addColumn<QByteArray>("beside");
        const QByteArray speed = "speed=20";
        QTest::newRow("distance") << properties(speed + " moveX=30 moveY=-40") << QByteArray();
        QTest::newRow("end") << properties(speed + " end_x=40 end_y=-20") << QByteArray();
        QTest::newRow("line that starts on it")
            << properties(speed)
            << QByteArray("<object x='15' y='21'><polyline points='0,0 30,-40'/></object>");
        QTest::newRow("line that it names")
            << properties(speed).replace("</p",
                                         "<property name='rail' type='object' value='7'/></p")
            << QByteArray("<object id='7' x='90' y='90'><polyline points='0,0 30,-40'/></object>");
    }
    void findsAPlatformsPath() {
        QFETCH(QByteArray, inside);
        QFETCH(QByteArray, beside);
        const Level level =
            importAs(PieceKind::MovingPlatform,
                     "<object x='10' y='20' width='10' height='2'>" + inside + "</object>" + beside)
                .level;
        QCOMPARE(level.pieces,
                 Pieces{Piece::movingPlatform({10, 8, 20, 10}, {{0, 0}, {30, 40}}, 5)});
        QVERIFY(level.leftOut.empty());
    }

    void readsArcadesBoundariesAtTheGamesScale() {
        const auto pathWith = [](const QByteArray& boundaries) {
            return piecesAs(PieceKind::MovingPlatform,
                            "<object x='40' y='20' width='10' height='2'>" +
                                properties("change_x=1 " + boundaries) + "</object>");
        };
        QCOMPARE(pathWith("boundary_left=20 boundary_right=90"),
                 Pieces{Piece::movingPlatform({40, 8, 50, 10}, {{-20, 0}, {40, 0}}, 2)});
        QCOMPARE(pathWith("boundary_left=10 boundary_right=45"),
                 Pieces{Piece::movingPlatform({40, 8, 50, 10}, {{-20, 0}, {40, 0}}, 1)});
    }

    void saysWhatItAssumes() {
        const ImportedLevel track =
            importAs(PieceKind::MovingPlatform, "<object y='19' width='60' height='2'/>");
        QCOMPARE(track.level.pieces, Pieces{Piece::movingPlatform({-7.5, 8.75, 7.5, 11.25},
                                                                  {{0, 0}, {60, 0}}, 6, true)});
        VERIFY_CONTAINS(track.leftOut().value(0), "the size and speed of 1 moving platform");

        const QByteArray box = "<object width='10' height='10'/>";
        QCOMPARE(piecesAs(PieceKind::MovingPlatform, box),
                 (Pieces{{PieceKind::Solid, {0, 20, 10, 30}}}));
        VERIFY_CONTAINS(importAs(PieceKind::MovingPlatform, box).leftOut().value(0),
                        "standing still");
        VERIFY_CONTAINS(importAs(PieceKind::Spring, box).leftOut().value(0),
                        "springs launch at 280 px/s");
        const ImportedLevel saw =
            importAs(PieceKind::Hazard,
                     "<object width='2' height='50'>" + properties("speed=9") + "</object>");
        QCOMPARE(saw.level.pieces, Pieces());
        VERIFY_CONTAINS(saw.leftOut().value(0), "1 moving hazard");
    }

    void aThingsOwnRoleBeatsItsLayers() {
        const Map map = parseMap(
            tmx("<tileset firstgid='1'/>" + tmxLayer("a", "0,0,0,0, 0,0,0,0, 1,2,3,4")), "a.map");
        const MapChoice choice = {.picks = {{PieceKind::Ladder, {"a"}},
                                            {PieceKind::OneWay, {"tile:id=1"}},
                                            {PieceKind::Solid, {"tile:id=2"}}},
                                  .ignore = {"tile:id=3"}};
        QCOMPARE(buildLevel(map, choice).level.pieces,
                 (Pieces{{PieceKind::OneWay, {10, 0, 20, 10}},
                         {PieceKind::Ladder, {0, 0, 10, 10}},
                         {PieceKind::Ladder, {20, 0, 30, 10}}}));
    }
};

HANGTIME_SUITE(MapPiecesTest)

} // namespace hangtime::test

#include "map_pieces_test.moc"
