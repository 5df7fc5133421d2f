#include "presets/files/preset_file.h"
#include "tests/support/logged_game.h"
#include "tests/support/programs.h"
#include "tests/support/random_game.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class MatchCommandTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheMatchedPreset() {
        const Scratch scratch;
        LoggedGame game;
        game.jump();
        const QString log = scratch.write("saut é.csv", csvOf(game.log));
        const QString preset = scratch.filePath("matched.json");
        const Finished match = runCli({"match", "platformer", "--recording", log, "-o", preset});
        QVERIFY2(match.exitCode == 0, match.log());
        VERIFY_CONTAINS(match.out.simplified(), "jump_speed 1340 400 px/s fitted");
        VERIFY_CONTAINS(match.out.simplified(), "max_fall_speed 1500 1500 px/s left open");
        // 25 ticks at a mean speed of 400 - 12 × 980 / 60
        COMPARE_NEAR(runCli({"measure", preset, "--json"}).json()["jump_height"].toDouble(), 85,
                     1e-9);

        const QJsonObject json =
            runCli({"match", "platformer", "--recording", log, "--json"}).json();
        QCOMPARE(json["matched"], true);
        QCOMPARE(json["constants"]["gravity_down"], 980);
        QVERIFY(json["open"].toArray().contains("max_fall_speed"));
        QVERIFY(json["open"].toArray().contains("jump_cut"));
        COMPARE_NEAR(json["worst_error"].toDouble(1), 0, 1e-3);
    }

    void readsItsOwnTraces() {
        const Scratch scratch;
        for (const char* preset : {"tunnel", "parkour"}) {
            const Finished trace = runCli({"trace", preset, "--scenario", "jump", "--set",
                                           "gravity=31.5", "--set", "tick_rate=144"});
            const QString log = scratch.write("trace.csv", trace.out.toUtf8());
            const QJsonObject json = runCli({"match", preset, "--recording", log, "--json"}).json();
            QCOMPARE(json["constants"]["gravity"], 31.5);
            QCOMPARE(json["constants"]["tick_rate"], 144);
        }
    }

    void needsNoPresetAndBringsNoForeignMoves() {
        const Scratch scratch;
        RandomGame game(0, false);
        game.dashTicks = 0;
        const QString log = scratch.write("hero.csv", csvOf(game.play(game.course())));
        const QString preset = scratch.filePath("hero.json");
        const Finished match = runCli({"match", "--recording", log, "-o", preset});
        QVERIFY2(match.exitCode == 0, match.log());

        const Preset written = loadPreset(preset);
        QCOMPARE(written.name, "hero");
        QVERIFY(written.checks.empty() && written.notes.isEmpty());
        for (const char* move : {"can_dash", "can_grab_ledge", "can_crouch", "can_wall_jump"})
            QCOMPARE(written.setup.get(move), 0);
        const QString other = scratch.write("other.csv", csvOf(game.play(game.otherPlay())));
        QCOMPARE(runCli({"verify", preset, "--recording", other}).exitCode, 0);
    }

    void writesAnApproximateResultOnlyIfAsked() {
        const Scratch scratch;
        LoggedGame game;
        game.jump();
        game.jumpSpeed = 440;
        game.jump();
        const QString log = scratch.write("uneven.csv", csvOf(game.log));
        const QString preset = scratch.filePath("matched.json");
        const Finished match = runCli({"match", "platformer", "--recording", log, "-o", preset});
        QCOMPARE(match.exitCode, 1);
        VERIFY_CONTAINS(match.out, "only approximate");
        VERIFY_CONTAINS(match.out, "Worst: ");
        QVERIFY(!QFile::exists(preset));

        QCOMPARE(
            runCli({"match", "--recording", log, "-o", preset, "--accept-approximate"}).exitCode,
            1);
        QVERIFY(QFile::exists(preset));
    }

    void verifyNamesTheFirstTickAndMoveThatDiffer() {
        const Scratch scratch;
        LoggedGame game;
        game.cut = LoggedGame::Cut::Multiply;
        game.cutValue = 0.5F;
        game.jump();
        const std::size_t beforeTap = game.log.y.size();
        game.jump(6);
        const auto tap = std::find(game.log.held.begin() + std::ssize(game.log.held) / 2,
                                   game.log.held.end(), action::jump);
        QVERIFY(tap - game.log.held.begin() >= static_cast<std::ptrdiff_t>(beforeTap));
        const QString log = scratch.write("log.csv", csvOf(game.log));
        const auto verifyWith = [&](const QString& cut) {
            return runCli({"verify", "platformer", "--recording", log, "--json", "--set",
                           "jump_speed=400", "--set", "gravity_up=980", "--set", "gravity_down=980",
                           "--set", cut});
        };
        QCOMPARE(verifyWith("jump_cut=0.5").exitCode, 0);

        const Finished wrong = verifyWith("jump_cut=0.8");
        QCOMPARE(wrong.exitCode, 1);
        const QJsonObject first = wrong.json()["first"].toObject();
        QCOMPARE(first["tick"].toInt(), tap - game.log.held.begin() + 6);
        QCOMPARE(first["move"], "jump, on letting go of jump");
        COMPARE_NEAR(first["error"].toDouble(), 0.3 * (400 - 6 * 980 / 60.0) / 60, 1e-3);
    }

    void doesNotReadMetresAsPixels() {
        const Scratch scratch;
        LoggedGame game;
        game.jumpSpeed = 8;
        game.gravityUp = game.gravityDown = 20;
        game.jump();
        const QString unnamed = scratch.write("unnamed.csv", csvOf(game.log));
        const QString log = scratch.write("m.csv", csvOf(game.log).replace("x,y", "x (m),y (m)"));
        for (const char* command : {"match", "verify"}) {
            const Finished refused = runCli({command, "platformer", "--recording", log});
            QCOMPARE(refused.exitCode, 2);
            VERIFY_CONTAINS(refused.error, R"(the recording is in "m" and the preset in "px")");
            VERIFY_CONTAINS(runCli({command, "platformer", "--recording", unnamed}).out,
                            "may be in another unit");
        }
        VERIFY_CONTAINS(runCli({"match", "--recording", log}).out.simplified(), "jump_speed 8 m/s");
    }

    void refusesBadFiles() {
        const Scratch scratch;
        const Finished bad =
            runCli({"match", "tunnel", "--recording", scratch.write("bad.csv", "time,y\n0,up\n")});
        QCOMPARE(bad.exitCode, 2);
        VERIFY_CONTAINS(bad.error, R"(bad.csv: line 2: y: "up")");

        LoggedGame game;
        game.jump();
        const QString log = scratch.write("log.csv", csvOf(game.log));
        QCOMPARE(runCli({"match", "tunnel", "--recording", log, "-o", log}).exitCode, 2);
        QCOMPARE(scratch.read("log.csv"), csvOf(game.log));
    }
};

HANGTIME_SUITE(MatchCommandTest)

} // namespace hangtime::test

#include "match_command_test.moc"
