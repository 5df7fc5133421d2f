#include "tests/presets/map_samples.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace hangtime::test {
namespace {

// One grid, a floor with a wall at its right, with flip bits on some cells. Python packed it.
const QByteArray cellsCsv = "0,0,0,2147483650,268435456,0,0,1,1,1073741825,805306371,1";
const QByteArray cellsPlain = "AAAAAAAAAAAAAAAAAgAAgAAAABAAAAAAAAAAAAEAAAABAAAAAQAAQAMAADABAAAA";
const QByteArray cellsZlib = "eJxjYEAAJgaGBiAlAOMzIrADMwODAYgNABZEAQo=";
const QByteArray cellsGzip = "H4sIAAAAAAACA2NgQAAmBoYGICUA4zMisAMzA4MBiA0Aka4X5DAAAAA=";
const QByteArray cellsZstd = "KLUv/SAw/QAAqAAAAgAAgAAAABAAAUADAAAwAQAAAAMAuy1APhvAAg==";

QByteArray packedTmx(const QByteArray& data, const QByteArray& compression) {
    return tmx(tmxLayer("a", data, "encoding='base64' compression='" + compression + "'"));
}

QByteArray tmjWithLayer(const QByteArray& members) {
    return tmj(R"("layers": [{"type": "tilelayer", "name": "a", "width": 4, "height": 3, )" +
               members + "}]");
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryEncoding_data() {
        QTest::addColumn<QByteArray>("map");
        const QByteArray csv = tmx(tmxLayer("a", cellsCsv));
        QByteArray elements;
        for (const QByteArray& cell : cellsCsv.split(','))
            elements += cell == "0" ? QByteArray("<tile/>\n") : "<tile gid='" + cell + "'/>\n";
        QTest::newRow("CSV") << csv;
        QTest::newRow("elements") << tmx(tmxLayer("a", elements, ""));
        QTest::newRow("base64") << packedTmx(cellsPlain, "");
        QTest::newRow("zlib") << packedTmx(cellsZlib, "zlib");
        QTest::newRow("gzip") << packedTmx(cellsGzip, "gzip");
        QTest::newRow("zstd") << packedTmx(cellsZstd, "zstd");
        QTest::newRow("JSON") << tmjWithLayer(R"("visible": false, "data": [)" + cellsCsv + "]");
        QTest::newRow("packed JSON")
            << tmjWithLayer(R"("encoding": "base64", "compression": "zstd", "data": "@")")
                   .replace('@', cellsZstd);
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(csv).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString(csv).replace("UTF-8", "UTF-16")));
    }
    void readsEveryEncoding() {
        QFETCH(QByteArray, map);
        QCOMPARE(sourceLines(parseMap(map, "a.map")), QStringList{"a: 6 cells"});
        const Level level = importFrom(map, {"a"}).level;
        QCOMPARE(level.rects(PieceKind::Solid), (Rects{{0, 0, 40, 10}, {30, 10, 40, 30}}));
        QCOMPARE(level.tileSize, 10);
    }

    void joinsChunksWhereverTheyLie() {
        const QByteArray xml = tmx(tmxLayer("a", R"(
            <chunk x="0" y="-1" width="2" height="1">1,0</chunk>
            <chunk x="-2" y="-1" width="2" height="1">1,1</chunk>
            <chunk x="9000000" y="9000000" width="1" height="1">1</chunk>)") +
                                       tmxLayer("b", ""),
                                   "infinite='1'");
        const QByteArray json = tmjWithLayer(R"("chunks": [
            {"x": 0, "y": -1, "width": 2, "height": 1, "data": [1, 0]},
            {"x": -2, "y": -1, "width": 2, "height": 1, "data": [1, 1]},
            {"x": 9000000, "y": 9000000, "width": 1, "height": 1, "data": [1]}])")
                                    .insert(1, R"("infinite": true, )");
        const Rects expected = {{-20, 0, 10, 10}, {9e7, -9e7 - 10, 9e7 + 10, -9e7}};
        QCOMPARE(importFrom(xml, {"a", "b"}).level.rects(PieceKind::Solid), expected);
        QCOMPARE(importFrom(json, {"a"}).level.rects(PieceKind::Solid), expected);
    }

    void tellsLayersOfOneNameApart() {
        const QByteArray map = tmx("<group name='near' offsetx='100'><imagelayer name='sky'/>"
                                   "<group name='in' offsetx='0.5' offsety='3'>" +
                                   tmxFloor + "</group></group>" + "<group name='far'>" + tmxFloor +
                                   tmxFloor + "</group>");
        QCOMPARE(sourceLines(parseMap(map, "a.map")),
                 (QStringList{"near: 4 cells", "in: 4 cells", "near/in/floor: 4 cells",
                              "far: 8 cells", "far/floor#1: 4 cells", "far/floor#2: 4 cells"}));
        for (const char* name : {"near/in/floor", "near/in", "near"})
            QCOMPARE(importFrom(map, {name}).level.rects(PieceKind::Solid),
                     (Rects{{100.5, -3, 140.5, 7}}));
        QCOMPARE(importFrom(map, {"far"}).level.rects(PieceKind::Solid), (Rects{{0, 0, 40, 10}}));
        VERIFY_CONTAINS(refusal([&] { importFrom(map, {"floor"}); }),
                        R"("floor" names 3 layers; say which, as in "near/in/floor")");
        VERIFY_CONTAINS(refusal([&] { importFrom(map, {"far/floor"}); }), "names 2 layers");
    }

    void picksTilesByPropertyOrClass_data() {
        QTest::addColumn<QByteArray>("tileset");
        QTest::newRow("XML") << QByteArray(R"(<tileset>
            <tile id="0"><properties><property name="solid" type="bool" value="true"/>
                </properties></tile>
            <tile id="1" class="Ledge"><properties><property name="solid" value="false"/>
                <property name="grip" type="float" value="0.50"/></properties></tile></tileset>)");
        QTest::newRow("JSON") << QByteArray(R"({"type": "tileset", "tiles": [
            {"id": 0, "properties": [{"name": "solid", "type": "bool", "value": true}]},
            {"id": 1, "type": "Ledge", "properties": [{"name": "solid", "value": false},
                                                      {"name": "grip", "value": 0.5}]}]})");
        QTest::newRow("old JSON") << QByteArray(R"({"tiles": {"1": {"type": "Ledge"}},
            "tileproperties": {"0": {"solid": true}, "1": {"solid": false, "grip": 0.5}}})");
    }
    void picksTilesByPropertyOrClass() {
        QFETCH(QByteArray, tileset);
        const Scratch scratch;
        const QString set = scratch.write("art/tuilés", tileset);
        const QString path = scratch.write(
            "maps/a.tmx",
            tmx("<tileset firstgid='1'/><tileset firstgid='5' source='../art/tuilés'/>" +
                tmxLayer("a", "6,6,0,0, 0,0,0,7, 1,5,5,2147483653")));
        const Map map = readMap(path);
        QCOMPARE(map.content.files, (QStringList{path, set}));
        QCOMPARE(sourceLines(map),
                 (QStringList{"a: 7 cells", "tile:class=Ledge: 2 cells", "tile:grip=0.5: 2 cells",
                              "tile:solid: 3 cells", "tile:solid=false: 2 cells"}));
        QCOMPARE(map.suggested.picked(PieceKind::Solid), QStringList{"tile:solid"});
        QCOMPARE(buildLevel(map, choiceOf({"tile:solid=true"})).level.rects(PieceKind::Solid),
                 (Rects{{10, 0, 40, 10}}));
        const Level level = buildLevel(map, choiceOf({"a"}, {"tile:class=Ledge"})).level;
        QCOMPARE(level.rects(PieceKind::Solid), (Rects{{0, 0, 40, 10}, {30, 10, 40, 20}}));
        QCOMPARE(level.rects(PieceKind::OneWay), (Rects{{0, 20, 20, 30}}));
    }

    void followsTheShapesOfTiles() {
        const auto withCell = [](quint32 number) {
            return importFrom(
                tmx(R"(<tileset firstgid="1">
                <tile id="0"><objectgroup><object width="4" height="2"/></objectgroup></tile>
                <tile id="1"><objectgroup><object><polygon points="0,10 10,0 10,10"/></object>
                    </objectgroup></tile>
                <tile id="2"><image width="20" height="30"/><objectgroup>
                    <object y="5" width="20" height="25"/></objectgroup></tile></tileset>)" +
                    tmxLayer("a", "0,0,0,0, 0,0,0,0, " + QByteArray::number(number) + ",0,0,0")),
                {"tile:has-shape"});
        };
        QCOMPARE(withCell(1).level.rects(PieceKind::Solid), (Rects{{0, 8, 4, 10}}));
        QCOMPARE(withCell(0x8000'0001).level.rects(PieceKind::Solid), (Rects{{6, 8, 10, 10}}));
        QCOMPARE(withCell(0x4000'0001).level.rects(PieceKind::Solid), (Rects{{0, 0, 4, 2}}));
        QCOMPARE(withCell(0xA000'0001).level.rects(PieceKind::Solid),
                 (Rects{{8, 6, 10, 10}})); // turned clockwise
        QCOMPARE(withCell(3).level.rects(PieceKind::Solid), (Rects{{0, 0, 20, 25}}));
        VERIFY_CONTAINS(withCell(1).notes.first(), "collision shapes stand in for 1 cell");
        QCOMPARE(withCell(2).level.pieces, Pieces{polygon({{0, 0}, {10, 10}, {10, 0}})});
        QCOMPARE(withCell(0x8000'0002).level.pieces, Pieces{polygon({{10, 0}, {0, 10}, {0, 0}})});
    }

    void aFormat1LinkTakesBoxesAndListsOtherShapes() {
        const QByteArray map = tmx(R"(<tileset firstgid="1"/>
            <tileset firstgid="9" objectalignment="center" tilewidth="6" tileheight="4"/>)" +
                                   tmxObjects(R"(<object x="1" y="2" width="3" height="4"/>
            <object x="10" y="30" width="5" height="8" gid="1"/>
            <object x="23" y="10" gid="9"/>
            <object x="40" y="0" width="20" height="5" rotation="90"/>
            <object x="50" y="10"><polygon points="0,0 5,0 5,-4 0,-4"/></object>
            <object x="1" y="1" width="5" height="5" rotation="30"/>
            <object x="2" y="2" width="5" height="5"><ellipse/></object>
            <object x="3" y="3" width="5" height="5"><ellipse/></object>
            <object x="4" y="4"><polygon points="0,0 5,5 5,0 0,5"/></object>
            <object x="5" y="5"><polyline points="0,0 5,0"/></object>)"));
        MapChoice choice = choiceOf({"things"});
        choice.isFormat1 = true;
        const ImportedLevel imported = buildLevel(parseMap(map, "a.map"), choice);
        QCOMPARE(imported.level.pieces.size(), 5U);
        QCOMPARE(imported.level.rects(PieceKind::Solid), (Rects{{1, 24, 4, 28},
                                                                {10, 0, 15, 8},
                                                                {20, 18, 26, 22},
                                                                {35, 10, 40, 30},
                                                                {50, 20, 55, 24}}));
        QCOMPARE(imported.leftOut().filter("Left out"),
                 (QStringList{R"(Left out of "things": 2 ellipses, at (2, 2), (3, 3).)",
                              R"(Left out of "things": 1 polygon, at (4, 4).)",
                              R"(Left out of "things": 1 polyline, at (5, 5).)",
                              R"(Left out of "things": 1 rotated rectangle, at (-1.5, 1).)"}));
    }

    /// The rectangles are worked out from CellRenderer::render in Tiled's source.
    void drawsTilesAsTheEditorDoes() {
        const Scratch scratch;
        scratch.write("art/half.tx", "<template><object width='10' height='5'/></template>");
        const auto solids = [&](const QByteArray& attributes, const QByteArray& extra,
                                const QByteArray& shape) {
            scratch.write("art/set.tsx", "<tileset " + attributes + ">" + extra +
                                             "<tile id='0'><objectgroup><object " + shape +
                                             "/></objectgroup></tile></tileset>");
            const Map map =
                readMap(scratch.write("a.tmx", tmx("<tileset firstgid='1' source='art/set.tsx'/>" +
                                                   tmxLayer("a", "0,0,0,0, 0,0,0,0, 0,1,0,0"))));
            return buildLevel(map, choiceOf({"a"})).level.rects(PieceKind::Solid);
        };
        QCOMPARE(solids("tilewidth='40' tileheight='40' tilerendersize='grid'",
                        "<tileoffset x='0' y='-8'/>", "y='20' width='40' height='20'"),
                 (Rects{{10, 2, 20, 7}}));
        QCOMPARE(solids("tilewidth='40' tileheight='8' tilerendersize='grid' "
                        "fillmode='preserve-aspect-fit'",
                        "", "width='40' height='8'"),
                 (Rects{{10, 4, 20, 6}}));
        QCOMPARE(solids("", "", "template='half.tx' y='5'"), (Rects{{10, 0, 20, 5}}));
    }

    void classesListsAndProseAreNotTrue() {
        const QByteArray xml =
            tmx("<tileset firstgid='1'><tile id='0'><properties>"
                "<property name='solid'>one\ntwo</property><property name='collides' "
                "type='list'><item value='a'/></property>"
                "<property name='collision' "
                "type='class'><properties/></property></properties></tile></tileset>" +
                tmxFloor);
        QCOMPARE(sourceLines(parseMap(xml, "a.map")), QStringList{"floor: 4 cells"});
        const QByteArray json = tmjWithLayer(R"("data": [)" + cellsCsv + "]")
                                    .insert(1, R"("tilesets": [{"firstgid": 1, "tiles": [
            {"id": 0, "properties": [{"name": "solid", "type": "class", "value": {}}, {"name": "collides", "value": []}]}]}], )");
        QCOMPARE(sourceLines(parseMap(json, "a.map")), QStringList{"a: 6 cells"});
    }

    void aParallaxLayerIsABackdrop() {
        const QByteArray hills = "<group name='far' parallaxx='0.3'>" +
                                 tmxLayer("Walls", QByteArray("1,").repeated(12)) + "</group>";
        const Map map = parseMap(
            tmx("<tileset firstgid='1'/>" + hills + tmxLayer("a", "0,0,0,0, 0,0,0,0, 1,0,0,0")),
            "a.map");
        QCOMPARE(guessLines(map), QStringList{"solid? a"});
        QCOMPARE(buildLevel(map, choiceOf({"tile:id=0"})).level.rects(PieceKind::Solid),
                 (Rects{{0, 0, 10, 10}}));
        QCOMPARE(buildLevel(map, choiceOf({"Walls"})).level.rects(PieceKind::Solid),
                 (Rects{{0, 0, 40, 30}}));
    }

    void picksACollisionShapeByItsOwnClass() {
        const Map map =
            parseMap(tmx("<tileset firstgid='1'><tile id='0'><objectgroup><object type='oneway' "
                         "width='10' height='2'/>"
                         "<object y='8' width='10' height='2'/></objectgroup></tile></tileset>" +
                         tmxFloor),
                     "a.map");
        QCOMPARE(guessLines(map), (QStringList{"one-way shape:class=oneway", "solid floor"}));
        QCOMPARE(buildLevel(map, map.suggested).level.pieces,
                 (Pieces{{PieceKind::Solid, {0, 0, 40, 2}}, {PieceKind::OneWay, {0, 8, 40, 10}}}));
    }

    void picksTilesByIdAndObjectsByName() {
        const Map map =
            parseMap(tmx("<tileset firstgid='1' name='rock'/><tileset firstgid='11' name='ice'/>" +
                         tmxLayer("a", "0,0,0,0, 0,0,0,0, 3,4,5,13") +
                         tmxObjects("<object name='lid' width='2' height='1'/>")),
                     "a.map");
        const auto solids = [&](const QString& name) {
            return buildLevel(map, choiceOf({name})).level.rects(PieceKind::Solid);
        };
        QCOMPARE(solids("tile:id=3"), (Rects{{10, 0, 20, 10}}));
        QCOMPARE(solids("tile:id=ice/2"), (Rects{{30, 0, 40, 10}}));
        QCOMPARE(solids("tile:id=rock/0-3"), (Rects{{0, 0, 20, 10}}));
        QCOMPARE(solids("object:name=lid"), (Rects{{0, 29, 2, 30}}));
        QCOMPARE(solids("lid"), (Rects{{0, 29, 2, 30}}));
        VERIFY_CONTAINS(refusal([&] { solids("tile:id=2"); }), "several tilesets");
        VERIFY_CONTAINS(refusal([&] { solids("tile:id=7"); }), "the map uses no");
    }

    void joinsTheMapsOfAWorld() {
        const Scratch scratch;
        scratch.write("rooms/a.tmx", tmx(tmxFloor));
        scratch.write("p-1-0.tmx", tmx(tmxFloor));
        scratch.write("p-2-1.tmx",
                      tmx(tmxFloor + tmxObjects("<object name='player' x='5' y='20'/>")));
        const QByteArray world =
            R"json({"maps": [{"fileName": "rooms/a.tmx", "x": 0, "y": -30}], "patterns": [
            {"regexp": "p-(.)-(.).tmx", "multiplierX": 40, "multiplierY": 30, "offsetY": -30}]})json";
        const Map map = readMap(scratch.write("a.world", world));
        QCOMPARE(map.content.files.size(), 4);
        const Level level = buildLevel(map, map.suggested).level;
        QCOMPARE(level.rects(PieceKind::Solid), (Rects{{0, 0, 80, 10}, {80, -30, 120, -20}}));
        QCOMPARE(level.spawn, (Vec2{85, -20}));

        const auto after = [&](const char* before, const char* changed) {
            return refusal([&] { parseMap(QByteArray(world).replace(before, changed), map.path); });
        };
        VERIFY_CONTAINS(after("rooms/a.tmx", "gone.tmx"), "gone.tmx: cannot read it");
        VERIFY_CONTAINS(after("rooms/a.tmx", "a.world"), "not a Tiled map");
        VERIFY_CONTAINS(after("(.).tmx", "(.tmx"), "captures two numbers");
    }

    void objectsInheritFromTemplatesAndTiles() {
        const Scratch scratch;
        scratch.write("parts/set.tsx", R"(<tileset><tile id="2" type="Crate"/></tileset>)");
        scratch.write("parts/crate.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
            <object gid="3" width="8" height="6"><properties><property name="hard" value="true"/>
            </properties></object></template>)");
        const Map map = readMap(scratch.write("a.tmj", tmj(R"("layers": [
            {"type": "objectgroup", "name": "things", "offsety": -1, "objects": [
                {"template": "parts/crate.tx", "x": 0, "y": 30},
                {"template": "parts/crate.tx", "x": 20, "y": 30, "width": 2,
                 "properties": [{"name": "hard", "value": false}]}]}])")));
        QCOMPARE(map.content.files.size(), 3);
        QCOMPARE(buildLevel(map, choiceOf({"object:class=Crate"})).level.rects(PieceKind::Solid),
                 (Rects{{0, 1, 8, 7}, {20, 1, 22, 7}}));
        QCOMPARE(buildLevel(map, choiceOf({"object:hard"})).level.rects(PieceKind::Solid),
                 (Rects{{0, 1, 8, 7}}));
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const QByteArray& map) {
            static int count = 0;
            QTest::addRow("%d %s", ++count, message) << map << message;
        };
        const auto cut = [](const QByteArray& data) {
            return QByteArray::fromBase64(data).chopped(6).toBase64();
        };
        for (const char* kind : {"isometric", "staggered", "hexagonal"})
            row(kind, tmx(tmxFloor).replace("orthogonal", kind));
        row("gone.tsx: cannot read it", tmx("<tileset firstgid='1' source='gone.tsx'/>"));
        row("gone.tx: cannot read it", tmx(tmxObjects("<object template='gone.tx'/>")));
        row("not valid XML: line 4", tmx(tmxFloor).chopped(30));
        row("not valid JSON", tmjWithLayer(R"("data": [1, 1])").chopped(5));
        row("the file is empty", "");
        row("not a Tiled map, Tiled world, LDtk project or Godot 4 scene", R"({"format": 1})");
        row("this is a Tiled tileset", "<tileset/>");
        row(R"(layer "a": the data holds 2 cells, but 4 by 3 needs 12)", tmx(tmxLayer("a", "1,1")));
        row("holds 13 cells", tmjWithLayer(R"("data": [1,)" + cellsCsv + "]"));
        row("holds 0 cells", tmx(tmxLayer("a", "")));
        row(R"("1x" is not a tile number)", tmx(tmxLayer("a", "1x")));
        row(R"("4294967296" is not a tile number)", tmx(tmxLayer("a", "4294967296")));
        row("-1 is not a tile number", tmjWithLayer(R"("data": [-1])"));
        row("not valid base64", packedTmx("AA*A", ""));
        row("middle of a cell", packedTmx(cut(cellsPlain), ""));
        row("cut short", packedTmx(cut(cellsZlib), "zlib"));
        row("cut short", packedTmx(cut(cellsZstd), "zstd"));
        row("corrupt", packedTmx(cellsPlain, "gzip"));
        row(R"(unknown compression "lzma")", packedTmx(cellsZlib, "lzma"));
        row("more than the 12 cells",
            packedTmx(qCompress(QByteArray(1 << 20, 0)).mid(4).toBase64(), "zlib"));
        row("more than the 8 cells",
            packedTmx(cellsZstd, "zstd").replace("height='3'", "height='2'"));
        row("limit of 40000000 cells", packedTmx(cellsZlib, "zlib").replace("'4'", "'900000000'"));
        row("chunk at (0, 0): the map has more than the limit",
            tmx(tmxLayer("a", "<chunk x='0' y='0' width='99999' height='99999'/>")));
        row("tilewidth: 0 is not a whole number",
            tmx("").replace("tilewidth='10'", "tilewidth='0'"));
        row(R"(object 7: x: expected a number, found "1,5")",
            tmx(tmxObjects("<object id='7' x='1,5'/>")));
        row("nest deeper", tmx(QByteArray("<group>").repeated(5000)));
    }
    void namesWhatIsWrong() {
        QFETCH(QByteArray, map);
        QFETCH(QString, message);
        const QString text = refusal([&] { parseMap(map, "a.map"); });
        VERIFY_CONTAINS(text, message);
        QVERIFY(text.startsWith("a.map: "));
    }
};

HANGTIME_SUITE(TiledTest)

} // namespace hangtime::test

#include "tiled_test.moc"
