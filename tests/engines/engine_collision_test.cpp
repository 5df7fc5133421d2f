// The exported heroes on their engines' collision, tick by tick against the workbench. Each life
// starts somewhere in a room with every piece and plays seeded input, and is never set right.
#include "core/controller/random.h"
#include "presets/files/level_file.h"
#include "presets/text/files.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"
#include "tests/engines/runtimes.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class EngineCollisionTest : public QObject {
    Q_OBJECT

    static constexpr double tilePixels = 64;
    static constexpr double tolerance = 0.5; // px
    static constexpr std::size_t ticksPerLife = 180;

    using Lives = std::vector<std::unique_ptr<Run>>;

    static void addSetups() {
        QTest::addColumn<QString>("builtIn");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<bool>("tiled");
        QTest::addColumn<QString>("moves");
        const QString platformer = "can_wall_slide=true can_wall_jump=true air_jumps=1 "
                                   "corner_correction=12 slot_correction=14 wall_coyote_time=0.08";
        const QString platformerMoves =
            "climb crouch dash dead fall hang idle jump ladder run wall_slide";
        QTest::newRow("platformer") << "platformer" << platformer << false << platformerMoves;
        QTest::newRow("platformer on tiles")
            << "platformer" << platformer + " slope_speed=along_slope wall_jump_reach=3" << true
            << platformerMoves;
        QTest::newRow("parkour") << "parkour"
                                 << "" << false << "climb dead fall idle jump mantle run vault";
        QTest::newRow("stiff parkour on tiles")
            << "parkour-stiff"
            << "slope_speed=horizontal" << true
            << "climb dead fall idle jump land mantle run vault";
    }

    /// HANGTIME_LIVES asks for a longer trial.
    static Lives livesIn(Setup setup, Level room) {
        const int count = std::max(qEnvironmentVariableIntValue("HANGTIME_LIVES"), 48);
        Random random(14);
        Lives lives;
        while (std::ssize(lives) < count) {
            room.spawn =
                Vec2{random.between(-20, 20), random.between(0, 3) * random.between(0, 4)} *
                setup.tileSize;
            setup.stage = makeStage(room);
            if (setup.mode->spawnFits(setup))
                lives.push_back(setup.mode->play(setup, variedTape(random.next(), ticksPerLife)));
        }
        return lives;
    }

    /// Exports the row's preset into hero/, and writes lives.json.
    static Lives prepare(const Scratch& scratch, const QString& target) {
        QFETCH(QString, builtIn);
        QFETCH(QString, changes);
        QFETCH(bool, tiled);
        const Preset preset = examplePreset(builtIn, changes);
        exportControllerInto(scratch.filePath("hero"), preset, target);

        const Level room =
            scaled(loadLevel(fixturePath("every_piece.json")), preset.setup.tileSize);
        Lives lives = livesIn(preset.setup, room);
        Json game = {
            {"level", levelJson(room)}, {"tiled", tiled}, {"tick_rate", preset.setup.tickRate()}};
        for (const auto& life : lives) {
            const Vec2 spawn = life->sample(0).position;
            game["lives"].push_back({{"spawn", {spawn.x, spawn.y}}, {"tape", life->tape()}});
        }
        scratch.write("lives.json", QByteArray::fromStdString(game.dump()));
        return lives;
    }

    static void verifyPaths(const Finished& game, const Lives& lives) {
        QFETCH(QString, moves);
        QVERIFY2(game.exitCode == 0 && game.error.isEmpty(), game.log().left(4000));
        const QStringList lines = game.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), lives.size() * ticksPerLife);

        std::vector<std::size_t> ticks(lives.size());
        QMap<std::size_t, QString> strays;
        QSet<QString> seen;
        double worst = 0;
        for (const QString& line : lines) {
            const QStringList words = line.split(' ');
            const std::size_t life = words[0].toUInt();
            const Sample expected = lives[life]->sample(++ticks[life]);
            const Vec2 off = Vec2{words[1].toDouble(), words[2].toDouble()} - expected.position;
            const double pixels =
                std::hypot(off.x, off.y) * tilePixels / lives[life]->setup().tileSize;
            if (strays.contains(life))
                continue;
            if (pixels > tolerance) {
                strays[life] = QString("tick %1: expected %2 %3 %4, and got %5")
                                   .arg(ticks[life])
                                   .arg(expected.position.x)
                                   .arg(expected.position.y)
                                   .arg(toQt(expected.move), line);
                continue;
            }
            worst = std::max(worst, pixels);
            seen.insert(words[3]);
        }
        qInfo("%d of %d lives stay within %.3f px",
              static_cast<int>(std::ssize(lives) - strays.size()), static_cast<int>(lives.size()),
              worst);
        for (const QString& stray : strays)
            qInfo("%s", qPrintable(stray));
        QCOMPARE(strays.size(), 0);
        QStringList played = seen.values();
        played.sort();
        QCOMPARE(played.join(' '), moves);
    }

private slots:
    void godot_data() { addSetups(); }
    void godot() {
        const Scratch scratch;
        const Lives lives = prepare(scratch, "godot");
        scratch.write("project.godot",
                      "config_version=5\n[physics]\ncommon/physics_ticks_per_second=" +
                          QByteArray::number(lives.front()->tickRate()) + '\n');
        verifyPaths(
            runGodot(scratch.path(), {"--fixed-fps", "60", "-s", fixturePath("play_lives.gd")}),
            lives);
    }

    /// Against a stand-in for Unity's physics, which is not Unity.
    void unity_data() { addSetups(); }
    void unity() {
        const Scratch scratch;
        const Lives lives = prepare(scratch, "unity");
        verifyPaths(
            runCSharp({"-recurse:hero/*.cs", fixturePath("PlayLives.cs")}, {}, scratch.path()),
            lives);
    }
};

HANGTIME_SUITE(EngineCollisionTest)

} // namespace hangtime::test

#include "engine_collision_test.moc"
