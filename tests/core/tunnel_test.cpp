// The tunnel's turning, roots, trampolines and seeds.
#include "core/controller/tunnel.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class TunnelTest : public QObject {
    Q_OBJECT

    static constexpr double allRound = 6.3; // rad

    static Tunnel::State after(const Tunnel& tunnel, Tunnel::State state, int ticks, Input input) {
        for (int tick = 0; tick < ticks; ++tick)
            tunnel.step(state, input);
        return state;
    }

    /// A runner in line with a feature, `before` short of it and `aside` round the wall from it.
    static Tunnel::State approaching(const Tunnel& tunnel, Tunnel::Feature feature, double before,
                                     double aside = 0) {
        Tunnel::State state = tunnel.spawn();
        state.depth = feature.depth - before;
        state.angle = feature.angle + aside;
        return state;
    }

private slots:
    void turningReachesItsTopSpeedAndMirrors() {
        const Tunnel tunnel({});
        const auto right = after(tunnel, tunnel.spawn(), 14, action::right);
        QCOMPARE(after(tunnel, tunnel.spawn(), 6, action::right).turnSpeed, 1.4);
        QCOMPARE(right.turnSpeed, 3.2);
        const auto left = after(tunnel, tunnel.spawn(), 14, action::left);
        QVERIFY(after(tunnel, left, 30, action::none).angle ==
                -after(tunnel, right, 30, action::none).angle);
    }

    void dampingIsExponentialAtAnyTickRate() {
        for (const int rate : {2, 30, 60, 144, 1000}) {
            const Tunnel tunnel({.tickRate = static_cast<double>(rate)});
            const auto turning = after(tunnel, tunnel.spawn(), rate, action::right);
            COMPARE_NEAR(after(tunnel, turning, rate / 2, action::none).turnSpeed,
                         3.2 * std::exp(-3.5), 1e-9);
        }
    }

    void speedGrowsWithDepthUpToItsTop() {
        const Tunnel tunnel({});
        for (const double depth : {0.0, 500.0, 1499.0, 1501.0, 1e6}) {
            const auto state = after(tunnel, {.depth = depth}, 1, action::none);
            const double speed = std::min(12 + 0.012 * depth, 30.0);
            QCOMPARE(state.runSpeed, speed);
            COMPARE_NEAR(state.depth - depth, speed / 60, 1e-9);
        }
    }

    void theClampStopsARise() {
        const Tunnel tunnel({.jumpSpeed = 600});
        const auto state = after(tunnel, tunnel.spawn(), 1, action::jump);
        QCOMPARE(state.height, 3.2);
        QCOMPARE(state.riseSpeed, 0);
        QVERIFY(after(tunnel, state, 40, action::jump).grounded);
    }

    void aRoot_data() {
        QTest::addColumn<double>("before");
        QTest::addColumn<double>("aside");
        QTest::addColumn<bool>("jumps");
        QTest::addColumn<int>("hits");
        QTest::newRow("run into") << 4.0 << 0.0 << false << 1;
        QTest::newRow("jumped") << 4.0 << 0.0 << true << 0;
        QTest::newRow("jumped too late") << 1.0 << 0.0 << true << 1;
        QTest::newRow("jumped too early") << 9.0 << 0.0 << true << 1;
        QTest::newRow("grazed") << 4.0 << 0.94 << false << 1;
        QTest::newRow("steered round") << 4.0 << 0.96 << false << 0;
        QTest::newRow("met three turns later") << 4.0 << 6 * 3.14159 << false << 1;
    }

    void aRoot() {
        QFETCH(double, before);
        QFETCH(double, aside);
        QFETCH(bool, jumps);
        const Tunnel tunnel({});
        for (const double side : {-aside, aside}) {
            const auto state = after(tunnel, approaching(tunnel, tunnel.root(0), before, side), 50,
                                     jumps ? action::jump : action::none);
            QCOMPARE(state.nextRoot, 1);
            QTEST(static_cast<int>(state.hits), "hits");
        }
    }

    void noSpeedSkipsARoot() {
        for (const double speed : {30.0, 900.0, 40000.0}) {
            const Tunnel tunnel({.startSpeed = speed,
                                 .topSpeed = speed,
                                 .rootWidth = allRound,
                                 .trampolineWidth = 0});
            const auto state = after(tunnel, tunnel.spawn(), 600, action::none);
            QCOMPARE(state.hits, static_cast<int>(speed * 10 / 14) - 2); // the first is at 42 m
        }
    }

    void aRootIsTestedWhereItIsCrossed() {
        // One tick goes 6 m along, 4.5 m up and 1.6 rad round.
        const Tunnel tunnel({.tickRate = 2, .maxHeight = 9, .speedGain = 0});
        const auto hits = [&](double before, Input input) {
            return after(tunnel, approaching(tunnel, tunnel.root(0), before), 1, input).hits;
        };
        QCOMPARE(hits(1.4, action::jump), 1);
        QCOMPARE(hits(1.5, action::jump), 0);
        QCOMPARE(hits(3.5, action::right), 1);
        QCOMPARE(hits(3.6, action::right), 0);
    }

    void aTrampoline_data() {
        QTest::addColumn<double>("before");
        QTest::addColumn<double>("aside");
        QTest::addColumn<bool>("jumps");
        QTest::addColumn<bool>("bounces");
        QTest::newRow("run onto") << 1.0 << 0.34 << false << true;
        QTest::newRow("passed") << 1.0 << 0.36 << false << false;
        QTest::newRow("landed on") << 8.0 << 0.0 << true << true;
        QTest::newRow("jumped over") << 1.0 << 0.0 << true << false;
    }

    void aTrampoline() {
        QFETCH(double, before);
        QFETCH(double, aside);
        QFETCH(bool, jumps);
        const Tunnel tunnel({});
        for (const double side : {-aside, aside}) {
            auto state = approaching(tunnel, tunnel.trampoline(0), before, side);
            double apex = 0;
            for (int tick = 0; tick < 120; ++tick) {
                tunnel.step(state, jumps ? action::jump : action::none);
                apex = std::max(apex, state.height);
            }
            QTEST(std::abs(apex - 3.1) < 1e-9, "bounces");
        }
    }

    void aTrampolineIsTestedWhereItIsCrossed() {
        const Tunnel tunnel({.tickRate = 1, .speedGain = 0}); // 12 m a tick, over a 3 m pad
        auto state = approaching(tunnel, tunnel.trampoline(0), 1);
        QCOMPARE(after(tunnel, state, 1, action::none).riseSpeed, 12);
        state.grounded = false;
        state.height = 2;
        state.riseSpeed = -3; // down after 8 m, beyond the pad
        QVERIFY(after(tunnel, state, 1, action::none).grounded);
    }

    void theSeedDecidesTheLayout() {
        QCOMPARE(dailySeed(2027, 1, 2), 20270102);
        const Tunnel today({.seed = 20270102});
        const Tunnel faster({.tickRate = 144, .topSpeed = 99, .seed = 20270102});
        const Tunnel tomorrow({.seed = 20270103});
        std::array<int, 4> perQuarter{};
        for (int index = 0; index < 4000; ++index) {
            QCOMPARE(today.root(index), faster.root(index));
            QCOMPARE(today.trampoline(index), faster.trampoline(index));
            QVERIFY(today.root(index).angle != tomorrow.root(index).angle);
            QCOMPARE(today.root(index + 1).depth - today.root(index).depth, 14);
            ++perQuarter.at(static_cast<std::size_t>(today.root(index).angle / 1.5708 + 2));
        }
        for (const int count : perQuarter)
            COMPARE_NEAR(count, 1000, 100);
    }
};

HANGTIME_SUITE(TunnelTest)

} // namespace hangtime::test

#include "tunnel_test.moc"
