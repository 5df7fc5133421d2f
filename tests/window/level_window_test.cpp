#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "tests/window/workbench.h"
#include "widgets/level/level_panel.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace hangtime::test {

class LevelWindowTest : public QObject {
    Q_OBJECT

    static LevelEditor& editor(Workbench& bench) {
        return bench.window.findChild<LevelPanel*>()->editor();
    }
    static const Level& level(Workbench& bench) { return bench.workspace().setup().stage->level; }

    /// From one place to another, in the platformer's 64 px tiles.
    static void dragTiles(Workbench& bench, Vec2 from, Vec2 to) {
        const LevelCamera& view = editor(bench).view();
        drag(bench.preview(), view.toPixel(from * 64), view.toPixel(to * 64));
    }

    static QByteArray tiledMap(const char* lastRow) {
        return QByteArray(
                   R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <layer name="Things" width="4" height="4"><data encoding="csv">0,0,0,0, 0,0,0,0, 0,0,0,0, )") +
               lastRow + "</data></layer></map>";
    }

private slots:
    void drawsMovesResizesAndDeletesWithUndo() {
        Workbench bench;
        bench.chooseMenu("New Level");
        click(bench.window, "Solid");
        dragTiles(bench, {4.5, 1.5}, {6.5, 2.5});
        QVERIFY(level(bench).rects(PieceKind::Solid).back() == Rect::fromSize(256, 64, 192, 128));

        click(bench.window, "Select");
        dragTiles(bench, {5.5, 2}, {7.5, 2});
        QCOMPARE(level(bench).rects(PieceKind::Solid).back().left, 384);
        dragTiles(bench, {9, 2}, {12, 2});
        QVERIFY(level(bench).rects(PieceKind::Solid).back() == Rect::fromSize(384, 64, 384, 128));
        type(bench.window, "Height", "10");
        QCOMPARE(level(bench).rects(PieceKind::Solid).back().top, 74);
        bench.press(Qt::Key_Escape);
        bench.press(Qt::Key_Delete);
        QCOMPARE(level(bench).count(PieceKind::Solid), 1U);
        QCOMPARE(bench.undoSteps(), 6);
        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(level(bench).count(PieceKind::Solid), 2U);
    }

    void placesTheRestAndMeasures() {
        Workbench bench;
        bench.chooseMenu("New Level");
        click(bench.window, "One-way");
        dragTiles(bench, {2.5, 2.5}, {3.5, 2.5});
        QVERIFY(level(bench).rects(PieceKind::OneWay).at(0) == Rect::fromSize(128, 176, 128, 16));
        click(bench.window, "Goal");
        dragTiles(bench, {9.5, 0.5}, {9.5, 1.5});
        QVERIFY(level(bench).rects(PieceKind::Goal).at(0) == Rect::fromSize(576, 0, 64, 128));
        click(bench.window, "Spawn");
        dragTiles(bench, {3, 3}, {3, 3});
        QVERIFY(level(bench).spawn == (Vec2{192, 192}));
        dragTiles(bench, {3, -1}, {3, -1});
        VERIFY_CONTAINS(bench.status(), "inside a solid");
        QVERIFY(level(bench).spawn == (Vec2{192, 192}));
        click(bench.window, "Measure");
        dragTiles(bench, {4, 0}, {9, 2});
        VERIFY_CONTAINS(bench.status(), "320 × 128 px, 5 × 2 tiles");
    }

    void savingThePresetSavesItsLevelFile() {
        Workbench bench;
        bench.dropFile(bench.scratch.write(
            "levels/room.json",
            R"({"format": 1, "spawn": [0, 0], "solids": [[-500, -64, 1000, 64]]})"));
        click(bench.window, "Select the next item");
        type(bench.window, "Width", "900");
        bench.expectFileDialog(bench.scratch.filePath("hero.json"));
        bench.chooseMenu("Save");
        VERIFY_CONTAINS(bench.scratch.read("hero.json"), R"("level": "levels/room.json")");
        QCOMPARE(loadLevel(bench.scratch.filePath("levels/room.json"))
                     .rects(PieceKind::Solid)
                     .at(0)
                     .right,
                 400);
    }

    void aMapIsPickedRememberedAndReloaded() {
        Workbench bench;
        bench.expectDialog([](QDialog& dialog) {
            named<QTreeWidget>(dialog, "Layers").topLevelItem(0)->setSelected(true);
            click(dialog, "Solid");
            click(dialog, "Import");
        });
        bench.dropFile(bench.scratch.write("cave.tmx", tiledMap("1,1,1,0")));
        QCOMPARE(level(bench).rects(PieceKind::Solid).at(0).width(), 48);
        QCOMPARE(bench.value("jump_speed"), 1340.0 / 4);
        QCOMPARE(bench.workspace().preset().levelSource.choice.picked(PieceKind::Solid),
                 QStringList{"Things"});

        editor(bench).add({PieceKind::Goal, {32, 16, 48, 32}}); // this keeps the link
        bench.scratch.write("cave.tmx", tiledMap("1,1,1,1"));
        QTRY_COMPARE(level(bench).rects(PieceKind::Solid).at(0).width(), 64);
        const QString saved = bench.scratch.filePath("hero.json");
        bench.workspace().document().save(saved);
        QCOMPARE(loadPreset(saved).setup.stage->level.rects(PieceKind::Goal).at(0).left, 32);
        VERIFY_CONTAINS(
            refusal([&] { bench.workspace().document().save(bench.scratch.filePath("cave.tmx")); }),
            "own level");
        bench.scratch.write("cave.tmx", tiledMap("1,1"));
        QTRY_VERIFY(bench.status().contains("Not reloaded") && bench.status().contains("cave.tmx"));
        QCOMPARE(level(bench).rects(PieceKind::Solid).at(0).width(), 64);
    }

