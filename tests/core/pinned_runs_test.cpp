// 100,000 ticks of each mode, pinned to the bit. A change here changes every saved take and every
// embedding game's replays, so it must be meant.
#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/text/strings.h"
#include "tests/support/long_run.h"
#include "tests/support/setups.h"
#include "tests/support/suite.h"

namespace hangtime::test {
namespace {

bool dependsOn(const Setup& setup, std::size_t constant) {
    Setup without = setup;
    without.values[constant] = setup.mode->constants[constant].fallback;
    return without.values != setup.values && longRunTrace(without) != longRunTrace(setup);
}

/// The settings of a constant that change none of these runs. A number has one, if it is rare or
/// starts at 0; a switch or a choice has all but its fallback.
QStringList idleSettings(const Mode& mode, std::size_t index, const std::vector<Setup>& setups) {
    const Constant& constant = mode.constants[index];
    const auto isAtWork = [&](std::optional<double> value) {
        return std::ranges::any_of(setups, [&](const Setup& setup) {
            return setup.mode == &mode && (!value || setup.values[index] == *value) &&
                   dependsOn(setup, index);
        });
    };
    const QString name = toQt(mode.key) + ' ' + toQt(constant.key);
    QStringList idle;
    if (constant.isNumeric()) {
        if ((constant.rare || constant.fallback == 0) && !isAtWork(std::nullopt))
            idle.append(name);
        return idle;
    }
    for (int value = 0; value <= constant.limits.high; ++value)
        if (value != constant.fallback && !isAtWork(value))
            idle.append(name + '=' + toQt(valueText(constant, value)));
    return idle;
}

} // namespace

class PinnedRunsTest : public QObject {
    Q_OBJECT

private slots:
    void longRun_data() {
        QTest::addColumn<QByteArray>("hash");
        QTest::addColumn<double>("end"); // x, or the tunnel's angle, after the last tick
        QTest::newRow("platformer") << QByteArray("3d584733c685f4ba") << 1743.056;
        QTest::newRow("released/precision") << QByteArray("0f3172dbfd16f543") << 227.639;
        QTest::newRow("released/godot-template") << QByteArray("263fa89808b4d1a3") << 1107.0;
        QTest::newRow("released/unity-2d") << QByteArray("5e1bf43c6f31393a") << 29.125;
        QTest::newRow("godot-template") << QByteArray("e602363278023451") << 1267.0;
        QTest::newRow("precision") << QByteArray("9fe7642e3c5cb4ea") << 260.0;
        QTest::newRow("unity-2d") << QByteArray("72bde9d9027d198a") << 46.625;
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

    void variedRun_data() {
        QTest::addColumn<QByteArray>("hash");
        QTest::newRow("cramped") << QByteArray("b30dabb250ce4e8c");
        QTest::newRow("crowded parkour") << QByteArray("7a961c68bb16043b");
        QTest::newRow("crowded platformer") << QByteArray("ca48b918ffb13057");
        QTest::newRow("early parkour") << QByteArray("0ca73417d6883b30");
        QTest::newRow("forgiving") << QByteArray("f291168d1d079d72");
        QTest::newRow("heavy tunnel") << QByteArray("a3df8eacde8e35c0");
        QTest::newRow("uneven") << QByteArray("493341c6b4695f0b");
        QTest::newRow("late") << QByteArray("6ca9664544be49e6");
        QTest::newRow("level parkour") << QByteArray("141599450c479cc7");
        QTest::newRow("pulled") << QByteArray("4bd5a26ade232726");
        QTest::newRow("restarting") << QByteArray("9a0990d57909452d");
        QTest::newRow("smooth") << QByteArray("025c9f9a2a985dfa");
        QTest::newRow("steep parkour") << QByteArray("59fa2d4da6ad55ed");
        QTest::newRow("trapezoid") << QByteArray("8474cc067cd05588");
        QTest::newRow("trapezoid tunnel") << QByteArray("3208768e2cd0fb7d");
    }

    void variedRun() {
        QTEST(traceHash(longRunTrace(variedSetups().at(QTest::currentDataTag()))), "hash");
    }

    /// If this fails for a new constant, set it in a new row of `variedSetups`.
    void everyRuleShapesSomeRun() {
        std::vector<Setup> setups;
        for (const QString& name : builtInNames())
            setups.push_back(setupOf(name));
        for (const auto& [name, setup] : variedSetups())
            setups.push_back(setup);

        QStringList idle;
        for (const Mode* mode : allModes())
            for (std::size_t index = 0; index < mode->constants.size(); ++index)
                idle += idleSettings(*mode, index, setups);
        // The tunnel has no ledge to fall from, so there this is `move_first` by another name.
        QCOMPARE(idle.join(", "), "tunnel integrator=gravity_jump_move");
    }
};

HANGTIME_SUITE(PinnedRunsTest)

} // namespace hangtime::test

#include "pinned_runs_test.moc"
