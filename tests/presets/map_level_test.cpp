#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "tests/presets/map_samples.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <algorithm>

namespace hangtime::test {
namespace {

/// A map with a layer "a", in which # is a filled cell of 10 px.
QByteArray tmxFromPicture(const QByteArrayList& rows) {
    return tmx(tmxLayer("a", rows.join().replace('#', "1,").replace('.', "0,")))
        .replace("width='4'", "width='" + QByteArray::number(rows.first().size()) + "'")
        .replace("height='3'", "height='" + QByteArray::number(rows.size()) + "'");
}

} // namespace

class MapLevelTest : public QObject {
    Q_OBJECT

private slots:
    void coversEachFilledCellOnceAndReopens() {
        QRandomGenerator random(5);
        for (int fullness = 10; fullness < 100; fullness += 4) {
            QByteArrayList rows(12, QByteArray(17, '.'));
            for (QByteArray& row : rows)
                for (char& cell : row)
                    cell = random.bounded(100) < fullness ? '#' : '.';
            const Level level = importFrom(tmxFromPicture(rows), {"a"}).level;
            const auto solidsAt = [&](Vec2 place) {
                return std::ranges::count_if(level.rects(PieceKind::Solid), [&](const Rect& rect) {
                    return rect.contains(place);
                });
            };
            for (int y = 0; y < 12; ++y)
                for (int x = 0; x < 17; ++x)
                    QCOMPARE(solidsAt({x * 10 + 5.0, 115.0 - y * 10}), rows[y][x] == '#' ? 1 : 0);
            QCOMPARE(solidsAt(level.spawn + Vec2{0, 5}), 0);
            QVERIFY(solidsAt(level.spawn - Vec2{0, 5}) > 0);
            QCOMPARE(readLevel(parseStrictJson(levelText(level))), level);
        }
    }

    void choosesARoomySpawnInsideTheWalls() {
        const ImportedLevel imported = importFrom(tmxFromPicture({".........", //
                                                                  "#########", //
                                                                  "###.....#", //
                                                                  "###.....#", //
                                                                  "#.......#", //
                                                                  "#########"}),
                                                  {"a"});
        QCOMPARE(imported.level.count(PieceKind::Solid), 5U);
        QCOMPARE(imported.level.spawn, (Vec2{40, 10}));
        VERIFY_CONTAINS(imported.leftOut().first(), "Guessed: the spawn, at (40, 50)");
        QCOMPARE(importFrom(tmx(tmxFloor), {"floor"}).level.spawn, (Vec2{20, 10}));
    }

