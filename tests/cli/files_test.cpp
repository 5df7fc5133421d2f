// What the command line replaces, and how it finds a preset's level and folders.
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>

namespace hangtime::test {

class FilesTest : public QObject {
    Q_OBJECT

    /// An 11-tile wall stands between the spawn and the goal.
    static constexpr auto wall16 = R"({"format": 1, "tile_size": 16, "spawn": [64, 16],
        "goal": [432, 16, 16, 16], "solids": [[0, 0, 480, 16], [240, 16, 16, 176]]})";

    static QByteArray presetWith(const QByteArray& members) {
        return R"({"mode": "platformer", "name": "hero", "constants": {"jump_speed": 1400}, )" +
               members + '}';
    }
    static Finished run(const Scratch& scratch, const QString& words) {
        return runCli(words.split(' '), scratch.path());
    }

private slots:
    void anOutputReplacesOnlyItsOwnKind_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("ownKind");
        QTest::newRow("save") << "save platformer"
                              << "preset";
        QTest::newRow("solve") << "solve platformer --want jump_height=200"
                               << "preset";
        QTest::newRow("level") << "level map.tmx --solid Ground"
                               << "level";
    }
    void anOutputReplacesOnlyItsOwnKind() {
        QFETCH(QString, command);
        QFETCH(QString, ownKind);
        const Scratch scratch;
        const QByteArray map = R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16"
            tileheight="16"><layer name="Ground" width="1" height="1"><data encoding="csv">1</data>
            </layer></map>)";
        scratch.write("map.tmx", map);
        const QMap<QString, QByteArray> kinds = {{"preset", presetWith(R"("level": "gone.json")")},
                                                 {"level", wall16},
                                                 {"tape", "30 right"},
                                                 {"notes", "Buy milk"},
                                                 {"slip", presetWith("")},
                                                 {"config", R"({"constants": {}, "spawn": 3})"},
                                                 {"empty", ""}};
        for (auto kind = kinds.begin(); kind != kinds.end(); ++kind) {
            scratch.write("out", *kind);
            const Finished finished = run(scratch, command + " -o out");
            const bool replaces = kind.key() == ownKind || kind.key() == "empty";
            QVERIFY2((scratch.read("out") != *kind) == replaces, qPrintable(kind.key()));
            QCOMPARE(finished.soleMessage().contains("--force"), !replaces);
        }
        scratch.write("out", "Buy milk");
        QCOMPARE(run(scratch, command + " -o out --force").exitCode, 0);
        VERIFY_CONTAINS(scratch.read("out"), "format");
    }

    void everyCommandWithAnOutputCanBeForced() {
        int found = 0;
        for (const QString& line : runCli({"--help"}).out.split('\n')) {
            if (line.startsWith("  example "))
                continue; // it takes only an empty folder, so it replaces nothing
            const QString help =
                line.startsWith("  ") ? runCli({line.section(' ', 2, 2), "--help"}).out : "";
            found += help.contains("--output") ? 1 : 0;
            QVERIFY2(!help.contains("--output") || help.contains("--force"), qPrintable(line));
        }
        QVERIFY(found >= 5);
    }

    void aMissingLevelStopsOnlyWhatPlaysInIt() {
        const Scratch scratch;
        scratch.write("hero.json", presetWith(R"("level": "gone.json")"));
        scratch.write("room.json", R"({"spawn": [0, 0], "solids": [[-90, -64, 180, 64]]})");
        VERIFY_CONTAINS(run(scratch, "reach hero.json").soleMessage(), "gone.json: cannot read it");
        QCOMPARE(run(scratch, "reach hero.json --level room.json").exitCode, 0);
        QCOMPARE(run(scratch, "export hero.json --to lua -o game").exitCode, 0);
        QCOMPARE(run(scratch, "save hero.json -o copy.json").exitCode, 0);
        VERIFY_CONTAINS(scratch.read("copy.json"), R"("level": "gone.json")");
    }

    void presetsOfOneNameDoNotReplaceEachOthersExport() {
        const Scratch scratch;
        QDir(scratch.path()).mkdir("b");
        run(scratch, "solve platformer --want jump_height=200 -o héro.json");
        run(scratch, "solve platformer --want jump_height=300 -o b/héro.json");
        for (const QString target : {"json", "godot-resource", "lua"}) {
            const QString options = " --to " + target + " -o game";
            QCOMPARE(run(scratch, "export héro.json" + options).exitCode, 0);
            QCOMPARE(run(scratch, "export b/../héro.json --set run_speed=9" + options).exitCode, 0);
            for (const QString other : {"b/héro.json", "platformer"})
                VERIFY_CONTAINS(run(scratch, "export " + other + options).soleMessage(),
                                "exported from another preset of this name");
        }
        run(scratch, "save b/héro.json --name high -o b/héro.json");
        QCOMPARE(run(scratch, "export b/héro.json --to lua -o game").out,
                 "game/high_movement.lua\n");
        QFile::rename(scratch.filePath("héro.json"), scratch.filePath("moved.json"));
        QCOMPARE(run(scratch, "export moved.json --to lua -o game").exitCode, 0);
    }

    void aSymlinkedPresetKeepsItsLevel() {
        const Scratch scratch;
        scratch.write("real/room.json", R"({"spawn": [7, 0], "solids": [[-90, -64, 180, 64]]})");
        scratch.write("real/hero.json", presetWith(R"("level": "room.json")"));
        scratch.write("real/old.json", presetWith(R"("level": "real/room.json")"));
        scratch.write("wait.tape", "1");
        for (const QString name : {"hero.json", "old.json"}) {
            QVERIFY(QFile::link(scratch.filePath("real/" + name), scratch.filePath(name)));
            VERIFY_CONTAINS(run(scratch, "trace " + name + " --tape wait.tape").out, ",7,0,");
            run(scratch, "save " + name + " -o " + name);
            VERIFY_CONTAINS(scratch.read("real/" + name), R"("level": "room.json")");
        }
    }

    void anExportFolderIsNeverTakenLiterally() {
        const Scratch scratch;
        const auto restore = qScopeGuard([home = qgetenv("HOME")] { qputenv("HOME", home); });
        qputenv("HOME", scratch.filePath("home").toUtf8());
        scratch.write("home.json", presetWith(R"("export": {"target": "lua", "folder": "~/a"})"));
        run(scratch, "export home.json");
        run(scratch, "export home.json -o ~/b");
        QCOMPARE(QDir(scratch.filePath("home")).entryList({"?"}, QDir::Dirs | QDir::NoDot),
                 (QStringList{"a", "b"}));

        scratch.write("c.json", presetWith(R"("export": {"target": "lua", "folder": "C:/game"})"));
        VERIFY_CONTAINS(run(scratch, "export c.json").soleMessage(), "a Windows path");
        VERIFY_CONTAINS(run(scratch, "export c.json -o D:\\game").soleMessage(), "a Windows path");
        VERIFY_CONTAINS(run(scratch, "save c.json -o D:\\c.json").soleMessage(), "a Windows path");
        run(scratch, "save c.json -o home/c.json");
        VERIFY_CONTAINS(scratch.read("home/c.json"), R"("folder": "C:/game")");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"home"});
    }

    void tileSizesAreReconciledOrRefused() {
        const Scratch scratch;
        scratch.write("wall16.json", wall16);
        const auto goal = [&](const QString& words) {
            return run(scratch, "reach " + words + " --json").json().value("goal").toString();
        };
        const QString noRoute = "no route found";
        QCOMPARE(goal("platformer --level wall16.json"), noRoute);
        QCOMPARE(goal("platformer --level wall16.json --keep-scale"), "reached");
        VERIFY_CONTAINS(
            run(scratch, "reach platformer --level wall16.json --against platformer").out,
            "(with platformer: no route found)");

        scratch.write("own.json", presetWith(R"("notes": "from a game")"));
        VERIFY_CONTAINS(run(scratch, "reach own.json --level wall16.json").soleMessage(),
                        "the level's tiles are 16 and the preset's are 64 px");
        QCOMPARE(goal("own.json --level wall16.json --rescale"), noRoute);

        scratch.write("stored.json", presetWith(R"("level": "wall16.json")"));
        scratch.write("next.json", wall16);
        QCOMPARE(goal("stored.json"), "reached");
        QCOMPARE(goal("stored.json --level next.json"), "reached");
        VERIFY_CONTAINS(run(scratch, "reach stored.json").error, "the level's tiles are 16");
    }

    void namesWhatJsonDoesNotAllow_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        QTest::newRow("line") << "\n// mine\n\"notes\": \"\""
                              << "no comments): line 2";
        QTest::newRow("block") << R"("tick_rate": /* Hz */ 60)"
                               << "no comments";
        QTest::newRow("after a number") << "\"tick_rate\": 60 // Hz\n"
                                        << "no comments";
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads it as a raw string
        QTest::newRow("after the end") << "\"notes\": \"\"} // {"
                                       << "no comments";
        QTest::newRow("object") << "\n\"notes\": \"\",\n\n"
                                << "after the last item): line 2";
        QTest::newRow("list") << R"("published": ["jump_speed", ])"
                              << "trailing comma";
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads it as a raw string
        QTest::newRow("only in text") << "\"notes\": \"a \\\" // ,]\" 1"
                                      << "(unterminated object";
    }
    void namesWhatJsonDoesNotAllow() {
        QFETCH(QString, members);
        QFETCH(QString, cause);
        const Scratch scratch;
        scratch.write("hero.json", presetWith(members.toUtf8()));
        VERIFY_CONTAINS(run(scratch, "measure hero.json").soleMessage(), cause);
    }
};

HANGTIME_SUITE(FilesTest)

} // namespace hangtime::test

#include "files_test.moc"
