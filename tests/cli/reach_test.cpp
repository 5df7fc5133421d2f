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
