// Each logger records one small game, written once per engine in runtimes/. At 50 Hz from (8, 16),
// its player runs at 100.123 while left or right is held, and moves along y at 77.777 while jump
// is. It is told its six keys or actions, and then those held on each tick, as in "a+b+c/a/a+c//b".
#include "presets/files/loggers.h"
#include "presets/text/files.h"
#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace hangtime::test {

class LoggerTest : public QObject {
    Q_OBJECT

    enum Column : std::uint8_t { Left, Right, Up, Down, Jump, Dash };
    using Held = QList<Column>;

    static QList<Held> play() {
        return {{}, {Right}, {Right, Jump}, {Jump}, {}, {Left, Dash}, {Up}, {Down}, {Jump}, {}};
    }

    static QString playArgument(const QString& keys) {
        QStringList ticks = {keys};
        for (const Held& held : play()) {
            QStringList names;
            for (const Column column : held)
                names.append(keys.section('+', column, column));
            ticks.append(names.join('+'));
        }
        return ticks.join('/');
    }

    static void addLogger(const Scratch& scratch, const QString& engine) {
        const auto logger = std::ranges::find(loggers(), engine, &Logger::engine);
        scratch.write(logger->fileName, logger->text.toUtf8());
    }

    static void verifyRecording(const Scratch& scratch, const QString& keys, const Finished& game) {
        QVERIFY2(!game.log().contains("SCRIPT ERROR") && !game.log().contains("InputMap"),
                 game.log());
        QDirIterator found(scratch.path(), {"recording.csv"}, QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
        QVERIFY2(found.hasNext(), game.log());
        QStringList rows = decodeText(readFile(found.next(), megabyte)).split('\n');
        QCOMPARE(rows.takeFirst(), "time,x,y,left,right,up,down,jump,dash");
        QCOMPARE(rows.takeLast(), "");
        const QList<Held> ticks = QList<Held>{Held()} + play();
        QCOMPARE(rows.size(), ticks.size());

        const bool upJumps = keys.section('+', Up, Up) == keys.section('+', Jump, Jump);
        Vec2 at = {8, 16};
        for (int tick = 0; tick < ticks.size(); ++tick) {
            Held held = ticks[tick];
            if (upJumps && (held.contains(Up) || held.contains(Jump)))
                held << Up << Jump;
            at.x +=
                0.02 * 100.123 * ((held.contains(Right) ? 1 : 0) - (held.contains(Left) ? 1 : 0));
            at.y += held.contains(Jump) ? 0.02 * 77.777 : 0;
            QStringList flags;
            for (const Column column : {Left, Right, Up, Down, Jump, Dash})
                flags.append(held.contains(column) ? "1" : "0");
            const QStringList cells = rows[tick].split(',');
            QCOMPARE(cells.mid(3), flags);
            COMPARE_NEAR(cells[0].toDouble(), tick * 0.02, 1e-6);
            COMPARE_NEAR(cells[1].toDouble(), at.x, 5e-6); // 32-bit floats
            COMPARE_NEAR(cells[2].toDouble(), at.y, 5e-6);
        }
    }

private slots:
    void godot_data() {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("keys");
        for (const int version : {4, 3}) {
            QTest::addRow("%d, own actions", version)
                << version << "move_left+move_right+up+Down+jump+dash";
            QTest::addRow("%d, built-in actions", version)
                << version << "ui_left+ui_right+ui_up+ui_down+ui_accept+ui_dash";
            QTest::addRow("%d, up jumps", version)
                << version << "left+right+ui_up+down+ui_up+player_dash";
        }
    }

    void godot() {
        QFETCH(int, version);
        QFETCH(QString, keys);
        const Scratch scratch;
        addLogger(scratch, QString("Godot %1").arg(version));
        copyFolder(fixturePath("logged_godot"), scratch.path());
        const auto run = version == 4 ? runGodot : runGodot3;
        verifyRecording(scratch, keys,
                        run(scratch.path(), {"--fixed-fps", "50", "--" + playArgument(keys)}));
    }

    void unity_data() {
        QTest::addColumn<QString>("symbols");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("keys");
        const QString arrows = "LeftArrow+RightArrow+UpArrow+DownArrow+Space+X";
        QTest::newRow("old input") << "ENABLE_LEGACY_INPUT_MANAGER"
                                   << "2d" << arrows;
        QTest::newRow("Input System") << "ENABLE_INPUT_SYSTEM"
                                      << "2d" << arrows;
        QTest::newRow("both, 3D") << "ENABLE_INPUT_SYSTEM;ENABLE_LEGACY_INPUT_MANAGER"
                                  << "3d" << arrows;
        QTest::newRow("no body, up jumps") << "ENABLE_INPUT_SYSTEM"
                                           << "none"
                                           << "A+D+W+S+W+LeftShift";
    }

    void unity() {
        QFETCH(QString, symbols);
        QFETCH(QString, body);
        QFETCH(QString, keys);
        const Scratch scratch;
        addLogger(scratch, "Unity");
        verifyRecording(scratch, keys,
                        runCSharp({"HangtimeLogger.cs", fixturePath("LoggedGame.cs")},
                                  {playArgument(keys), body}, scratch.path(), symbols));
    }

    void phaser() {
        const Scratch scratch;
        linkPackages(scratch);
        addLogger(scratch, "Phaser");
        scratch.write("game.ts", readFile(fixturePath("logged_game.ts"), megabyte));
        scratch.write("headless.ts", readFile(fixturePath("headless.ts"), megabyte));
        const Finished compiled =
            runTsc({"--strict", "--allowJs", "--checkJs", "--skipLibCheck", "--module", "nodenext",
                    "--target", "es2022", "--types", "node,phaser",
                    "--rewriteRelativeImportExtensions", "--outDir", "build", "game.ts"},
                   scratch.path());
        QVERIFY2(compiled.exitCode == 0, compiled.log());
        for (const char* keys : {"LEFT+RIGHT+UP+DOWN+SPACE+SHIFT", "A+D+W+S+W+X"})
            verifyRecording(
                scratch, keys,
                runProgram("node", {"build/game.js", playArgument(keys)}, scratch.path(), 60));
    }

    void love() {
        const Scratch scratch;
        addLogger(scratch, "LÖVE");
        scratch.write("conf.lua", loveWithoutDisplay);
        scratch.write("main.lua", readFile(fixturePath("logged_game.lua"), megabyte));
        for (const char* keys : {"left+right+up+down+space+lshift", "a+d+w+s+w+x"})
            verifyRecording(scratch, keys, runLove({".", playArgument(keys)}, scratch.path()));
    }
};

HANGTIME_SUITE(LoggerTest)

} // namespace hangtime::test

#include "logger_test.moc"