    void aLowerJumpVisiblyBreaksTheRoute() {
        Workbench bench;
        bench.dropFile(
            bench.scratch.write("step.json", R"({"spawn": [0, 0], "goal": [500, 384, 64, 64],
            "solids": [[-300, -64, 600, 64], [300, -64, 400, 448]]})"));
        click(bench.window, "Pin to compare");
        QTRY_VERIFY(bench.labels().contains(
            "Goal reached. 2 of 2 surfaces reached. Against A, jumps: 0 lost, 0 gained."));
        click(bench.window, "Play route");
        QVERIFY(bench.player().run().finishTick());
        movePointer(bench.preview(), editor(bench).view().toPixel({-100, 0}));
        QVERIFY(!editor(bench).overlay().envelope().empty());

        type(bench.window, "Jump speed", "1000");
        QVERIFY(bench.tableRow("Jumps", "").isEmpty()); // out of date, and so dimmed
        QTRY_VERIFY(bench.labels().contains(
            "no route found. 1 of 2 surfaces reached. Against A, jumps: 1 lost"));
        VERIFY_CONTAINS(bench.tableRow("Jumps", ""), "| lost");

        auto& jumps = named<QTableView>(bench.window, "Jumps");
        QTest::mouseClick(jumps.viewport(), Qt::LeftButton, {},
                          jumps.visualRect(jumps.model()->index(0, 0)).center());
        const auto endHeight = [&](std::size_t actor) {
            const Run& run = *bench.player().actors()[actor].run;
            return run.sample(run.lastTick()).position.y;
        };
        QCOMPARE(endHeight(1), 384);
        QVERIFY(endHeight(0) < 384);
    }

    void whatAnImportLeftOutIsBesideTheVerdict() {
        Workbench bench;
        bench.dropFile(bench.scratch.write("door.json", R"({"format": 2, "spawn": [0, 0],
            "solids": [[-300, -64, 600, 64]], "left_out": ["A <b>door</b>."]})"));
        const auto& box = named<QPlainTextEdit>(bench.window, "What could change the verdict");
        QTRY_VERIFY(box.isVisible());
        QCOMPARE(box.toPlainText(), "A <b>door</b>.");
    }

    void oneTableShowsAllOfAGamesLevels() {
        const auto step = [](int height) {
            return QString(R"({"spawn": [0, 0], "goal": [500, %1, 64, 64],
                "solids": [[-300, -64, 600, 64], [300, 0, 400, %1]]})")
                .arg(height)
                .toUtf8();
        };
        Workbench bench;
        for (const auto& [name, height] : {std::pair("high.json", 384), {"low.json", 100}}) {
            bench.dropFile(bench.scratch.write(name, step(height)));
            bench.chooseMenu("One of the Game's Levels");
        }
        bench.workspace().edit("Add check", [](Preset& preset) {
            preset.checks = {parseCheck(preset.mode(), "goal_reachable == 1", "Goal")};
        });
        click(bench.window, "Pin to compare");
        type(bench.window, "Jump speed", "1000");
        const auto shows = [&](const QString& level, const QString& cells) {
            return bench.tableRow("Levels", level).startsWith(level + " | " + cells);
        };
        QTRY_VERIFY_WITH_TIMEOUT(shows("high.json", "1 of 1 | 0 of 1 | 1"), 60000);
        QVERIFY(shows("low.json", "1 of 1 | 1 of 1 | 0"));
        QTRY_COMPARE_WITH_TIMEOUT(bench.tableRow("Checks", "Goal"), "Goal | no route found ✗",
                                  60000);

        bench.scratch.write("high.json", step(150));
        QTRY_VERIFY_WITH_TIMEOUT(shows("high.json", "1 of 1 | 1 of 1 | 0"), 60000);
        QTRY_COMPARE_WITH_TIMEOUT(bench.tableRow("Checks", "Goal"), "Goal | route found ✓", 60000);
        auto& levels = named<QTableView>(bench.window, "Levels");
        QTest::mouseClick(levels.viewport(), Qt::LeftButton, {},
                          levels.visualRect(levels.model()->index(0, 0)).center());
        QCOMPARE(level(bench).rects(PieceKind::Goal).at(0).bottom, 150);
    }

    void theGoalCanBeACheck() {
        Workbench bench;
        bench.workspace().edit("Add check", [](Preset& preset) {
            preset.checks = {parseCheck(preset.mode(), "goal_reachable == 1", "Goal")};
        });
        QCOMPARE(bench.tableRow("Checks", "Goal"), "Goal | searching…");
        QTRY_COMPARE_WITH_TIMEOUT(bench.tableRow("Checks", "Goal"), "Goal | route found ✓", 60000);
        type(bench.window, "Jump speed", "500");
        QTRY_COMPARE_WITH_TIMEOUT(bench.tableRow("Checks", "Goal"), "Goal | no route found ✗",
                                  60000);
    }
};

HANGTIME_SUITE(LevelWindowTest)

} // namespace hangtime::test

#include "level_window_test.moc"
