// A Godot scene as the window's level. A script stands in for Godot, which tests/engines runs.
#include "presets/text/strings.h"
#include "tests/window/workbench.h"

#include <QProgressDialog>
#include <QTreeWidget>

namespace hangtime::test {

class SceneLevelsTest : public QObject {
    Q_OBJECT

    /// Writes a game and a Godot that finds `objects` in it, and returns its scene.
    static QString makeGame(const Workbench& bench, const QByteArray& objects,
                            const QByteArray& delay = "0.2") {
        const Scratch& scratch = bench.scratch;
        scratch.write("game/project.godot", "config_version=5\n");
        scratch.write("game/.godot/global_script_class_cache.cfg", "list=[]\n");
        const QString answer = scratch.write("answer.json", R"({"copies": [{"files": ["cave.tscn"],
            "tuned": [], "tile_size": 16, "tile_layers": [], "objects": [)" +
                                                                objects + R"(],
            "player": {"node": "Player", "box": [0, -14, 10, 14]}}]})");
        const QString godot =
            scratch.write("godot", "#!/bin/sh\n"
                                   "case \"$*\" in *--version*) echo 4.4.stable; exit;; esac\n"
                                   "for last; do :; done; sleep " +
                                       delay + "; cp '" + answer.toUtf8() + "' \"$last\"\n");
        QFile::setPermissions(godot, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("HANGTIME_GODOT", godot.toUtf8());
        return scratch.write("game/cave.tscn", objects);
    }

    const QByteArray floor_ = R"({"node": "Floor", "names": ["body:name=Floor"],
        "shapes": [["polygon", [-99, 0, 400, 0, 400, 16, -99, 16], "collision:solid"]]})";
    const QByteArray lava_ = R"(, {"node": "Lava", "names": ["area:name=Lava"],
        "shapes": [["polygon", [200, 0, 216, 0, 216, -4, 200, -4]]]})";

    static void waitOutTheRun(Workbench& bench) {
        bench.expectDialog([](QDialog& dialog) {
            QVERIFY(qobject_cast<QProgressDialog*>(&dialog));
            QTRY_VERIFY(!dialog.isVisible());
        });
    }

    static const Level& levelOf(Workbench& bench) { return bench.workspace().setup().stage->level; }

    static QString caveatOf(Workbench& bench) {
        return levelOf(bench).leftOut.empty() ? QString() : toQt(levelOf(bench).leftOut.front());
    }

private slots:
    void cleanupTestCase() { qunsetenv("HANGTIME_GODOT"); }

    void aSceneIsNotRunWithoutTheUsersSay() {
        Workbench bench;
        const Level before = levelOf(bench);
        bench.expectQuestion("Cancel");
        bench.dropFile(makeGame(bench, floor_));
        VERIFY_CONTAINS(bench.messages(), "Run the code of game?");
        QVERIFY(levelOf(bench) == before);
    }

    void theRunCanBeCancelled() {
        Workbench bench;
        bench.expectQuestion("Run the Game");
        bench.expectDialog([](QDialog& dialog) { click(dialog, "Cancel"); });
        bench.dropFile(makeGame(bench, floor_, "60"));
        QCOMPARE(bench.undoSteps(), 0);
    }

    void aSceneIsImportedGoesStaleAndIsRefreshed() {
        Workbench bench;
        bench.expectQuestion("Run the Game");
        waitOutTheRun(bench);
        bench.expectDialog([](QDialog& dialog) {
            const auto rows =
                named<QTreeWidget>(dialog, "Layers").findItems("area:name=Lava", Qt::MatchExactly);
            QCOMPARE(rows.at(0)->text(2), "Hazard");
            click(dialog, "Import");
        });
        bench.dropFile(makeGame(bench, floor_ + lava_));
        QCOMPARE(levelOf(bench).count(PieceKind::Hazard), 1U);

        makeGame(bench, floor_);
        QTRY_VERIFY(caveatOf(bench).startsWith("Stale: cave.tscn"));
        QCOMPARE(levelOf(bench).count(PieceKind::Hazard), 1U);

        waitOutTheRun(bench);
        bench.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(caveatOf(bench), "");
        QCOMPARE(levelOf(bench).count(PieceKind::Hazard), 0U);
        bench.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(levelOf(bench).count(PieceKind::Hazard), 1U);
    }
};

HANGTIME_SUITE(SceneLevelsTest)

} // namespace hangtime::test

#include "scene_levels_test.moc"
