// The broad phase against a search of every rectangle.
#include "core/controller/collision/world.h"
#include "core/controller/random.h"
#include "tests/support/suite.h"

namespace hangtime::test {

class WorldTest : public QObject {
    Q_OBJECT

    static bool touch(const Rect& a, const Rect& b) {
        return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
    }

private slots:
    void findsEveryTouchingBlockOnce_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("origin");
        QTest::addColumn<double>("spread");
        QTest::addColumn<double>("smallest");
        QTest::addColumn<double>("largest");
        QTest::addColumn<bool>("onGrid");
        QTest::newRow("three") << 3 << 0.0 << 50.0 << 1.0 << 20.0 << false;
        QTest::newRow("a room") << 20 << 0.0 << 2000.0 << 16.0 << 900.0 << false;
        QTest::newRow("edges on cell borders") << 500 << 0.0 << 40.0 << 1.0 << 5.0 << true;
        QTest::newRow("sparse") << 300 << 0.0 << 1e8 << 1.0 << 9.0 << false;
        QTest::newRow("of every size") << 1000 << 0.0 << 1e4 << 1e-3 << 1e6 << false;
        QTest::newRow("heaped") << 300 << 0.0 << 1.0 << 50.0 << 99.0 << false;
        QTest::newRow("tiny and far away") << 300 << -9e8 << 1e-5 << 2e-7 << 4e-7 << false;
    }

    void findsEveryTouchingBlockOnce() {
        QFETCH(int, count);
        QFETCH(double, origin);
        QFETCH(double, spread);
        QFETCH(double, smallest);
        QFETCH(double, largest);
        QFETCH(bool, onGrid);
        Random random(7);
        const auto snap = [&](double value) { return onGrid ? std::round(value) : value; };
        const auto place = [&] { return snap(origin + random.between(-spread, spread)); };
        const auto size = [&] {
            return snap(smallest * std::pow(largest / smallest, random.share()));
        };
        std::vector<Rect> rects;
        rects.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i)
            rects.push_back(Rect::fromSize(place(), place(), size(), size()));
        const std::span<const Rect> all = rects;
        const World world(all.first(2), all.subspan(2));
        QCOMPARE(world.blocks().size(), rects.size());

        for (int query = 0; query < 3000; ++query) {
            // Each area shares a corner with a block, and some are points.
            const Rect& anchor = rects[static_cast<std::size_t>(random.below(count))];
            const Vec2 span = Vec2{size(), size()} * random.below(4);
            const Rect area = query % 2 == 0
                                  ? Rect::fromSize(anchor.right, anchor.top, span.x, span.y)
                                  : Rect{anchor.left - span.x, anchor.bottom - span.y, anchor.left,
                                         anchor.bottom};
            std::vector<int> listed(rects.size());
            for (const Block* block : world.around(area))
                ++listed[static_cast<std::size_t>(block - world.blocks().data())];
            for (std::size_t i = 0; i < rects.size(); ++i)
                if (listed[i] != 1)
                    QVERIFY(listed[i] == 0 && !touch(rects[i], area));
        }
    }

    void aSmallAreaOfALargeMapListsFewBlocks() {
        std::vector<Rect> tiles;
        for (int row = 0; row < 300; ++row)
            for (int column = 0; column < 300; ++column)
                tiles.push_back(Rect::fromSize(column * 16, row * 16, 16, 16));
        QVERIFY(World(tiles).around(Rect::fromSize(2000, 3000, 12, 24)).size() <= 36);
    }

    void anEndlessAreaListsEverything() {
        constexpr double endless = std::numeric_limits<double>::infinity();
        const std::vector<Rect> rects(9, {0, 0, 1, 1});
        QCOMPARE(World(rects).around({-endless, -endless, endless, endless}).size(), rects.size());
        QVERIFY(World().around({0, 0, 1, 1}).empty());
    }
};

HANGTIME_SUITE(WorldTest)

} // namespace hangtime::test

#include "world_test.moc"
