#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "tests/window/workbench.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QListWidget>
#include <QSettings>

namespace hangtime::test {

class DocumentsTest : public QObject {
    Q_OBJECT

    static QString writePreset(const Scratch& scratch, double jumpSpeed) {
        Preset preset = builtInPreset("platformer");
        preset.setup.set("jump_speed", jumpSpeed);
        savePreset(preset, scratch.filePath("héros.json"));
        return scratch.filePath("héros.json");
    }

    static Workbench::Reply exportAs(const QString& target, const QString& folder,
                                     bool onEveryChange = false) {
        return [=](QDialog& dialog) {
            auto& targets = named<QListWidget>(dialog, "Target");
            targets.setCurrentItem(targets.findItems(target, Qt::MatchExactly).first());
            named<QAbstractButton>(dialog, "Export on every change").setChecked(onEveryChange);
            type(dialog, "Folder", folder, false);
            click(dialog, "Copy");
            click(dialog, "Export");
        };
    }

private slots:
    void savesAndReopens() {
        Workbench bench;
        const QString path = bench.scratch.filePath("mine.json");
        type(bench.window, "Jump speed", "1234.5", false); // saving commits it
        bench.expectFileDialog(path);
        bench.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPreset(path).setup.get("jump_speed"), 1234.5);
        QVERIFY(!bench.window.isWindowModified());
        QCOMPARE(QSettings().value("recentFiles").toStringList().first(), path);

        bench.chooseMenu("Close Preset");
        QCOMPARE(bench.value("jump_speed"), 1340);
        bench.expectFileDialog(path);
        bench.chooseMenu("Open");
        QCOMPARE(bench.value("jump_speed"), 1234.5);
    }

    void aBadFileLeavesTheDocumentAsItWas() {
        Workbench bench;
        type(bench.window, "Jump speed", "1500");
        bench.dropFile(bench.scratch.write(
            "bad.json", R"({"format": 1, "mode": "platformer", "constants": {"jump_sped": 3}})"));
        VERIFY_CONTAINS(
            bench.messages(),
            R"(bad.json: constants: unknown constant "jump_sped"; did you mean "jump_speed"?)");
        QCOMPARE(bench.value("jump_speed"), 1500);
    }

    void quittingAsksAboutEveryChangedPreset() {
        Workbench bench("tunnel");
        type(bench.window, "Gravity", "30");
        click(bench.window, "Parkour");
        bench.expectQuestion("Cancel");
        QVERIFY(!bench.window.close());
        VERIFY_CONTAINS(bench.messages(), "Save the changes to tunnel?");

        named<QDockWidget>(bench.window, "Checks").close();
        bench.expectQuestion("Save");
        bench.expectFileDialog(bench.scratch.filePath("kept.json"));
        QVERIFY(bench.window.close());
        QCOMPARE(loadPreset(bench.scratch.filePath("kept.json")).setup.get("gravity"), 30);
        QVERIFY(named<QDockWidget>(Workbench().window, "Checks").isHidden());
        QSettings().clear();
    }

