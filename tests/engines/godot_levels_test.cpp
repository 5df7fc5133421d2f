// The levels of tests/engines/games/cavern, read through Godot. Places are worked out from its
// scenes.
#include "presets/files/built_in.h"
#include "presets/files/game_levels.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/game/godot/levels.h"
#include "presets/text/strings.h"
#include "tests/engines/godot.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <filesystem>
#include <numbers>

namespace hangtime::test {
namespace {

/// With the cache that Godot would have made, which saves importing a game that has no art.
void copyCavern(const Scratch& to) {
    std::filesystem::copy(HANGTIME_SOURCE_DIR "/tests/engines/games/cavern",
                          to.filePath("game").toStdString(),
                          std::filesystem::copy_options::recursive);
    to.write("game/.godot/global_script_class_cache.cfg", "list=[]\n");
}

/// What player.gd does.
Preset cavernPreset() {
    Preset preset = builtInPreset("godot-template");
    preset.setup = setupOf(
        "godot-template", "jump_speed=260 gravity_up=900 gravity_down=900 run_speed=90 air_jumps=1 "
                          "air_jump_scale=0.8 body_width=10 body_height=14 crouch_height=14");
    preset.checks = {parseCheck(preset.mode(), "goal_reachable >= 1", "Every gem")};
    return preset;
}

/// From Godot's left, top, width and height.
Rect godotBox(double x, double y, double width, double height) {
    return {x, -y - height, x + width, -y};
}

bool holdsBox(const Level& level, PieceKind kind, const Rect& box) {
    return std::ranges::count(level.pieces, Piece(kind, box)) == 1;
}

QString caveatsOf(const Level& level) {
    QStringList sentences;
    for (const std::string& sentence : level.leftOut)
        sentences.append(toQt(sentence));
    return sentences.join('\n');
}

} // namespace

class GodotLevelsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Preset preset_ = cavernPreset();
    QStringList dropped_;
    Level museum_;

    const Level& crossing() const { return preset_.setup.stage->level; }

    const Piece* moverAbout(double x) const {
        const auto found = std::ranges::find_if(museum_.pieces, [&](const Piece& piece) {
            return piece.kind == PieceKind::MovingPlatform && std::abs(piece.rect.left - x) < 40;
        });
        return found == museum_.pieces.end() ? nullptr : &*found;
    }

    /// A copy of the game, with the preset beside it.
    void makeWorkshop(const Scratch& workshop) const {
        copyCavern(workshop);
        workshop.write("cavern.json", scratch_.read("cavern.json"));
    }

    static void edit(const Scratch& workshop, const QString& file, const char* from,
                     const char* to) {
        QByteArray bytes = workshop.read("game/" + file);
        QVERIFY2(bytes.contains(from), from);
        workshop.write("game/" + file, bytes.replace(from, to));
    }

    static Finished checkWithoutGodot(const Scratch& workshop) {
        return runProgram("env",
                          {"HANGTIME_GODOT=/no/such/godot", HANGTIME_BINARY_DIR "/bin/hangtime-cli",
                           "check", workshop.filePath("cavern.json")});
    }

private slots:
    void initTestCase() {
        copyCavern(scratch_);
        const godot::Sandbox sandbox(godotProgram(), scratch_.filePath("game"), {});
        dropped_ = godot::readLevels(sandbox,
                                     {{"res://levels/base.tscn", "Player"},
                                      {"res://levels/crossing.tscn", "Player"},
                                      {"res://levels/tower.tscn", "Player"}},
                                     preset_);
        preset_.game =
            LinkedGame{.folder = sandbox.project(),
                       .godot = GodotSetup{
                           "res://levels/crossing.tscn",
                           "Player",
                           {{"left", "ui_left"}, {"right", "ui_right"}, {"jump", "ui_accept"}}}};
        savePreset(preset_, scratch_.filePath("cavern.json"));
        const Finished run = runCli({"level", "game/levels/museum.tscn", "--suggested", "-o",
                                     "museum.json", "--godot", godotProgram()},
                                    scratch_.path());
        QVERIFY2(run.exitCode == 0, run.log());
        museum_ = loadLevel(scratch_.filePath("museum.json"));
    }

