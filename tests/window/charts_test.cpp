#include "tests/window/workbench.h"

#include <QPainter>
#include <QXmlStreamReader>

namespace hangtime::test {

class ChartsTest : public QObject {
    Q_OBJECT

private slots:
    void thinningKeepsEveryPeak() {
        QList<QPointF> points;
        for (int i = 0; i < 10000; ++i)
            points.append(QPointF(i, i == 4321 ? 50 : i == 7777 ? -9 : i % 2));
        const QList<QPointF> kept = thinned(points, {0, 10000}, 100);
        QVERIFY(kept.size() <= 204);
        QVERIFY(kept.contains(QPointF(4321, 50)) && kept.contains(QPointF(7777, -9)));
    }

    void theAxesFollowAResize() {
        const auto pictureAfter = [](std::initializer_list<QSize> sizes) {
            Plot plot;
            plot.setTitles("x", "y");
            plot.setSeries({{"a", 1, {}, {{0, 0}, {1, 300}}}});
            plot.fit();
            QImage picture;
            for (const QSize size : sizes) {
                picture = QImage(size, QImage::Format_RGB32);
                QPainter painter(&picture);
                plot.setGeometry(size, {});
                plot.paint(painter);
            }
            return picture;
        };
        QCOMPARE(pictureAfter({{420, 330}, {400, 300}}), pictureAfter({{400, 300}}));
    }

    void pointingReadsTheCurves() {
        const Workbench bench("tunnel");
        ChartView& chart = bench.chart("Jump arcs");
        movePointer(chart, chart.plot().toPixel({11.5, 1}));
        VERIFY_CONTAINS(chart.readOut(), "Now  1.7633");
    }

    void theTimeChartsZoomTogether() {
        const Workbench bench;
        ChartView& height = bench.chart("Height");
        const Limits whole = height.plot().ranges().x;
        QTest::keyClick(&height, Qt::Key_Plus);
        const Limits zoomed = bench.chart("Speed").plot().ranges().x;
        COMPARE_NEAR(zoomed.high - zoomed.low, 0.8 * (whole.high - whole.low), 1e-6);
        QTest::mouseDClick(&height, Qt::LeftButton);
        QVERIFY(bench.chart("Speed").plot().ranges().x == whole);
    }

    void zoomingKeepsThePointUnderThePointer() {
        const Workbench bench;
        ChartView& chart = bench.chart("Jump arcs");
        const QPointF pixel = chart.plot().toPixel({200, 300}).toPoint();
        const QPointF value = chart.plot().toValue(pixel);
        movePointer(chart, pixel);
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Minus}) {
            for (int press = 0; press < 30; ++press)
                QTest::keyClick(&chart, key);
            chart.repaint();
            COMPARE_NEAR((chart.plot().toPixel(value) - pixel).manhattanLength(), 0, 1e-3);
            QVERIFY(chart.plot().isZoomed());
        }
    }

    void aScenarioCanReplaceTheTake() {
        const Workbench bench;
        pick(bench.window, "What the time charts show", "Dash");
        QCOMPARE(bench.chart("Speed").plot().curves()[0].points[5].y(), 1150);
    }

    void savesPicturesAndNumbers() {
        Workbench bench;
        Preset hostile = bench.workspace().preset();
        hostile.name = "=1+1, \"<b>&";
        bench.workspace().pin(hostile);
        ChartView& chart = bench.chart("Jump arcs");
        for (const QString suffix : {"png", "svg", "csv"})
            chart.save(bench.scratch.filePath("arcs." + suffix));

        QCOMPARE(QImage(bench.scratch.filePath("arcs.png")).size(), QSize(1440, 800));
        QXmlStreamReader svg(bench.scratch.read("arcs.svg"));
        QString text;
        while (!svg.atEnd())
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : "";
        QVERIFY(!svg.hasError());
        VERIFY_CONTAINS(text, hostile.name);
        const QString csv = bench.scratch.read("arcs.csv");
        QVERIFY(csv.startsWith("series,\"Distance (px)\","));
        VERIFY_CONTAINS(csv, "\n\"A: =1+1, \"\"<b>&\",0,0\n");
        VERIFY_CONTAINS(curvesCsv(Curves{{"=1+1", 0, {}, {{1, 2}}}}, "x", "y"),
                        "\n\"'=1+1\",1,2\n");
    }
};

HANGTIME_SUITE(ChartsTest)

} // namespace hangtime::test

#include "charts_test.moc"
