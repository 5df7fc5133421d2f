#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

namespace hangtime::test {

/// Each game starts on one export, and must pick up the one in next/ without starting again.
class ReloadTest : public QObject {
    Q_OBJECT

    static void exportBoth(const QString& folder, const QString& next, const QString& target) {
        exportInto(folder, examplePreset("platformer"), target);
        exportInto(next, examplePreset("platformer", "jump_speed=900 tick_rate=50"), target);
    }

    static void verifyDocumented(const QString& language, const QByteArray& example) {
        const QByteArray snippet = documentedSnippet(language);
        QVERIFY2(!snippet.isEmpty() && example.contains(snippet), snippet);
    }

private slots:
    void godot() {
        const Scratch scratch;
        copyExamples(scratch);
        verifyDocumented("gdscript", scratch.read("godot/reload.gd"));
        exportBoth(scratch.filePath("godot"), scratch.filePath("godot/next"), "godot");
        const Finished game = runGodot3(scratch.filePath("godot"),
                                        {"--fixed-fps", "60", "-s", fixturePath("play_live.gd")});
        QVERIFY2(game.exitCode == 0, game.log());
        VERIFY_CONTAINS(game.log(), "jump_speed=1340 at 60 Hz\njump_speed=900 at 50 Hz");
    }

    void vite() {
        const Scratch scratch;
        copyExamples(scratch);
        verifyDocumented("ts", scratch.read("web/movement.ts"));
        exportBoth(scratch.filePath("web"), scratch.filePath("next"), "ts");
        QVERIFY(QFile::copy(fixturePath("play_live.ts"), scratch.filePath("play_live.ts")));
        const Finished compiled = runTsc({"--strict", "--skipLibCheck", "--module", "nodenext",
                                          "--types", "node", "play_live.ts"},
                                         scratch.path());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        VERIFY_CONTAINS(runProgram("node", {"play_live.js"}, scratch.path(), 60).log(), "1340 900");
    }

    void unity() {
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "unity");
        scratch.write("LiveMovement.cs", documentedSnippet("csharp"));
        const Finished game =
            runCSharp({"PlatformerMovement.cs", "LiveMovement.cs", fixturePath("PlayLive.cs")}, {},
                      scratch.path());
        QCOMPARE(game.log(), "1340 60, 900 50");
    }

    void lua() {
        const Scratch scratch;
        exportBoth(scratch.path(), scratch.filePath("next"), "lua");
        scratch.write("game.lua", documentedSnippet("lua") + R"(
            local held = require("platformer_movement")
            io.write(held.jump_speed, " ")
            assert(os.rename("next/platformer_movement.lua", "platformer_movement.lua"))
            reload("platformer_movement")
            io.write(held.jump_speed, " ", tostring(held == require("platformer_movement"))))");
        QCOMPARE(runProgram("luajit", {"game.lua"}, scratch.path()).log(), "1340 900 true");
    }
};

HANGTIME_SUITE(ReloadTest)

} // namespace hangtime::test

#include "reload_test.moc"