    void theFirstSceneThatCanBePlayedIsOpened() {
        QCOMPARE(dropped_.size(), 1);
        VERIFY_CONTAINS(dropped_[0], "levels/base.tscn: nothing that was chosen can be stood on");
        QCOMPARE(levelName(preset_.levelSource), "crossing.tscn");
        QCOMPARE(preset_.levels.size(), 2U);
        QCOMPARE(preset_.setup.tileSize, 16);
        QVERIFY(crossing().spawn == (Vec2{40, -128})); // it is placed 28 px higher
        QCOMPARE(caveatsOf(crossing()), "");
    }

    void tilesAreSolidOneWayOrDeadlyByTheirPhysicsLayer() {
        QVERIFY(holdsBox(crossing(), PieceKind::OneWay, godotBox(192, 32, 48, 4)));
        QVERIFY(holdsBox(crossing(), PieceKind::Hazard, godotBox(208, 122, 32, 6)));
        QCOMPARE(crossing().count(PieceKind::Polygon), 4U);
        QVERIFY(std::ranges::count(crossing().pieces,
                                   Piece::through(PieceKind::Polygon,
                                                  {{160, -128}, {144, -112}, {144, -128}})) == 1);
    }

    void aRoundGoalIsTheBoxInsideIt() {
        const std::vector<Rect> gems = crossing().rects(PieceKind::Goal);
        QCOMPARE(gems.size(), 4U);
        COMPARE_NEAR(gems[0].centre().x, 120, 1e-9);
        COMPARE_NEAR(gems[0].centre().y, -88, 1e-9);
        COMPARE_NEAR(gems[0].width(), 5 * std::numbers::sqrt2 - 0.05, 0.05);
    }

    void aCellsFlipsTurnItsPolygon() {
        // The chip is 8 by 2, in the top left corner of its tile.
        const std::array<Rect, 9> chips = {
            godotBox(0, 0, 8, 2),   godotBox(40, 0, 8, 2),
            godotBox(64, 14, 8, 2), godotBox(104, 14, 8, 2),
            godotBox(128, 0, 2, 8), godotBox(174, 0, 2, 8),
            godotBox(192, 8, 2, 8), godotBox(238, 8, 2, 8),
            godotBox(256, 0, 8, 2)}; // an alternative tile's own flip is only in its picture
        for (const Rect& chip : chips)
            QVERIFY2(holdsBox(museum_, PieceKind::Solid, chip),
                     qPrintable(QString::number(chip.left)));
    }

    void theOlderTileMapIsReadWithItsScale() {
        QVERIFY(holdsBox(museum_, PieceKind::Solid, godotBox(0, 100, 64, 32)));
    }

    void everyKindOfShapeIsSolidWhereItIs_data() {
        QTest::addColumn<QPointF>("place");
        QTest::addColumn<bool>("isSolid");
        const auto rows = [](const char* name, QPointF inside, QPointF outside) {
            QTest::addRow("in %s", name) << inside << true;
            QTest::addRow("beside %s", name) << outside << false;
        };
        rows("a world boundary", {640, 401}, {640, 399});
        rows("a turned and stretched rectangle", {4, 219}, {6, 200});
        rows("a circle", {56.5, 206.5}, {58, 208});
        rows("a capsule", {100, 181}, {104.5, 181});
        rows("a convex polygon", {178, 192}, {160, 194});
        rows("a segment", {220, 200.5}, {220, 199.5});
        rows("a concave polygon", {251, 185}, {260, 190});
        rows("a ring of segments", {300, 185}, {315, 185});
        QTest::addRow("another physics layer") << QPointF(500, 200) << false;
        QTest::addRow("a disabled shape") << QPointF(550, 200) << false;
        QTest::addRow("a disabled layer") << QPointF(176, 116) << false;
        QTest::addRow("a tile without a polygon") << QPointF(296, 8) << false;
    }

    void everyKindOfShapeIsSolidWhereItIs() {
        QFETCH(QPointF, place);
        const Vec2 point = {place.x(), -place.y()};
        QTEST(std::ranges::any_of(museum_.pieces,
                                  [&](const Piece& piece) {
                                      return piece.kind == PieceKind::Solid
                                                 ? piece.rect.contains(point)
                                                 : piece.encloses(point);
                                  }),
              "isSolid");
    }

    void areasAndCustomDataAreSuggestedByName() {
        QVERIFY(museum_.rects(PieceKind::Goal) == std::vector{godotBox(-10, 295, 20, 10)});
        QVERIFY(museum_.rects(PieceKind::Spring) == std::vector{godotBox(40, 295, 20, 10)});
        QVERIFY(museum_.rects(PieceKind::Hazard) == std::vector{godotBox(140, 295, 20, 10)});
        QVERIFY(museum_.rects(PieceKind::Ladder) == std::vector{godotBox(320, 0, 16, 16)});
        QVERIFY(museum_.rects(PieceKind::OneWay) == std::vector{godotBox(390, 195, 20, 10)});
    }