    void aFileChangedElsewhereIsReloadedUndoably() {
        Workbench bench;
        bench.dropFile(writePreset(bench.scratch, 1000));
        for (const double speed : {1100, 1200}) { // the first atomic save must not end the watch
            writePreset(bench.scratch, speed);
            QTRY_COMPARE(bench.value("jump_speed"), speed);
        }
        QVERIFY(!bench.window.isWindowModified());
        bench.scratch.write("héros.json", "{ half");
        QTRY_VERIFY(bench.status().contains("Not reloaded"));
        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.value("jump_speed"), 1100);
    }

    void anotherWindowsSaveIsNotOverwrittenUnasked() {
        Workbench bench;
        const QString path = writePreset(bench.scratch, 1000);
        bench.dropFile(path);
        type(bench.window, "Jump speed", "1500");
        bench.expectQuestion("Keep My Edits");
        writePreset(bench.scratch, 1100);
        QString asked;
        QTRY_VERIFY((asked += bench.messages()).contains("changed by another program"));
        QCOMPARE(bench.value("jump_speed"), 1500);

        bench.expectQuestion("Cancel");
        bench.chooseMenu("Save");
        QCOMPARE(loadPreset(path).setup.get("jump_speed"), 1100);
        bench.expectQuestion("Replace");
        bench.chooseMenu("Save");
        QCOMPARE(loadPreset(path).setup.get("jump_speed"), 1500);
    }

    void aCrashLosesNeitherPresetNorPinsNorLevel() {
        const Scratch shared;
        const QDir live(shared.filePath("live"));
        {
            Workbench crashed("platformer", live.path());
            crashed.dropFile(writePreset(shared, 1000));
            click(crashed.window, "Pin to compare");
            type(crashed.window, "Jump speed", "1500");
            crashed.chooseMenu("New Level");
            const auto copy = [&] {
                const QStringList files = live.entryList({"*.json"});
                return files.isEmpty() ? QByteArray() : shared.read("live/" + files.first());
            };
            QTRY_VERIFY(copy().contains("solids"));
            shared.write("left/copy.json", copy()); // what a kill would leave

            Workbench second("platformer", live.path());
            second.window.finishStarting();
            QCOMPARE(second.messages(), ""); // a running window's copy is not offered
        }
        QVERIFY(live.isEmpty());

        Workbench next("platformer", shared.filePath("left"));
        next.expectQuestion("Restore");
        next.window.finishStarting();
        QCOMPARE(next.value("jump_speed"), 1500);
        QCOMPARE(next.workspace().document().path(), shared.filePath("héros.json"));
        QCOMPARE(next.workspace().pins().at(0).setup.get("jump_speed"), 1000);
        QCOMPARE(next.workspace().setup().stage->level.count(PieceKind::Solid), 1U);
        QVERIFY(next.window.isWindowModified());
    }

    void aCrashCopyStaysIfNoNewOneCanBeWritten() {
        const Scratch scratch;
        const QString copy = scratch.write(
            "copy.json",
            R"({"format": 1, "documents": [], "pins": [{"mode": "platformer", "constants": {}}]})");
        Workspace workspace;
        Recovery(workspace, scratch.write("not-a-folder", "")).restore(copy);
        QCOMPARE(workspace.pins().size(), 1U);
        QVERIFY(QFile::exists(copy));
    }

    void exportsAndRepeatsWithOneKey() {
        Workbench bench;
        type(bench.window, "Jump speed", "1500");
        bench.expectDialog(exportAs("Lua", bench.scratch.filePath("game")));
        bench.press(Qt::Key_E, Qt::ControlModifier);
        const auto exported = [&] {
            return QString(bench.scratch.read("game/platformer_movement.lua"));
        };
        VERIFY_CONTAINS(exported(), "jump_speed = 1500");
        QCOMPARE(QGuiApplication::clipboard()->text(), exported());

        type(bench.window, "Jump speed", "1600");
        bench.press(Qt::Key_F5);
        VERIFY_CONTAINS(exported(), "jump_speed = 1600");

        bench.expectDialog(exportAs("Lua", bench.scratch.filePath("game"), true));
        bench.chooseMenu("Export");
        type(bench.window, "Jump speed", "1700");
        QTRY_VERIFY(exported().contains("jump_speed = 1700"));
    }

    void exportsAControllerAndKeepsItsEdits() {
        Workbench bench;
        bench.expectDialog([&](QDialog& dialog) {
            auto& controller = named<QAbstractButton>(dialog, "Include a controller");
            QVERIFY(!controller.isEnabled()); // for JSON
            controller.setChecked(true);
            exportAs("Godot", bench.scratch.path(), true)(dialog);
        });
        bench.chooseMenu("Export");
        const QByteArray exported = bench.scratch.read("platformer_hero.gd");
        bench.scratch.write("platformer_hero.gd", exported + "# mine");

        type(bench.window, "Jump speed", "1700");
        QTRY_VERIFY(bench.scratch.read("platformer_tuning.tres").contains("jump_speed = 1700"));
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.messages(), "");
        for (const QString answer : {"Keep My Edits", "Replace Them"}) {
            QCOMPARE(bench.scratch.read("platformer_hero.gd"), exported + "# mine");
            bench.expectDialog([](QDialog& dialog) { click(dialog, "Export"); });
            bench.expectQuestion(answer);
            bench.chooseMenu("Export");
        }
        QCOMPARE(bench.scratch.read("platformer_hero.gd"), exported);
    }

    void aHalfTypedNumberIsExportedAndEnterExports() {
        Workbench bench;
        type(bench.window, "Jump speed", "1500", false);
        bench.expectDialog([&](QDialog& dialog) {
            type(dialog, "Folder", bench.scratch.path(), false);
            type(dialog, "Pixels per unit", "1,000");
            QVERIFY(dialog.isVisible()); // the refused number did not press Export
            type(dialog, "Pixels per unit", "100");
        });
        bench.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(bench.scratch.read("platformer_movement.json"), R"("jump_speed": 15.0)");
    }

    void pinsOutliveRemovalAndQuitting() {
        const Scratch folder;
        {
            Workbench bench("tunnel", folder.path());
            type(bench.window, "Gravity", "30", false);
            click(bench.window, "Pin to compare");
            bench.chooseMenu("Remove All Pins");
            bench.chooseMenu("Bring Back a Removed Pin");
            bench.expectQuestion("Discard");
            QVERIFY(bench.window.close());
        }
        Workbench("tunnel", folder.path()).window.finishStarting(); // and never closes properly
        Workbench next("tunnel", folder.path());
        next.window.finishStarting();
        QCOMPARE(next.messages(), "");
        QCOMPARE(next.workspace().pins().at(0).setup.get("gravity"), 30);
        QSettings().clear();
    }

    void aReloadCannotChangeTheMode() {
        Workbench bench;
        const QString path = writePreset(bench.scratch, 1000);
        bench.dropFile(path);
        savePreset(builtInPreset("tunnel"), path);
        QTRY_VERIFY(bench.status().contains("mode: it has changed"));
        QCOMPARE(bench.value("jump_speed"), 1000);
    }

    void anExportAsksBeforeReplacingSomeoneElsesFile() {
        Workbench bench;
        bench.scratch.write("platformer_movement.lua", "-- mine");
        bench.expectDialog(exportAs("Lua", bench.scratch.path()));
        bench.expectQuestion("Cancel");
        bench.chooseMenu("Export");
        VERIFY_CONTAINS(bench.messages(), "platformer_movement.lua");
        QCOMPARE(bench.scratch.read("platformer_movement.lua"), "-- mine");
    }
};

HANGTIME_SUITE(DocumentsTest)

} // namespace hangtime::test

#include "documents_test.moc"
