#include "presets/text/strings.h"
#include "tests/presets/map_samples.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class MapGuessesTest : public QObject {
    Q_OBJECT

    static QByteArray layersNamed(const QString& names) {
        QByteArray layers;
        for (const QString& name : names.split(", "))
            layers += QByteArray(tmxFloor).replace("floor", name.toUtf8());
        return layers;
    }

    /// The first object stands at x = 10, the second at 20, and so on. Each is "name/class".
    static QByteArray objectLayer(const QString& layer, const QString& objects) {
        QString xml = "<objectgroup name='" + layer + "'>";
        int x = 0;
        for (const QString& object : objects.split(", "))
            xml += QString("<object name='%1' type='%2' x='%3' y='20'/>")
                       .arg(object.section('/', 0, 0), object.section('/', 1))
                       .arg(x += 10);
        return xml.toUtf8() + "</objectgroup>";
    }

private slots:
    void suggestsLayersByName_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("guesses");
        const auto row = [](const char* names, const char* guesses) {
            QTest::newRow(names) << names << guesses;
        };
        row("Ground, Collision, One-way collision, no_collide",
            "solid Collision, one-way One-way collision");
        row("Background, Foreground, Ground, Walls", "solid Ground, solid Walls");
        row("Background, Main", "solid? Main");
        row("Background", "solid? Background");
        row("Platforms, Foreground", "solid Platforms");
        row("Terrain, Platforms", "solid Terrain, one-way? Platforms");
        row("Ground, Ladders, killZone, JumpPads, MovingPlatforms, BG spikes",
            "solid Ground, ladder Ladders, hazard killZone, spring JumpPads, mover "
            "MovingPlatforms");
        row("Ground, Coins, Flag, Exit", "solid Ground, goal Exit");
        row("Ground, exitSign, exitTrigger", "solid Ground, goal exitTrigger");
        row("Ground, Coins", "solid Ground, goal? Coins");
        row("Main, Geometry, Shelves", "solid Geometry, one-way? Shelves");
        row("Ground, stopFire, Spike sensors, Death sensors", "solid Ground, hazard Death sensors");
        row("Main, Slopes, Skills, Wallpaper", "solid? Main, solid? Slopes");
    }
    void suggestsLayersByName() {
        QFETCH(QString, names);
        QFETCH(QString, guesses);
        QCOMPARE(guessLines(parseMap(tmx(layersNamed(names)), "a.map")).join(", "), guesses);
    }

    void everyKindCanBeSuggested() {
        for (const PieceKind kind : choosableKinds()) {
            const QString name = toQt(about(kind).noun);
            QCOMPARE(parseMap(tmx(layersNamed(name)), "a.map").suggested.picked(kind),
                     QStringList{name});
        }
    }

    void aPropertyCountsForWhatItSays() {
        const auto guess = [](const QByteArray& name, const QByteArray& value) {
            const QByteArray tileset =
                "<tileset firstgid='1'><tile id='0'><properties><property name='" + name +
                "' value='" + value + "'/></properties></tile></tileset>";
            return guessLines(parseMap(tmx(tileset + tmxFloor), "a.map")).first();
        };
        QCOMPARE(guess("isSpike", "true"), "hazard tile:isSpike");
        QCOMPARE(guess("damage", "5"), "hazard tile:damage=5");
        QCOMPARE(guess("kind", "ladder"), "ladder tile:kind=ladder");
        QCOMPARE(guess("bodyType", "static"), "solid tile:bodyType=static");
        QCOMPARE(guess("isSpike", "false"), "solid floor");
        QCOMPARE(guess("sound", "spike"), "solid floor");
        QCOMPARE(guess("death_border", "200"), "solid floor");
    }

    void tilesThatSayTheyDoNotCollideAreNotSolid() {
        const QByteArray tileset = "<tileset firstgid='1'><tile id='1'><properties><property "
                                   "name='collides' value='false'/></properties></tile></tileset>";
        const QByteArray obstacles = tmxLayer("Obstacles", "0,0,0,0, 0,2,2,0, 0,0,0,0");
        QCOMPARE(guessLines(parseMap(tmx(tileset + tmxFloor + obstacles), "a.map")),
                 QStringList{"solid floor"});
    }

    void whereObjectsCollideALayerOfTilesIsTheirPicture() {
        const QByteArray layers =
            layersNamed("Platforms") + objectLayer("Colliders", "/, /platform");
        QCOMPARE(guessLines(parseMap(tmx(layers), "a.map")).join(", "),
                 "solid Colliders, one-way? object:class=platform");
    }

    void theEndOfAPathIsNoPiece() {
        const Map map = parseMap(
            tmx(tmxFloor + "<objectgroup name='Platforms'><object type='lift' width='9' height='2'>"
                           "<properties><property name='path' type='object' value='7'/>"
                           "</properties></object><object id='7' x='30'/></objectgroup>"),
            "a.map");
        QCOMPARE(guessLines(map).join(", "), "solid floor, mover object:class=lift");
        QCOMPARE(buildLevel(map, map.suggested).leftOut().filter("Left out"), QStringList());
    }

    void findsTheSpawn_data() {
        QTest::addColumn<QByteArray>("layer");
        QTest::addColumn<int>("x"); // 0 if nothing may be taken
        QTest::addColumn<bool>("isWeak");
        const auto row = [](const char* layer, const char* objects, int x, bool isWeak) {
            QTest::addRow("%s: %s", layer, objects) << objectLayer(layer, objects) << x << isWeak;
        };
        row("Things", "start, mainPlayer", 20, false);
        row("Things", "player, playerspawn", 20, false);
        row("Things", "Player Death Zone, Spawn Point", 20, false);
        row("Things", "potion/spawn, /spawn", 20, false);
        row("Player", "/", 10, false);
        row("Player", "/, hero", 20, false);
        row("Player", "pirate", 10, false);
        row("Things", "spawn, spawn", 10, true);
        row("Things", "snowman, penguin-spawn", 20, true);
        row("Things", "bat_spawn/spawn", 10, true);
        row("Things", "penguin-spawn, start", 20, false);
        row("Things", "bat spawn, slime spawn", 0, true);
        row("Things", "potion spawn, camera start", 0, true);
        row("Things", "potion/spawn", 0, true);
        row("Things", "spawner, EnemySpawn", 0, true);
        row("Enemies", "spawn", 0, true);
        row("Spawns", "goblin", 0, true);
    }
    void findsTheSpawn() {
        QFETCH(QByteArray, layer);
        QFETCH(int, x);
        QFETCH(bool, isWeak);
        const ImportedLevel imported = importFrom(tmx(tmxFloor + layer), {"floor"});
        const QString guessed = imported.leftOut().filter("Guessed: the spawn").join("");
        QCOMPARE(!guessed.isEmpty(), isWeak);
        QCOMPARE(guessed.contains("Nothing in the map"), x == 0);
        if (x != 0)
            QCOMPARE(imported.level.spawn.x, x);
    }

    void aGuessedSpawnKeepsOffHazardsAndAMarkerOffSlopes() {
        const Map spiked = parseMap(tmx(tmxLayer("Ground", "0,0,0,1, 0,0,0,1, 1,1,1,1") +
                                        tmxLayer("Spikes", "0,0,0,0, 1,1,0,0, 0,0,0,0")),
                                    "a.map");
        QCOMPARE(buildLevel(spiked, spiked.suggested).level.spawn, (Vec2{25, 10}));
        const QByteArray hill =
            tmxObjects("<object y='30'><polygon points='0,0 40,0 40,-20'/></object><object "
                       "name='player' x='20' y='20'/>");
        QCOMPARE(importFrom(tmx(hill), {"things"}).level.spawn, (Vec2{20, 12.5}));
    }

    void namesWhatWasLeftOutAndMatters() {
        const Map map = parseMap(tmx(layersNamed("Ground, Spikes, Clouds") +
                                     objectLayer("Things", "player, door, door, bush") +
                                     objectLayer("Enemies", "bat, spike")),
                                 "a.map");
        MapChoice choice = choiceOf({"Ground"});
        QCOMPARE(buildLevel(map, choice).leftOut().join('\n').remove('"'),
                 "Left out, though named like hazards: Spikes (4 cells).\n"
                 "Left out, and may change the way through: object:name=door (2 objects), Enemies "
                 "(2 objects).");
        choice.ignore = QStringList{"Spikes", "door", "Enemies"};
        QCOMPARE(buildLevel(map, choice).leftOut(), QStringList());
    }

    void namesTheObjectsThatItDoesNotRecognise() {
        const Map map = parseMap(
            tmx(layersNamed("Ground, Trim") + objectLayer("Pipes", "/") +
                objectLayer("Spawnpoints", "start, Bob/Worm, Ann/Worm, Kiwi/Fruit, Camera") +
                objectLayer("Decoration", "palm")),
            "a.map");
        QCOMPARE(buildLevel(map, map.suggested).leftOut().join('\n').remove('"'),
                 "Left out, and not recognised: Pipes (1 object), object:class=Worm (2 objects).");
    }

    void saysWhenASlopeHasNoShape() {
        const Map map = parseMap(tmx(layersNamed("Ground, Slopes")), "a.map");
        VERIFY_CONTAINS(buildLevel(map, map.suggested).leftOut().join(' '), "the slant of 4 cells");
    }

    void aDoorIsTheGoalOnlyIfThereIsNoOther() {
        const auto goals = [](const char* objects) {
            return parseMap(tmx(tmxFloor + objectLayer("Things", objects)), "a.map")
                .suggested.picked(PieceKind::Goal);
        };
        QCOMPARE(goals("Door 1"), QStringList{"object:name=Door 1"});
        QCOMPARE(goals("Door 1, Door 2"), QStringList());
    }

    void givenGoalsReplaceTheGuessedOnes() {
        const Map map = parseMap(
            tmx(tmxFloor + tmxObjects("<object name='exit' width='5' height='5'/>")), "a.map");
        MapChoice choice = choiceOf({"floor", "things"});
        choice.goalsAt = {{1, 2, 3, 4}};
        QCOMPARE(buildLevel(map, withSuggestions(map, choice)).level.pieces,
                 (Pieces{{PieceKind::Solid, {0, 0, 40, 10}}, {PieceKind::Goal, {1, 2, 3, 4}}}));
    }
};

HANGTIME_SUITE(MapGuessesTest)

} // namespace hangtime::test

#include "map_guesses_test.moc"
