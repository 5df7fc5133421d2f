#include "presets/text/files.h"
#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

namespace hangtime::test {

/// Each game starts on one export, and must pick up the one in next/ without starting again.
/// A shipped game must not.
class ReloadTest : public QObject {
    Q_OBJECT

    static void exportBoth(const QString& folder, const QString& next, const QString& target) {
        exportInto(folder, examplePreset("platformer"), target);
        exportInto(next, examplePreset("platformer", "jump_speed=900 tick_rate=50"), target);
    }

    static void addGodotTargets() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("heading");
        QTest::newRow("constants") << "godot"
                                   << "Reloading the constants";
        QTest::newRow("resource") << "godot-resource"
                                  << "Reloading the resource";
    }

    /// A project whose autoload is the documented snippet, with the next export beside it.
    static void writeLiveProject(const Scratch& scratch) {
        QFETCH(QString, target);
        QFETCH(QString, heading);
        exportBoth(scratch.filePath("game"), scratch.filePath("next"), target);
        scratch.write("game/live.gd", documentedSnippet(heading));
        copyFolder(fixturePath("live_godot"), scratch.filePath("game"));
    }

private slots:
    void godot_data() { addGodotTargets(); }
    void godot() {
        const Scratch scratch;
        writeLiveProject(scratch);
        QCOMPARE(runGodot(scratch.filePath("game"), {"--import"}).exitCode, 0);
        QCOMPARE(runGodot(scratch.filePath("game"), {"--fixed-fps", "60"}).log(),
                 "1340 at 60 Hz\n900 at 50 Hz\nreloading: true\n");
    }

    void godotShipped_data() { addGodotTargets(); }
    void godotShipped() {
        const Scratch scratch;
        writeLiveProject(scratch);
        QVERIFY(QDir(scratch.path()).mkdir("shipped"));
        const Finished game = runShipped(scratch.filePath("game"), scratch.filePath("shipped"),
                                         {"--fixed-fps", "60"});
        VERIFY_CONTAINS(game.log(), hasGodotReleaseBuild()
                                        ? "1340 at 60 Hz\n1340 at 60 Hz\nreloading: false"
                                        : "1340 at 60 Hz\n1340 at 60 Hz");
    }

    /// The editor reads a resource's class from its first line, to offer it for a typed property.
    void godotKnowsTheResourcesClass() {
        const Scratch scratch;
        exportInto(scratch.path(), examplePreset("platformer"), "godot-resource");
        scratch.write("project.godot", "config_version=5\n");
        QCOMPARE(runGodot(scratch.path(), {"--import"}).exitCode, 0);
        QCOMPARE(runGodot(scratch.path(), {"-s", fixturePath("resave.gd")}).log(), "");
        for (const char* file : {"resaved.tres", "platformer_movement.tres"})
            VERIFY_CONTAINS(scratch.read(file).split('\n').first(),
                            R"([gd_resource type="Resource" script_class="PlatformerMovement" )");
    }

    void godot3() {
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "godot");
        scratch.write("project.godot", "config_version=4\n");
        scratch.write("reload.gd", documentedSnippet("Godot 3"));
        VERIFY_CONTAINS(runGodot3(scratch.path(), {"-s", fixturePath("play_live_3.gd")}).log(),
                        "1340 900 True");
    }

    void vite() {
        const Scratch scratch;
        linkPackages(scratch);
        scratch.write("web/movement.ts", documentedSnippet("Reloading under Vite"));
        exportBoth(scratch.filePath("web"), scratch.filePath("next"), "ts");
        QVERIFY(QFile::copy(fixturePath("play_live.ts"), scratch.filePath("play_live.ts")));
        const Finished compiled = runTsc({"--strict", "--skipLibCheck", "--module", "nodenext",
                                          "--types", "node", "play_live.ts"},
                                         scratch.path());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        VERIFY_CONTAINS(runProgram("node", {"play_live.js"}, scratch.path(), 60).log(), "1340 900");
    }

    void viteShipped() {
        const Scratch scratch;
        scratch.write("package.json", R"({"type": "module"})");
        exportInto(scratch.path(), examplePreset("platformer"), "ts");
        scratch.write("movement.ts", documentedSnippet("Reloading under Vite"));
        scratch.write("game.ts", "import m from './movement.ts'; console.log(m.jump_speed);");
        scratch.write("index.html", R"(<script type="module" src="game.ts"></script>)");
        const Finished built = runProgram(
            "node", {examplePath("node_modules/vite/bin/vite.js"), "build"}, scratch.path());
        QVERIFY2(built.exitCode == 0, built.log());
        const QStringList bundles = QDir(scratch.filePath("dist/assets")).entryList({"*.js"});
        const QByteArray bundle = scratch.read("dist/assets/" + bundles.value(0));
        VERIFY_CONTAINS(bundle, "jump_speed:1340");
        QVERIFY2(!bundle.contains("accept"), bundle);
    }

    void unity_data() {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("printed");
        QTest::newRow("editor") << "UNITY_EDITOR"
                                << "1340 60, 900 50";
        QTest::newRow("shipped") << "UNITY_STANDALONE"
                                 << "1340 60, 1340 60";
    }

    void unity() {
        QFETCH(QString, symbols);
        QFETCH(QString, printed);
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "unity");
        scratch.write("LiveMovement.cs", documentedSnippet("Unity"));
        const Finished game =
            runCSharp({"PlatformerMovement.cs", "LiveMovement.cs", fixturePath("PlayLive.cs")}, {},
                      scratch.path(), symbols);
        QCOMPARE(game.log(), printed);
    }

    void lua() {
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "lua");
        scratch.write("game.lua", documentedSnippet("Lua and LÖVE") + R"(
            local held = require("platformer_movement")
            io.write(held.jump_speed, " ")
            assert(os.rename("next/platformer_movement.lua", "platformer_movement.lua"))
            reload("platformer_movement")
            io.write(held.jump_speed, " ", tostring(held == require("platformer_movement"))))");
        QCOMPARE(runProgram("luajit", {"game.lua"}, scratch.path()).log(), "1340 900 true");
    }

    void love_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("printed");
        QTest::newRow("folder") << QStringList{"."} << "1340 900";
        QTest::newRow("archive") << QStringList{"game.love"} << "1340 1340";
        QTest::newRow("fused") << QStringList{".", "--fused"} << "1340 1340";
    }

    /// A file in the save directory takes the place of the game's own, even in an archive.
    void love() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, printed);
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "lua");
        scratch.write("conf.lua", loveWithoutDisplay);
        scratch.write("main.lua", documentedSnippet("Lua and LÖVE") + R"(
            local held = require("platformer_movement")
            io.write(held.jump_speed, " ")
            local text = io.open("next/platformer_movement.lua"):read("*a")
            assert(love.filesystem.write("platformer_movement.lua", text))
            reload("platformer_movement")
            io.write(held.jump_speed)
            love.event.quit())");
        runProgram("cmake",
                   {"-E", "tar", "cf", "game.love", "--format=zip", "conf.lua", "main.lua",
                    "platformer_movement.lua"},
                   scratch.path());
        QCOMPARE(runLove(arguments, scratch.path()).log(), printed);
    }
};

HANGTIME_SUITE(ReloadTest)

} // namespace hangtime::test

#include "reload_test.moc"