    void takesTheSpawnAndGoalFromTheMap() {
        const QByteArray map = tmx(tmxFloor + tmxObjects(R"(
            <object name="EnemySpawn" x="1" y="1"/><object name="start" x="2" y="2"/>
            <object type="Player_Start" x="10" y="4" width="6" height="12"/>
            <object name="Goal" x="35" y="15"><point/></object>)"));
        Level level = importFrom(map, {"floor", "things"}).level;
        level.leftOut.clear();
        QCOMPARE(level,
                 (Level{{13, 14},
                        {{PieceKind::Solid, {0, 0, 40, 10}}, {PieceKind::Goal, {30, 10, 40, 20}}},
                        10}));
    }

    void raisesOrReportsASunkenSpawn() {
        const auto spawnAt = [](const QByteArray& y) {
            return importFrom(
                tmx(tmxFloor + tmxObjects("<object name='spawn' x='5' y='" + y + "'/>")),
                {"floor"});
        };
        QCOMPARE(spawnAt("20.5").level.spawn, (Vec2{5, 10}));
        VERIFY_CONTAINS(spawnAt("20.5").notes.last(), "raised by 0.5 px");
        QCOMPARE(spawnAt("20.5").problem, "");
        QCOMPARE(refusal([&] { spawnAt("28").requirePlayable(); }),
                 R"(a.map: the spawn, "spawn" at (5, 28), is inside a solid)");
    }

    void refusesWhatCannotBecomeALevel() {
        const QByteArray map = tmx(tmxFloor + tmxObjects(""));
        VERIFY_CONTAINS(refusal([&] { importFrom(map, {"flor"}); }), R"(did you mean "floor")");
        VERIFY_CONTAINS(refusal([&] { importFrom(map, {"floor"}, {"floor"}); }), "cannot be both");
        VERIFY_CONTAINS(refusal([&] { parseMap(map, "a.map", {"Two"}); }), R"(no level "Two")");
        VERIFY_CONTAINS(importFrom(map, {"things"}).problem, "nothing that was chosen");
        const QByteArray far =
            tmxLayer("a", "<chunk x='200000000' y='0' width='1' height='1'>1</chunk>");
        VERIFY_CONTAINS(refusal([&] { importFrom(tmx(far), {"a"}); }), "beyond the limit");

        const QByteArray checks = QByteArray("#.").repeated(1001);
        QByteArrayList board;
        for (int row = 0; row < 1001; ++row)
            board.append(checks.mid(row % 2, 2000));
        VERIFY_CONTAINS(refusal([&] { importFrom(tmxFromPicture(board), {"a"}); }),
                        "limit of 1000000 rectangles");
    }

    void knowsAMapFromOurOwnFiles() {
        const Scratch scratch;
        const QByteArray map = tmj(R"("layers": [])");
        Preset preset = builtInPreset("platformer");
        preset.notes = map;
        QVERIFY(isMapFile(scratch.write("map.json", map)));
        QVERIFY(isMapFile("A.TMX"));
        QVERIFY(!isMapFile(scratch.filePath("preset.json")));
        QVERIFY(!isMapFile(scratch.filePath("missing.json")));
    }

    void aPresetRemembersItsMapAndFollowsIt() {
        const Scratch scratch;
        const QString path = scratch.write("maps/a.tmx", tmx(tmxFloor + tmxObjects("")));
        const LevelSource source = {LevelSource::Kind::Map, path, choiceOf({"floor"}, {"things"})};
        Preset preset = builtInPreset("precision");
        preset.setLevel(loadLevel(source), source);
        const QString file = scratch.filePath("hero.json");
        const QByteArray saved = savePreset(preset, file);
        QCOMPARE(parseJson(saved).value("level")["map"], "maps/a.tmx");

        const Preset reopened = loadPreset(file);
        QCOMPARE(reopened.levelSource, source);
        QCOMPARE(reopened.setup.stage->level, preset.setup.stage->level);
        QCOMPARE(savePreset(reopened, file), saved);

        scratch.write("maps/a.tmx", tmx(tmxFloor + tmxObjects("<object width='9' height='1'/>")));
        QCOMPARE(loadPreset(file).setup.stage->level.rects(PieceKind::OneWay),
                 (Rects{{0, 29, 9, 30}}));
        scratch.write("maps/a.tmx", tmx(tmxFloor));
        VERIFY_CONTAINS(refusal([&] { loadPreset(file); }), R"(a.tmx: unknown layer "things")");
    }

    void aLinkKeepsEveryPartOfAChoice() {
        MapChoice choice = {.level = "A",
                            .ignore = {"x"},
                            .wholeWorld = true,
                            .spawn = "hero",
                            .goalsAt = {{1, 2, 3, 4}},
                            .springSpeed = 700};
        for (const PieceKind kind : choosableKinds())
            choice.picks[kind] = QStringList{choiceKey(kind) + " things"};
        const LevelSource source = {LevelSource::Kind::Map, "/maps/a.ldtk", choice};
        const QJsonObject link = parseJson(jsonText(levelLinkJson(source, QDir("/maps"))));
        QCOMPARE(link["one_way"][0], "one_way things");
        QCOMPARE(readLevelLink(link, QDir("/maps")), source);
    }

    /// The expected level is what Hangtime 1.0 gives.
    void aFormat1LinkGivesItsOldLevelThroughASave() {
        const Scratch scratch;
        scratch.write(
            "a.tmx",
            tmx(tmxFloor +
                tmxObjects("<object name='spawner' x='30' y='20'/><object name='mainPlayer' x='20' "
                           "y='20'/>"
                           "<object name='exit' x='0' y='0' width='2' height='2'/><object "
                           "name='exit' x='4' y='0' width='2' height='2'/>"
                           "<object x='0' y='20'><polygon points='0,0 5,0 0,-5'/></object>")));
        const auto presetOfFormat = [&](const QByteArray& format) {
            return loadPreset(
                scratch.write("hero.json", R"({"format": )" + format + R"(, "mode": "platformer",
                "constants": {"body_width": 2, "body_height": 2}, "level": {"map": "a.tmx", "solid": ["floor", "things"]}})"));
        };
        savePreset(presetOfFormat("1"), scratch.filePath("saved.json"));
        const Level old = loadPreset(scratch.filePath("saved.json")).setup.stage->level;
        QCOMPARE(old.spawn, (Vec2{30, 10}));
        QCOMPARE(old.pieces, (Pieces{{PieceKind::Solid, {0, 0, 40, 10}},
                                     {PieceKind::Solid, {4, 28, 6, 30}},
                                     {PieceKind::Goal, {0, 28, 2, 30}}}));
        VERIFY_CONTAINS(QString::fromStdString(old.leftOut.back()), "1 polygon");

        const Level now = presetOfFormat("2").setup.stage->level;
        QCOMPARE(now.spawn, (Vec2{20, 10}));
        QCOMPARE(now.count(PieceKind::Polygon), 1U);
        QCOMPARE(now.count(PieceKind::Goal), 2U);
    }
};

HANGTIME_SUITE(MapLevelTest)

} // namespace hangtime::test

#include "map_level_test.moc"
