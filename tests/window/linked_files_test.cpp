// What becomes of files that other programs change, remove and bring back under the window.
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "tests/window/workbench.h"

namespace hangtime::test {

class LinkedFilesTest : public QObject {
    Q_OBJECT

    static QString writeHero(const Scratch& scratch, int jumpSpeed) {
        return scratch.write(
            "game/hero.json",
            R"({"mode": "platformer", "level": "room.json", "constants": {"jump_speed": )" +
                QByteArray::number(jumpSpeed) + "}}");
    }
    static QString writeRoom(const Scratch& scratch, int spawnX,
                             const QString& name = "room.json") {
        return scratch.write("game/" + name, R"({"solids": [[-500, -64, 1000, 64]], "spawn": [)" +
                                                 QByteArray::number(spawnX) + ", 0]}");
    }
    static void openHero(Workbench& bench, const Scratch& scratch) {
        writeRoom(scratch, 1);
        bench.dropFile(writeHero(scratch, 1000));
    }
    static double savedSpeed(const Scratch& scratch) {
        return loadPreset(scratch.filePath("game/hero.json"), Links::Leave).setup.get("jump_speed");
    }
    static double savedSpawn(const Scratch& scratch) {
        return loadLevel(scratch.filePath("game/room.json")).spawn.x;
    }
    static double spawn(Workbench& bench) { return bench.workspace().setup().stage->level.spawn.x; }
    static void moveSpawn(Workbench& bench, double x) {
        bench.workspace().edit("Move", [x](Preset& preset) {
            Level level = preset.setup.stage->level;
            level.spawn.x = x;
            preset.setLevel(level, LevelSource(preset.levelSource));
        });
    }
    static QByteArray crashCopy(const Scratch& scratch) {
        const QStringList files = QDir(scratch.filePath("recovery")).entryList({"*.json"});
        return files.isEmpty() ? QByteArray() : scratch.read("recovery/" + files.first());
    }

private slots:
    void replacingAnEditedLevelAsks_data() {
        QTest::addColumn<QString>("item");
        for (const char* item :
             {"New Level", "Use the platformer room", "Open Level or Import Map"})
            QTest::newRow(item) << item;
    }
    void replacingAnEditedLevelAsks() {
        QFETCH(QString, item);
        Workbench bench;
        openHero(bench, bench.scratch);
        moveSpawn(bench, 77);
        for (const QString answer : {"Cancel", "Save"}) {
            QCOMPARE(spawn(bench), 77);
            if (item.startsWith("Open"))
                bench.expectFileDialog(writeRoom(bench.scratch, 5, "cave.json"));
            bench.expectQuestion(answer);
            bench.chooseMenu(item);
            VERIFY_CONTAINS(bench.messages(), "Save the changes to room.json?");
        }
        QCOMPARE(savedSpawn(bench.scratch), 77);
        QVERIFY(spawn(bench) != 77);
    }

    void aLevelKeptInThePresetIsOfferedAFile() {
        Workbench bench;
        bench.chooseMenu("New Level");
        moveSpawn(bench, 77);
        bench.expectQuestion("Save");
        bench.expectFileDialog(bench.scratch.filePath("kept.json"));
        bench.chooseMenu("Use the platformer room");
        QCOMPARE(loadLevel(bench.scratch.filePath("kept.json")).spawn.x, 77);
    }

    void undoingAReloadMakesTheFileUnseenAgain() {
        Workbench bench;
        openHero(bench, bench.scratch);
        writeHero(bench.scratch, 1100);
        QTRY_COMPARE(bench.value("jump_speed"), 1100);
        writeRoom(bench.scratch, 2);
        QTRY_COMPARE(spawn(bench), 2);
        QVERIFY(!bench.window.isWindowModified());

        bench.press(Qt::Key_Z, Qt::ControlModifier);
        bench.expectQuestion("Keep Them");
        bench.chooseMenu("Save");
        VERIFY_CONTAINS(bench.messages(), "room.json was changed by another program");
        VERIFY_CONTAINS(bench.status(), "but not its level");
        QCOMPARE(savedSpawn(bench.scratch), 2);

        bench.press(Qt::Key_Z, Qt::ControlModifier);
        bench.chooseMenu("Save");
        VERIFY_CONTAINS(bench.messages(), "hero.json was changed by another program");
        QCOMPARE(savedSpeed(bench.scratch), 1100);

        bench.press(Qt::Key_Y, Qt::ControlModifier);
        bench.press(Qt::Key_Y, Qt::ControlModifier);
        bench.chooseMenu("Save");
        QCOMPARE(bench.messages(), "");
    }

