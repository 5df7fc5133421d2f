// What the window does before a game's code may run. tests/engines runs real ones.
#include "presets/files/built_in.h"
#include "presets/files/preset_file.h"
#include "presets/game/godot/engine.h"
#include "tests/window/workbench.h"

#include <QLabel>

namespace hangtime::test {

class OpenGameTest : public QObject {
    Q_OBJECT

    /// Stands in for Godot: it notes each time that it is given a project, and then just ends.
    static QString project(const Workbench& bench) {
        const QString engine = bench.scratch.write(
            "godot",
            "#!/bin/sh\necho 4.6.stable\ncase \"$*\" in *--path*) echo >> \"$0.runs\";; esac\n");
        QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("HANGTIME_GODOT", engine.toUtf8());
        bench.scratch.write("game/.godot/global_script_class_cache.cfg", "list=[]\n");
        return QFileInfo(bench.scratch.write("game/project.godot", "config_version=5\n")).path();
    }

    static qint64 runs(const Workbench& bench) {
        return QFileInfo(bench.scratch.filePath("godot.runs")).size();
    }

    static void expectFailure(Workbench& bench, const QString& message) {
        bench.expectDialog([message](QDialog& dialog) {
            QTRY_VERIFY(named<QAbstractButton>(dialog, "Try Again").isVisible());
            QString text;
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                text += label->text();
            dialog.reject();
            VERIFY_CONTAINS(text, message);
        });
    }

private slots:
    void asksOnceBeforeItRunsAProject() {
        Workbench bench;
        const QString folder = project(bench);
        bench.expectQuestion("Cancel");
        bench.window.files().open(folder);
        VERIFY_CONTAINS(bench.messages(), "Run the code of game?");
        QCOMPARE(runs(bench), 0);

        bench.expectQuestion("Run the Game");
        expectFailure(bench, "The game ended too soon");
        bench.window.files().open(folder);
        QCOMPARE(runs(bench), 1);

        bench.messages();
        expectFailure(bench, "The game ended too soon");
        bench.window.files().open(folder + "/project.godot");
        QCOMPARE(bench.messages(), "");
        QCOMPARE(runs(bench), 2);
        QCOMPARE(bench.workspace().preset().name, "platformer");
    }

    void asksWhereGodotIs() {
        Workbench bench;
        const QString folder = project(bench);
        qputenv("HANGTIME_GODOT", "/no/such/godot");
        godot::trust(folder);
        bench.expectQuestion("Cancel");
        bench.window.files().open(folder);
        VERIFY_CONTAINS(bench.messages(), "Where is Godot 4?");
    }

    void openingAConnectedPresetRunsNothing() {
        Workbench bench;
        Preset preset = builtInPreset("godot-template");
        preset.game = {.folder = project(bench), .godot = GodotSetup{"res://a.tscn", "Player"}};
        godot::trust(preset.game->folder);
        savePreset(preset, bench.scratch.filePath("hero.json"));
        bench.window.files().open(bench.scratch.filePath("hero.json"));
        bench.showTab("Game");
        QTRY_VERIFY(bench.labels().contains("Play the game to compare"));
        QCOMPARE(runs(bench), 0);

        click(bench.window, "Play the game");
        QTRY_VERIFY(bench.labels().contains("The game ended too soon"));
        QCOMPARE(runs(bench), 1);
    }
};

HANGTIME_SUITE(OpenGameTest)

} // namespace hangtime::test

#include "open_game_test.moc"