    void whatCannotBePlayedIsSaid() {
        const QString said = caveatsOf(museum_);
        VERIFY_CONTAINS(said, "keep to no round in the game: \"Windmill\"");
        VERIFY_CONTAINS(said, "come and go in the game: \"Blinker\"");
        VERIFY_CONTAINS(said, "from the side or below: \"Valve\"");
        VERIFY_CONTAINS(said, "may change the way through: \"area:layer=Spikes\" (1 object)");
    }

    void platformsKeepTheirRoundsHoweverTheyAreMoved() {
        QCOMPARE(museum_.count(PieceKind::MovingPlatform), 3U);
        const Piece* tweened = moverAbout(-10);
        const Piece* follower = moverAbout(110);
        const Piece* raft = moverAbout(300);
        QVERIFY(tweened && follower && raft);
        COMPARE_NEAR(tweened->detail().seconds, 3, 0.02);
        COMPARE_NEAR(tweened->bounds().top, 205, 0.1);
        COMPARE_NEAR(follower->detail().seconds, 200 / 70.0, 1e-3);
        COMPARE_NEAR(follower->bounds().width(), 70, 0.1);
        QVERIFY(raft->detail().oneWay && !follower->detail().oneWay);
        // A sine wave of 20 px in 2.5 s, at any phase: a quarter of the way round it is the cosine.
        const Platform wave(*raft);
        for (const double time : {0.0, 0.7, 1.9, 31.3})
            COMPARE_NEAR(std::hypot(wave.at(time).left - 300, wave.at(time + 0.625).left - 300), 20,
                         0.15);
    }

    void theRoutesThatReachFindsCollectTheirGemsInGodot() {
        const Finished run =
            runCli({"reach", "cavern.json", "--in-game", "--json", "--godot", godotProgram()},
                   scratch_.path());
        QVERIFY2(run.exitCode == 0, run.error.toUtf8());
        QStringList collected;
        for (const auto& level : run.json()["levels"].toArray())
            for (const QJsonValue route : level.toObject()["in_game"].toArray())
                if (route["reached"].toBool() && route["removed"].toArray().contains(route["node"]))
                    collected.append(route["node"].toString());
        QCOMPARE(collected, (QStringList{"OnTheHill", "OverTheShelves", "PastTheSpikes",
                                         "OverTheWater", "Gem", "Gem2", "Gem3"}));
    }