    void aRestoredCopyDoesNotRevertNewerFiles_data() {
        QTest::addColumn<bool>("changed");
        QTest::addColumn<bool>("hasDigests");
        QTest::newRow("changed") << true << true;
        QTest::newRow("unchanged") << false << true;
        QTest::newRow("a copy with no digests") << true << false;
    }
    void aRestoredCopyDoesNotRevertNewerFiles() {
        QFETCH(bool, changed);
        QFETCH(bool, hasDigests);
        const Scratch disk;
        {
            Workbench crashed;
            openHero(crashed, disk);
            type(crashed.window, "Jump speed", "1500");
            moveSpawn(crashed, 77);
            QTRY_VERIFY(crashCopy(crashed.scratch).contains("[77, 0]"));
            QString copy = crashCopy(crashed.scratch);
            if (!hasDigests)
                copy.replace(R"(digest")", R"(unknown")");
            disk.write("left/copy.json", copy.toUtf8());
        }
        if (changed) {
            writeHero(disk, 1100);
            writeRoom(disk, 2);
        }
        Workbench next("platformer", disk.filePath("left"));
        next.expectQuestion("Restore");
        next.window.finishStarting();
        next.messages();
        if (changed) {
            next.expectQuestion("Replace");
            next.expectQuestion("Cancel");
            next.chooseMenu("Save");
            QCOMPARE(next.messages().count("was changed by another program"), 2);
        } else {
            next.chooseMenu("Save");
        }
        QCOMPARE(savedSpeed(disk), changed ? 1100 : 1500);
        QCOMPARE(savedSpawn(disk), changed ? 2 : 77);
    }

    void aCrashCopyIsMadeWhileASliderIsHeld() {
        Workbench bench;
        bench.workspace().beginGesture();
        bench.workspace().edit("Drag",
                               [](Preset& preset) { preset.setup.set("jump_speed", 1717); });
        QTRY_VERIFY(crashCopy(bench.scratch).contains("1717"));
    }

    void deletedFilesAreMarkedAndWrittenAgain_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"hero.json", "room.json", ""})
            QTest::addRow("game/%s", name) << name;
    }
    void deletedFilesAreMarkedAndWrittenAgain() {
        QFETCH(QString, name);
        Workbench bench;
        openHero(bench, bench.scratch);
        const QString path = bench.scratch.filePath("game/" + name);
        QVERIFY(name.isEmpty() ? QDir(path).removeRecursively() : QFile::remove(path));
        QTRY_VERIFY(bench.window.isWindowModified());
        bench.expectQuestion("Save");
        bench.chooseMenu("Close Preset");
        QCOMPARE(savedSpeed(bench.scratch), 1000);
        QCOMPARE(savedSpawn(bench.scratch), 1);
    }

    void aPresetOpensWithoutItsLevelAndKeepsTheLink() {
        Workbench bench;
        bench.dropFile(writeHero(bench.scratch, 1000));
        VERIFY_CONTAINS(bench.status(), "room.json: cannot read it");
        type(bench.window, "Jump speed", "1500");
        bench.chooseMenu("Save");
        VERIFY_CONTAINS(bench.scratch.read("game/hero.json"), R"("level": "room.json")");
        QVERIFY(!QFile::exists(bench.scratch.filePath("game/room.json")));
        writeRoom(bench.scratch, 9);
        QTRY_COMPARE(spawn(bench), 9);
    }

    void reloadingOutlivesTheFolder() {
        Workbench bench;
        openHero(bench, bench.scratch);
        QDir(bench.scratch.filePath("game")).removeRecursively();
        QTRY_VERIFY(bench.status().contains("deleted or moved"));
        writeRoom(bench.scratch, 2);
        writeHero(bench.scratch, 1100);
        QTRY_VERIFY(bench.value("jump_speed") == 1100 && spawn(bench) == 2);
        QVERIFY(!bench.window.isWindowModified());
    }

    void reloadingThePresetKeepsTheLevelsEdits() {
        Workbench bench;
        openHero(bench, bench.scratch);
        moveSpawn(bench, 77);
        bench.expectQuestion("Reload");
        writeHero(bench.scratch, 1100);
        QTRY_COMPARE(bench.value("jump_speed"), 1100);
        QCOMPARE(spawn(bench), 77);
        QVERIFY(bench.window.isWindowModified());
    }

    void savingUnderAnotherFilesNameSaysWhatItIs_data() {
        QTest::addColumn<QString>("item");
        for (const char* item : {"Save As", "Save Level As", "Save Take", "Save as CSV"})
            QTest::newRow(item) << item;
    }
    void savingUnderAnotherFilesNameSaysWhatItIs() {
        QFETCH(QString, item);
        Workbench bench;
        bench.expectFileDialog(writeHero(bench.scratch, 1000));
        bench.expectQuestion("Keep It");
        bench.chooseMenu(item);
        QCOMPARE(bench.messages(), "Replace hero.json?\n\nIt is a preset.");
        QCOMPARE(savedSpeed(bench.scratch), 1000);
    }
};

HANGTIME_SUITE(LinkedFilesTest)

} // namespace hangtime::test

#include "linked_files_test.moc"
