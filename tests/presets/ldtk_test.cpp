#include "tests/presets/map_samples.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

const QByteArray ldtkCave = R"({"identifier": "Cave", "pxHei": 24, "layerInstances": [
    {"__identifier": "Actors", "__type": "Entities", "__gridSize": 4, "__pxTotalOffsetX": 1,
     "entityInstances": [
        {"__identifier": "Player", "px": [8, 4], "__pivot": [0, 0.5], "width": 4, "height": 6},
        {"__identifier": "Lift", "px": [50, 20], "__pivot": [0.5, 1], "width": 20, "height": 2,
         "__tags": ["oneway"]},
        {"__identifier": "Exit", "px": [70, 0], "__pivot": [0, 0], "width": 5, "height": 9}]},
    {"__identifier": "Art", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 7,
     "gridTiles": [{"px": [16, 0], "t": 3}, {"px": [16, 0], "t": 4}, {"px": [32, 0], "t": 4}]},
    {"__identifier": "World", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8,
     "__cWid": 3, "__cHei": 2, "__pxTotalOffsetX": 2, "__pxTotalOffsetY": 8,
     "intGridCsv": [2, 0, 0, 3, 3, 1]}]})";

QByteArray ldtkProject(const QByteArray& levels) {
    return R"({"defs": {
        "tilesets": [{"uid": 7, "enumTags": [{"enumValueId": "Ice", "tileIds": [3]}]}],
        "layers": [{"uid": 1, "intGridValues": [{"value": 3, "identifier": "rock"},
            {"value": 1, "identifier": null}, {"value": 2, "identifier": "ladder"}]}]}, )" +
           levels + "}";
}

