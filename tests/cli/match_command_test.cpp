#include "tests/support/logged_game.h"
#include "tests/support/programs.h"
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
        const QString log = scratch.write("saut é.csv", game.csv());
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
        QCOMPARE(json["open"].toArray(), (QJsonArray{"max_fall_speed", "jump_cut"}));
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

    void writesNothingWithoutAMatch() {
        const Scratch scratch;
        LoggedGame game;
        game.drag = 2;
        game.jump();
        const QString log = scratch.write("drag.csv", game.csv());
        const QString preset = scratch.filePath("matched.json");
        const Finished match = runCli({"match", "platformer", "--recording", log, "-o", preset});
        QCOMPARE(match.exitCode, 1);
        VERIFY_CONTAINS(match.out, "No match");
        QVERIFY(!QFile::exists(preset));
    }

    void refusesBadFiles() {
        const Scratch scratch;
        const Finished bad =
            runCli({"match", "tunnel", "--recording", scratch.write("bad.csv", "time,y\n0,up\n")});
        QCOMPARE(bad.exitCode, 2);
        VERIFY_CONTAINS(bad.error, R"(bad.csv: line 2: y: "up")");

        LoggedGame game;
        game.jump();
        const QString log = scratch.write("log.csv", game.csv());
        QCOMPARE(runCli({"match", "tunnel", "--recording", log, "-o", log}).exitCode, 2);
        QCOMPARE(scratch.read("log.csv"), game.csv());
    }
};

HANGTIME_SUITE(MatchCommandTest)

} // namespace hangtime::test

#include "match_command_test.moc"
