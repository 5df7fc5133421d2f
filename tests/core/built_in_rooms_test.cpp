// Each built-in preset opens in a room that it can finish.
#include "presets/files/built_in.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class BuiltInRoomsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("preset");
        for (const QString& name : builtInNames())
            if (setupOf(name).mode->hasLevels)
                QTest::newRow(qPrintable(name)) << name;
    }

    void theDemonstrationFinishes() {
        QFETCH_GLOBAL(QString, preset);
        const Setup setup = setupOf(preset);
        QVERIFY(setup.mode->trace(setup, setup.mode->scenarioIndex(demoScenario))->finishTick());
    }

    void theSearchFindsARoute() {
        QFETCH_GLOBAL(QString, preset);
        QCOMPARE(measured(setupOf(preset), "goal_reachable"), 1);
    }
};

HANGTIME_SUITE(BuiltInRoomsTest)

} // namespace hangtime::test

#include "built_in_rooms_test.moc"