const QByteArray ldtkOneLevel = ldtkProject(R"("worlds": [], "levels": [)" + ldtkCave + "]");

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void offersLayersValuesEntitiesAndTags() {
        const Map map = parseMap(ldtkOneLevel, "a.ldtk");
        QCOMPARE(sourceLines(map),
                 (QStringList{"Actors: 3 objects", "Art: 2 cells", "World: 4 cells",
                              "World:rock: 2 cells", "World:1: 1 cell", "World:ladder: 1 cell",
                              "entity:Exit: 1 object", "entity:Lift: 1 object",
                              "entity:Player: 1 object", "entity:tag=oneway: 1 object",
                              "tile:Ice: 1 cell"}));
        QCOMPARE(guessLines(map),
                 (QStringList{"mover entity:Lift", "one-way entity:tag=oneway", "goal entity:Exit",
                              "solid? World:rock", "solid? World:1", "ladder World:ladder"}));
    }

    void placesThingsByGridOffsetAndPivot() {
        Level level = importFrom(ldtkOneLevel, {"World:3", "World:1"}, {"entity:Lift"}).level;
        level.leftOut.clear();
        QCOMPARE(level, (Level{{11, 17},
                               {{PieceKind::Solid, {2, 0, 26, 8}},
                                {PieceKind::OneWay, {41, 4, 61, 6}},
                                {PieceKind::Goal, {71, 15, 76, 24}}},
                               8}));
        const Level ice = importFrom(ldtkOneLevel, {"tile:Ice"}).level;
        QCOMPARE(ice.rects(PieceKind::Solid), (Rects{{16, 8, 32, 24}}));
        QCOMPARE(ice.tileSize, 16);
    }

    void findsLevelsInWorldsAndSeparateFiles() {
        const Scratch scratch;
        const QString cave = scratch.write("game/Cave.ldtkl", ldtkCave);
        const QString path = scratch.write("game.ldtk", ldtkProject(R"("levels": [], "worlds": [
            {"identifier": "One", "levels": [
                {"identifier": "Cave", "layerInstances": null, "externalRelPath": "gone.ldtkl"}]},
            {"identifier": "Two", "levels": [{"identifier": "Hill"},
                {"identifier": "Cave", "externalRelPath": "game/Cave.ldtkl"}]}])"));
        const Map map = readMap(path, {"Two/Cave"});
        QCOMPARE(map.content.levels, (QStringList{"One/Cave", "Hill", "Two/Cave"}));
        QCOMPARE(map.content.files, (QStringList{path, cave}));
        QCOMPARE(buildLevel(map, choiceOf({"World:rock"})).level.rects(PieceKind::Solid),
                 (Rects{{2, 0, 18, 8}}));

        VERIFY_CONTAINS(refusal([&] { readMap(path); }), "gone.ldtkl: cannot read it");
        VERIFY_CONTAINS(refusal([&] { readMap(path, {"Two/Hill"}); }),
                        "layerInstances: this is missing");
        VERIFY_CONTAINS(refusal([&] { readMap(path, {"Hil"}); }), R"(unknown level "Hil")");
        VERIFY_CONTAINS(refusal([&] { readMap(cave); }), "open the project's .ldtk file");
        scratch.write("game/Cave.ldtkl", ldtkCave.left(99));
        VERIFY_CONTAINS(refusal([&] { readMap(path, {"Two/Cave"}); }),
                        "Cave.ldtkl: not valid JSON");
    }

    void tilesLargerThanTheirGridMakeOneFloor() {
        QByteArray project = ldtkOneLevel;
        project.replace(R"("uid": 7,)", R"("uid": 7, "tileGridSize": 16,)")
            .replace(R"("__gridSize": 16)", R"("__gridSize": 8)");
        QCOMPARE(importFrom(project, {"Art"}).level.rects(PieceKind::Solid),
                 (Rects{{16, 8, 48, 24}}));
    }

    void tagsHoldOnTheTilesPaintedOverAnIntGrid() {
        const Map map = parseMap(
            QByteArray(ldtkOneLevel)
                .replace(
                    R"("intGridCsv")",
                    R"("__tilesetDefUid": 7, "autoLayerTiles": [{"px": [80, 8], "t": 3}], "intGridCsv")"),
            "a.ldtk");
        MapChoice choice = choiceOf({"tile:Ice"});
        QCOMPARE(buildLevel(map, choice).level.rects(PieceKind::Solid),
                 (Rects{{16, 8, 32, 24}, {82, 0, 90, 8}}));
        QCOMPARE(buildLevel(map, choiceOf({"World"})).level.rects(PieceKind::Solid),
                 (Rects{{2, 8, 10, 16}, {2, 0, 26, 8}}));
        choice.isFormat1 = true;
        QCOMPARE(buildLevel(map, choice).level.rects(PieceKind::Solid), (Rects{{16, 8, 32, 24}}));
    }

    void aFieldOfPointsIsAPath() {
        const Map map = parseMap(
            QByteArray(ldtkOneLevel)
                .replace(R"("__tags": ["oneway"])", R"("__grid": [12, 5], "fieldInstances": [
            {"__identifier": "stops", "__type": "Array<Point>", "__value": [{"cx": 22, "cy": 5}, null, {"cx": 22, "cy": 0}]},
            {"__identifier": "Speed", "__type": "Float", "__value": 30}])"),
            "a.ldtk");
        const Level level = buildLevel(map, map.suggested).level;
        QCOMPARE(*std::ranges::find(level.pieces, PieceKind::MovingPlatform, &Piece::kind),
                 Piece::movingPlatform({41, 4, 61, 6}, {{0, 0}, {40, 0}, {40, 20}}, 4));
    }

    void joinsTheLevelsOfAWorld() {
        const auto room = [](const QByteArray& name, const QByteArray& place) {
            return QByteArray(ldtkCave)
                .replace("Cave", name)
                .insert(1, R"("pxWid": 16, )" + place + ',');
        };
        const QByteArray rooms = R"("levels": [)" + room("A", R"("worldX": 0, "worldY": -24)") +
                                 ',' + room("B", R"("worldX": 100, "worldY": 0)") + ',' +
                                 room("C", R"("worldDepth": 1)") + ']';
        const auto join = [&](const QByteArray& layout) {
            const Map map = parseMap(
                ldtkProject(QByteArray(R"("worldLayout": "@", )").replace('@', layout) + rooms),
                "a.ldtk", {.level = "B", .wholeWorld = true});
            return buildLevel(map, choiceOf({"World:rock"}));
        };
        const ImportedLevel placed = join("Free");
        QCOMPARE(placed.level.rects(PieceKind::Solid),
                 (Rects{{2, 0, 18, 8}, {102, -24, 118, -16}}));
        QCOMPARE(placed.level.spawn, (Vec2{111, -7}));
        VERIFY_CONTAINS(placed.leftOut().join(' '), "1 room at another depth");
        QCOMPARE(join("LinearHorizontal").level.rects(PieceKind::Solid),
                 (Rects{{2, -24, 34, -16}}));
    }

    void namesWhatIsWrong() {
        const auto after = [](const char* before, const char* changed) {
            return refusal(
                [&] { parseMap(QByteArray(ldtkOneLevel).replace(before, changed), "a"); });
        };
        QCOMPARE(
            after("3, 3, 1", "3"),
            R"(a: level "Cave": layer "World": intGridCsv: the data holds 4 cells, but 3 by 2 needs 6)");
        VERIFY_CONTAINS(after(R"("__cWid": 3)", R"("__cWid": 1e9)"), "more than the limit");
        VERIFY_CONTAINS(after(R"("uid": 7)", R"("uid": null)"), "uid: this is missing");
        VERIFY_CONTAINS(after("[8, 4]", "[8]"), R"(entity "Player": px: expected [x, y])");
    }
};

HANGTIME_SUITE(LdtkTest)

} // namespace hangtime::test

#include "ldtk_test.moc"
