#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aSolvedFileMeasuresAsAsked_data() {
        QTest::addColumn<QString>("gravity");
        QTest::addColumn<double>("height");
        QTest::addColumn<double>("apex");
        QTest::newRow("tunnel") << "gravity" << 2.0 << 24.0 / 60;
        QTest::newRow("platformer") << "gravity_up" << 128.0 << 24.0 / 60;
        QTest::newRow("parkour") << "gravity" << 2.0 << 24.0 / 120;
    }
    void aSolvedFileMeasuresAsAsked() {
        QFETCH(QString, gravity);
        QFETCH(double, height);
        QFETCH(double, apex);
        const Scratch scratch;
        const QString file = scratch.filePath("solved.json");
        const Finished solved =
            runCli({"solve", QTest::currentDataTag(), "--want", "jump_height=2tiles",
                    "time_to_apex=24ticks", "--by", "jump_speed", gravity, "-o", file, "--json"});
        QVERIFY2(solved.exitCode == 0, solved.log());
        QCOMPARE(solved.json()["constants"].toObject().keys(),
                 (QStringList{gravity, "jump_speed"}));
        const QJsonObject outcomes = runCli({"measure", file, "--json"}).json();
        COMPARE_NEAR(outcomes["jump_height"].toDouble(), height, height * 1e-4);
        COMPARE_NEAR(outcomes["time_to_apex"].toDouble(), apex, 1e-12);
        QCOMPARE(solved.json().value("achieved")["jump_height"], outcomes["jump_height"]);
    }

    void solvesASentence() {
        const Finished solved = runCli({"solve", "tunnel", "--want", "2 m high"});
        QCOMPARE(solved.exitCode, 0);
        VERIFY_CONTAINS(solved.out.simplified(), "jump_speed 9 9.6 m/s");
    }

    void solveSaysWhatElseMovedAndWhatBroke() {
        const QStringList lower = {"solve", "tunnel", "--want", "1 m high"};
        const Finished table = runCli(lower);
        QCOMPARE(table.exitCode, 0);
        VERIFY_CONTAINS(table.out.simplified(), "root_clearance 0.663333 -0.09");
        VERIFY_CONTAINS(table.out.simplified(), "BROKEN CHECK RULE The apex clears a root");
        const QJsonObject json = runCli(lower + QStringList{"--json"}).json();
        COMPARE_NEAR(json["moved"]["root_clearance"]["now"].toDouble(), 1 - 1.1, 1e-4);
        QCOMPARE(json["broken"].toArray(), QJsonArray{"The apex clears a root"});
    }

    void outOfReachWritesNothing() {
        const Scratch scratch;
        const Finished solved = runCli({"solve", "tunnel", "--want", "jump_height=5", "--by",
                                        "jump_speed", "-o", scratch.filePath("new.json")});
        QCOMPARE(solved.exitCode, 1);
        VERIFY_CONTAINS(solved.error, "out of reach");
        VERIFY_CONTAINS(solved.out.simplified(), "jump_height 5 3.2 m MISSED");
        QVERIFY(!QFile::exists(scratch.filePath("new.json")));
    }

    void sweepsToCsv() {
        QCOMPARE(runCli({"sweep", "tunnel", "--x", "jump_speed=6:12:2", "--y", "gravity=0:24:3",
                         "--outcome", "jump_height_formula", "--threads", "3"})
                     .out,
                 "jump_speed,gravity,jump_height_formula\n6,0,\n12,0,\n6,12,1.5\n12,12,6\n6,24,0."
                 "75\n12,24,3\n");
        QCOMPARE(runCli({"sweep", "tunnel", "--x", "jump_speed=6:12:2", "--outcome",
                         "jump_height_formula", "--checks"})
                     .out,
                 "jump_speed,jump_height_formula,checks\n6,0.75,fail\n12,3,pass\n");
        QCOMPARE(runCli({"sweep", "tunnel", "--x", "integrator=move_first:trapezoid:3", "--outcome",
                         "landing_height"})
                     .out,
                 "integrator,landing_height\nmove_first,0\ngravity_first,0\ntrapezoid,0\n");
    }

    void rangesNameTheBrokenCheck() {
        const QJsonValue stretches =
            runCli({"ranges", "tunnel", "--of", "root_height=1:2", "--json"})
                .json()
                .value("ranges")[0]["stretches"];
        QCOMPARE(stretches.toArray().size(), 2);
        QCOMPARE(stretches[0]["passed"], true);
        COMPARE_NEAR(stretches[0]["to"].toDouble(), 1.76333, 1e-5);
        QCOMPARE(stretches[1]["broken"], "The apex clears a root");
        VERIFY_CONTAINS(runCli({"ranges", "platformer"}).out.simplified(), "1104 3000 pass");
    }

    void theTrampolineTouchesItsClampAt30Hz() {
        VERIFY_CONTAINS(runCli({"rates", "tunnel"}).out.simplified(),
                        "A bounce stays under the clamp FAIL pass pass pass pass");
        const QJsonValue rates = runCli({"rates", "tunnel", "--json"}).json().value("rates");
        QCOMPARE(rates[0]["tick_rate"], 30);
        QCOMPARE(rates[0]["metrics"]["trampoline_height"], 3.2);
        COMPARE_NEAR(rates[0]["metrics"]["jump_height"].toDouble(), 1.84, 1e-9);
        COMPARE_NEAR(rates[2]["checks"][2]["margin"].toDouble(), 0.1, 1e-9);
        QCOMPARE(rates[4]["tick_rate"], 144);
    }

    void badInputGetsOneMessage_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("solve tunnel") << "--want is needed";
        QTest::newRow("solve tunnel --want jump_height") << "finite number";
        QTest::newRow("solve tunnel --want jump_height=2px") << "use m or tiles";
        QTest::newRow("solve tunnel --want jump_height=2 --by gravty") << R"(mean "gravity"?)";
        QTest::newRow("solve tunnel --want jump_height=2 --by=") << "unknown constant";
        QTest::newRow("solve tunnel --want jump_height=2 --by integrator") << "not a number";
        QTest::newRow("solve tunnel --want jump_height=2 -o no/such/a.json") << "cannot write it";
        QTest::newRow("sweep tunnel --outcome air_time") << "--x is needed";
        QTest::newRow("sweep tunnel --outcome air_time --x gravity=1:2") << "KEY=LO:HI:N";
        QTest::newRow("sweep tunnel --outcome air_time --x gravity=1:2:-3")
            << "whole number from 1";
        QTest::newRow("sweep tunnel --outcome air_time --x gravity=-1:2:3") << "outside its limits";
        QTest::newRow("sweep tunnel --outcome air_time --x gravity=1:2:3 --threads 0")
            << "--threads";
        QTest::newRow("sweep tunnel --outcome air_time --x gravity=1:2:9999 --y radius=1:2:9999")
            << "more than the limit";
        QTest::newRow("ranges tunnel --of gravity=5:1") << "LO below HI";
        QTest::newRow("ranges tunnel --of integrator") << "has no range";
        QTest::newRow("rates tunnel --rule air_time") << "expected an outcome";
    }
    void badInputGetsOneMessage() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(runCli(QString(QTest::currentDataTag()).split(' ')).soleMessage(), message);
    }
};

HANGTIME_SUITE(AnswersTest)

} // namespace hangtime::test

#include "answers_test.moc"
