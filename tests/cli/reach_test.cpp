#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class ReachCommandTest : public QObject {
    Q_OBJECT

    /// The last row of a tape's trace: tick, time, x, y and so on.
    static QStringList endOfTape(const QString& path) {
        const Finished trace = runCli({"trace", "platformer", "--tape", path});
        return trace.out.trimmed().section('\n', -1).split(',');
    }

    /// A floor, and a goal on a step of this height.
    static QByteArray step(int height, const char* more = "") {
        return QString(R"({"format": 2, "spawn": [0, 0], "goals": [[500, %1, 64, 64]], %2
            "solids": [[-300, -64, 600, 64], [300, 0, 400, %1]]})")
            .arg(height)
            .arg(more)
            .toUtf8();
    }

    /// A preset that jumps 260 px, and lists steps of 100 and 240 px.
    static QString gameOfTwoSteps(const Scratch& scratch) {
        scratch.write("low.json", step(100));
        scratch.write("high.json", step(240));
        return scratch.write("game.json", R"({"format": 2, "mode": "platformer",
            "constants": {"jump_speed": 1040, "gravity_up": 2080, "can_grab_ledge": false},
            "levels": ["low.json", "high.json"]})");
    }

private slots:
    void exitsByWhetherTheGoalWasFound() {
        const Finished found = runCli({"reach", "platformer"});
        QCOMPARE(found.exitCode, 0);
        VERIFY_CONTAINS(found.out, "Goal: reached");
        const Finished lost = runCli({"reach", "platformer", "--set", "jump_speed=1000"});
        QCOMPARE(lost.exitCode, 1);
        VERIFY_CONTAINS(lost.out, "Goal: no route found");

        const Scratch scratch;
        const QString level = scratch.write(
            "floor.json", R"({"format": 1, "spawn": [0, 0], "solids": [[-99, -9, 500, 9]]})");
        const Finished aimless = runCli({"reach", "platformer", "--level", level});
        QVERIFY2(aimless.exitCode == 0, aimless.log());
        VERIFY_CONTAINS(aimless.out, "Surfaces reached: 1 of 1");
    }

    void theGoalIsACheck() {
        const QStringList check = {"check", "parkour", "--rule", "goal_reachable == 1"};
        QCOMPARE(runCli(check).exitCode, 0);
        VERIFY_CONTAINS(runCli(check + QStringList{"--set", "jump_speed=1"}).out.simplified(),
                        "FAIL parkour goal_reachable == 1");
    }

    void aScriptCanReplayAJumpFromTheJsonOrTheFolder() {
        const Scratch scratch;
        const QJsonObject result =
            runCli({"reach", "platformer", "--json", "--tapes", scratch.filePath("tapes")}).json();
        const QJsonValue jump = result["jumps"].toArray().last();
        QStringList lines;
        for (QJsonValue at = jump["tape"]; at.isDouble(); at = result["tapes"][at.toInt()]["after"])
            lines = result["tapes"][at.toInt()]["lines"].toVariant().toStringList() + lines;
        const QString name =
            QString("tapes/jump-%1-%2.tape").arg(jump["from"].toInt()).arg(jump["to"].toInt());
        const QStringList end = endOfTape(scratch.write("joined.tape", lines.join('\n').toUtf8()));
        QCOMPARE(end, endOfTape(scratch.filePath(name)));
        QCOMPARE(end.value(3).toDouble(), result["surfaces"][jump["to"].toInt()]["y"].toDouble());
        // The goal spans x from 3776 to 3840, and the body is 48 wide.
        COMPARE_NEAR(endOfTape(scratch.filePath("tapes/goal.tape")).value(2).toDouble(), 3808, 56);
    }

    void showsWhatAChangeBreaks() {
        const QStringList words = {"reach",           "platformer", "--set",
                                   "jump_speed=1000", "--against",  "platformer"};
        VERIFY_CONTAINS(runCli(words).out.simplified(), "7 13 15+ jump, ledge grab");
        const QJsonValue against = runCli(words + QStringList{"--json"}).json().value("against");
        QCOMPARE(against["goal"], "reached");
        QVERIFY(against["lost"]["surfaces"].toArray().contains(12));
        QCOMPARE(against["gained"]["jumps"], QJsonArray());
    }

    void aLostGoalTakesItsTapeAwayAndLeavesTheUsersFiles() {
        const Scratch scratch;
        const QStringList words = {"reach", "platformer", "--tapes", scratch.path()};
        QCOMPARE(runCli(words).exitCode, 0);
        QVERIFY(!scratch.read("goal.tape").isEmpty());
        scratch.write("mine.tape", "3 left");
        scratch.write("jump-7-13.tape", "4 left");
        QCOMPARE(runCli(words + QStringList{"--set", "jump_speed=1000"}).exitCode, 1);
        QVERIFY(!QFile::exists(scratch.filePath("goal.tape")));
        QCOMPARE(scratch.read("mine.tape") + scratch.read("jump-7-13.tape"), "3 left4 left");
    }

    void aGoalTapeOfUnknownOriginNoLongerPassesForARoute() {
        const Scratch scratch;
        scratch.write("goal.tape", "5 right");
        const Finished lost =
            runCli({"reach", "platformer", "--set", "jump_speed=1000", "--tapes", scratch.path()});
        QVERIFY(!QFile::exists(scratch.filePath("goal.tape")));
        VERIFY_CONTAINS(lost.error, "goal.old.tape");
        QCOMPARE(scratch.read("goal.old.tape"), "5 right");
    }

    void listsEachGoalAndTheTraps() {
        const Scratch scratch;
        const QString level = scratch.write("pit.json", R"({"format": 2, "spawn": [0, 0],
            "solids": [[-200, -900, 400, 900], [200, -900, 200, 64], [400, -900, 400, 900]],
            "goals": [[700, 0, 64, 64], [700, 2000, 64, 64]]})");
        const Finished finished = runCli({"reach", "platformer", "--level", level, "--json"});
        const QJsonObject result = finished.json();
        QCOMPARE(finished.exitCode, 1);
        QCOMPARE(result["goal"], "no route found");
        QVERIFY(result["goals"][0]["reached"].toBool() && result["goals"][0]["tape"].isDouble());
        QVERIFY(result["goals"][1]["reached"] == false && result["goals"][1]["tape"].isNull());
        QCOMPARE(result["traps"], QJsonArray{0});
    }

    void namesWhatTheImportLeftOutBesideTheVerdict() {
        const Scratch scratch;
        const QString level = scratch.write("door.json", step(100, R"("left_out": ["A door."],)"));
        const QStringList given = {"platformer", "--level", level};
        VERIFY_CONTAINS(runCli(QStringList{"reach"} + given).out, "Goal: reached\nA door.");
        QCOMPARE(runCli(QStringList{"reach", "--json"} + given).json()["left_out"],
                 QJsonArray{"A door."});
        VERIFY_CONTAINS(runCli(QStringList{"check", "--rule", "goal_reachable == 1"} + given).error,
                        "door.json: A door.");
    }

    void coversAllOfAGamesLevels() {
        const Scratch scratch;
        const QString game = gameOfTwoSteps(scratch);
        const QStringList lower = {"--set", "jump_speed=900"}; // 195 px
        const Finished table = runCli(QStringList{"reach", game, "--against", game} + lower);
        QCOMPARE(table.exitCode, 1);
        VERIFY_CONTAINS(table.out.simplified(), "low.json 1 of 1 1 of 1 0");
        VERIFY_CONTAINS(table.out.simplified(), "high.json 1 of 1 0 of 1 1");
        const QJsonObject result = runCli(QStringList{"reach", game, "--json"} + lower).json();
        QCOMPARE(result["goal"], "no route found");
        QCOMPARE(result["levels"][0]["goal"], "reached");

        const QStringList check = {"check", game, "--rule", "goal_reachable == 1"};
        QCOMPARE(runCli(check).exitCode, 0);
        QCOMPARE(runCli(check + lower).exitCode, 1);
        VERIFY_CONTAINS(runCli(check + lower).error, "high.json: no route found");
        QCOMPARE(runCli(check + lower << "--level" << scratch.filePath("low.json")).exitCode, 0);

        QCOMPARE(runCli({"save", game, "-o", scratch.filePath("copy.json")}).exitCode, 0);
        QFile::remove(scratch.filePath("high.json"));
        VERIFY_CONTAINS(runCli({"reach", scratch.filePath("copy.json")}).soleMessage(),
                        "high.json");
    }

    void canFailOnALostJumpThatTheGoalDoesNotNeed() {
        const Scratch scratch;
        const QString level =
            scratch.write("shelf.json", step(100, R"("one_way": [[-300, 290, 99, 9]],)"));
        const QStringList words = {"reach", "platformer", "--level",
                                   level,   "--against",  "platformer"};
        const QStringList lower = {"--set", "jump_speed=900"};
        QCOMPARE(runCli(words + lower).exitCode, 0);
        QCOMPARE(runCli(words + lower << "--fail-on-lost").exitCode, 1);
        QCOMPARE(runCli(words + QStringList{"--fail-on-lost"}).exitCode, 0);
    }

    void refusesWhatCannotBeSearched() {
        const Scratch scratch;
        const std::vector<std::pair<QStringList, QString>> cases = {
            {{"tunnel"}, "no levels"},
            {{"platformer", "--against", "tunnel"}, "no levels"},
            {{"platformer", "--against", "parkour"}, "lengths are in m"},
            {{"platformer", "--set", "body_width=900"}, "spawn"},
            {{"platformer", "--tapes", scratch.write("file", "")}, "cannot create"}};
        for (const auto& [words, cause] : cases) {
            const Finished finished = runCli(QStringList{"reach"} + words);
            QCOMPARE(finished.exitCode, 2);
            VERIFY_CONTAINS(finished.error, cause);
        }
    }
};

HANGTIME_SUITE(ReachCommandTest)

} // namespace hangtime::test

#include "reach_test.moc"
