#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace hangtime::test {

class BasicsTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndDescribes() {
        VERIFY_CONTAINS(runCli({"list"}).out, "parkour-stiff");
        const QString described = runCli({"describe", "tunnel"}).out.simplified();
        VERIFY_CONTAINS(described, "gravity 24 m/s² published");
        VERIFY_CONTAINS(described, "radius 4 m chosen");
        QCOMPARE(runCli({"describe", "tunnel", "--json"}).json()["metrics"][0]["key"],
                 "jump_height");
    }

    void measuresWithChanges() {
        const QJsonObject outcomes =
            runCli({"measure", "tunnel", "--set", "tick_rate=30", "--json"}).json();
        COMPARE_NEAR(outcomes["jump_height"].toDouble(), 1.84, 1e-9);
        QVERIFY(runCli({"measure", "tunnel", "--set", "gravity=0", "--json"})
                    .json()["air_time"]
                    .isNull());
        VERIFY_CONTAINS(runCli({"measure", "platformer"}).out.simplified(),
                        "jump_height 331.889 px");
    }

    void comparesOnlyTheConstantsThatDiffer() {
        const QJsonObject result = runCli({"compare", "parkour", "parkour-stiff", "--json"}).json();
        QCOMPARE(result["constants"]["mantle_time"].toArray(), (QJsonArray{0.3, 0.4}));
        QVERIFY(!result["constants"].toObject().contains("gravity"));
        QVERIFY(result["metrics"]["finish_time"][0].toDouble() <
                result["metrics"]["finish_time"][1].toDouble());
    }

    void tracesATapeInALevel() {
        const Scratch scratch;
        const QString level = scratch.write(
            "étage.json", R"({"format": 1, "spawn": [5, 8], "solids": [[0, 0, 99, 8]]})");
        const Finished trace = runCli({"trace", "platformer", "--set", "tick_rate=50", "--level",
                                       level, "--tape", scratch.write("a.tape", "1 jump")});
        QCOMPARE(trace.out, "tick,time,x,y,vx,vy,state,grounded\n0,0,5,8,0,0,idle,1\n1,0.02,5,34.8,"
                            "0,1284,jump,0\n");
        QVERIFY(runCli({"trace", "tunnel", "--scenario", "jump"})
                    .out.startsWith("tick,time,angle,height,depth,turn_speed"));
    }

    void savesAPresetThatMeasuresTheSame() {
        const Scratch scratch;
        const QString file = scratch.filePath("mine.json");
        QCOMPARE(runCli({"save", "platformer", "--set", "integrator=gravity_first", "-o", file})
                     .exitCode,
                 0);
        COMPARE_NEAR(runCli({"measure", file, "--json"}).json()["jump_height"].toDouble(), 309.556,
                     5e-4);
    }

    void theDailySeedIsTodaysDate() {
        const auto today = [] {
            return QDateTime::currentDateTimeUtc().toString("'seed 'yyyyMMdd");
        };
        const QString before = today();
        const QString described =
            runCli({"describe", "tunnel", "--set", "seed=daily"}).out.simplified();
        QVERIFY(described.contains(before) || described.contains(today()));
    }

    void checksSetTheExitCode() {
        QCOMPARE(runCli({"check", "tunnel", "platformer", "godot-template", "precision", "unity-2d",
                         "parkour", "parkour-stiff"})
                     .exitCode,
                 0);
        QCOMPARE(runCli({"check", "tunnel", "--set", "tick_rate=30"}).exitCode, 1);
        const Finished failed =
            runCli({"check", "platformer", "--rule", "jump_height >= 340", "--json"});
        QCOMPARE(failed.exitCode, 1);
        COMPARE_NEAR(failed.json()["checks"].toArray().last()["margin"].toDouble(), 331.889 - 340,
                     5e-4);
    }

    void badInputGetsOneMessage_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("mesure tunnel") << R"(did you mean "measure"?)";
        QTest::newRow("measure") << "needs PRESET";
        QTest::newRow("measure tunel") << R"(did you mean "tunnel"?)";
        QTest::newRow("measure gone.json") << "gone.json: cannot read it";
        QTest::newRow("measure tunnel --set gravty=3") << R"(did you mean "gravity"?)";
        QTest::newRow("measure tunnel --set gravity=nan") << R"(gravity: "nan" is not a finite)";
        QTest::newRow("measure tunnel --set gravity=2,5") << "decimal point";
        QTest::newRow("measure tunnel --set gravity=-1") << "gravity: -1 is outside its limits";
        QTest::newRow("measure platformer --set air_jumps=1.5") << "not a whole number";
        QTest::newRow("measure tunnel --jsn") << "jsn";
        QTest::newRow("compare tunnel parkour") << "cannot be compared";
        QTest::newRow("trace tunnel") << "--scenario";
        QTest::newRow("check tunnel --rule jump_height") << "expected an outcome";
        QTest::newRow("save tunnel -o no/such/folder.json") << "cannot write it";
    }
    void badInputGetsOneMessage() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(runCli(QString(QTest::currentDataTag()).split(' ')).soleMessage(), message);
    }
};

HANGTIME_SUITE(BasicsTest)

} // namespace hangtime::test

#include "basics_test.moc"
