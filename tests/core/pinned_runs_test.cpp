// 100,000 ticks of each mode, pinned to the bit. A change here changes every saved take and every
// embedding game's replays, so it must be meant.
#include "tests/support/long_run.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class PinnedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void longRun_data() {
        QTest::addColumn<QByteArray>("hash");
        QTest::addColumn<double>("end"); // x, or the tunnel's angle, after the last tick
        QTest::newRow("platformer") << QByteArray("3d584733c685f4ba") << 1743.056;
        QTest::newRow("precision") << QByteArray("0f3172dbfd16f543") << 227.639;
        QTest::newRow("parkour") << QByteArray("ff8c0c4a246492d8") << 27.663;
        QTest::newRow("parkour-stiff") << QByteArray("fb5eb3df3bca366e") << 27.846;
        QTest::newRow("tunnel") << QByteArray("a2f3f2a956997846") << 76.674;
    }

    void longRun() {
        QFETCH(double, end);
        const QByteArray trace = longRunTrace(setupOf(QTest::currentDataTag()));
        double reached = 0;
        std::memcpy(&reached, trace.last(4 * sizeof reached).constData(), sizeof reached);
        COMPARE_NEAR(reached, end, 0.001);
        QTEST(traceHash(trace), "hash");
    }

    void longRunAmongEveryKindOfPiece() {
        for (const auto& [preset, hash] :
             {std::pair("platformer", "ca48b918ffb13057"), {"parkour", "7a961c68bb16043b"}}) {
            Setup setup = setupOf(preset);
            setup.stage = makeStage(scaled(crowdedRoom(), setup.tileSize));
            QCOMPARE(traceHash(longRunTrace(setup)), QByteArray(hash));
        }
    }
};

HANGTIME_SUITE(PinnedRunsTest)

} // namespace hangtime::test

#include "pinned_runs_test.moc"