    void aRouteForAnotherJumpMissesInGodot() {
        const Finished run = runCli({"reach", "cavern.json", "--in-game", "--set", "jump_speed=500",
                                     "--godot", godotProgram()},
                                    scratch_.path());
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.out.simplified(), "tower.tscn 2 Gem3 MISSED until tick");
    }

    void checksNeedNeitherGodotNorTheGame() {
        const Scratch workshop;
        makeWorkshop(workshop);
        const Finished beside = checkWithoutGodot(workshop);
        QVERIFY2(beside.exitCode == 0 && beside.error.isEmpty(), beside.log());
        QVERIFY(QDir(workshop.filePath("game")).removeRecursively());
        const Finished alone = checkWithoutGodot(workshop);
        QCOMPARE(alone.exitCode, 0);
        VERIFY_CONTAINS(alone.error, "a copy of levels/tower.tscn, which is not here");
    }

    void onlyWhatShapesALevelMakesItStale_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<bool>("isStale");
        const auto row = [](const char* file, const char* from, const char* to, bool isStale) {
            QTest::addRow("%s %s", file, qPrintable(QString(to).simplified()))
                << file << QByteArray(from) << QByteArray(to) << isStale;
        };
        row("player.gd", "900.0", "1000.0", false);
        row("player.tscn", "jump_speed = 260.0", "jump_speed = 300.0\ngravity = 800.0", false);
        row("levels/tower.tscn", "speed = 90.0", "speed = 95.0", false);
        row("levels/tower.tscn", "\n", "\r\n", false);
        row("levels/crossing.tscn", "496, 120", "490, 120", false);
        row("player.tscn", "Vector2(10, 14)", "Vector2(10, 18)", true);
        row("player.tscn", "collision_layer = 2", "collision_mask = 9", true);
        row("levels/tower.tscn", "Vector2(32, 160)", "Vector2(40, 160)", true);
        row("levels/tower.tscn", "Vector2(26, 20)", "Vector2(26, 10)", true);
        row("levels/base.tscn", "name=\"Rock\"", "name=\"Stone\"", true);
        row("tiles.tres", "one_way = true", "one_way = false", true);
        row("gem.tscn", "5.0", "6.0", true);
        row("drawn_tiles.gd", "<< 12", "<< 13", true);
    }

    void onlyWhatShapesALevelMakesItStale() {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(bool, isStale);
        const Scratch workshop;
        makeWorkshop(workshop);
        edit(workshop, file, from, to);
        const Preset preset = loadPreset(workshop.filePath("cavern.json"));
        QCOMPARE(caveatsOf(loadLevel(preset.levels[1])),
                 isStale ? "Stale: " + file +
                               " has changed since Godot read this level. Refresh the levels."
                         : "");
    }

    void refreshingKeepsWhatWasChosenAndGuessesAtWhatIsNew() {
        const Scratch workshop;
        makeWorkshop(workshop);
        const QString path = workshop.filePath("cavern.json");
        Preset chosen = loadPreset(path);
        chosen.levels[1].choice.ignore = QStringList{"node:Gem2"};
        savePreset(chosen, path);
        edit(workshop, "levels/tower.tscn", "#...^^.....#", "#......H...#");
        VERIFY_CONTAINS(checkWithoutGodot(workshop).error,
                        "tower.tscn: Stale: levels/tower.tscn has changed");

        const Finished run = runCli({"refresh", path, "--godot", godotProgram()});
        QVERIFY2(run.exitCode == 0, run.log());
        const Level tower = loadLevel(loadPreset(path).levels[1]);
        QCOMPARE(caveatsOf(tower), "");
        QCOMPARE(tower.count(PieceKind::Goal), 2U);
        QCOMPARE(tower.count(PieceKind::Hazard), 0U);
        QVERIFY(tower.rects(PieceKind::Ladder) == std::vector{godotBox(112, 144, 16, 16)});
    }

    void aRoundPlayerIsSaidToBePlayedAsABox() {
        const Scratch workshop;
        makeWorkshop(workshop);
        edit(workshop, "player.tscn", "RectangleShape2D", "CapsuleShape2D");
        const Finished run = runCli({"level", "game/levels/tower.tscn", "--suggested", "-o",
                                     "tower.json", "--godot", godotProgram()},
                                    workshop.path());
        VERIFY_CONTAINS(run.out, "Played as a box");
    }

    void aSceneThatDoesNotLoadChangesNothing() {
        const Scratch workshop;
        makeWorkshop(workshop);
        workshop.write("game/levels/tower.tscn", "[gd_scene");
        const Finished run =
            runCli({"refresh", workshop.filePath("cavern.json"), "--godot", godotProgram()});
        VERIFY_CONTAINS(run.soleMessage(), "tower.tscn: Godot could not load it");
        QCOMPARE(workshop.read("cavern.json"), scratch_.read("cavern.json"));
    }

    void aDamagedCopyIsRefused() {
        const auto refusalWith = [&](const char* key, const char* json) {
            LevelSource link = preset_.levelSource;
            link.copy[key] = QJsonDocument::fromJson('[' + QByteArray(json) + ']')[0];
            return refusal([&] { loadLevel(link); });
        };
        VERIFY_CONTAINS(refusalWith("files", R"({"../secret": "0"})"), "outside the game's folder");
        VERIFY_CONTAINS(refusalWith("objects", R"([{"node": "A", "names": [], "shapes": []}])"),
                        "has no name or no shape");
        VERIFY_CONTAINS(
            refusalWith("objects",
                        R"([{"node": "A", "names": [], "shapes": [["capsule", [1, 2]]]}])"),
            "at least 4 points");
        VERIFY_CONTAINS(
            refusalWith("tile_layers",
                        R"([{"grid": [0, 0, 8, 8], "tiles": [], "runs": [0, 0, 1, 0]}])"),
            "no length or no tile");
        VERIFY_CONTAINS(refusal([&] {
                            loadLevel({LevelSource::Kind::Map, preset_.levelSource.path});
                        }),
                        "no copy of this scene");
    }
};

HANGTIME_SUITE(GodotLevelsTest)

} // namespace hangtime::test

#include "godot_levels_test.moc"
