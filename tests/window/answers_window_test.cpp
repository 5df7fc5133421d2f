#include "tests/window/workbench.h"
#include "widgets/session/job.h"

#include <semaphore>

namespace hangtime::test {

class AnswersWindowTest : public QObject {
    Q_OBJECT

    static double outcome(Workbench& bench, std::size_t outcome) {
        return bench.workspace().measurements()[outcome].value_or(-1);
    }

    /// Where the passing stretch of a slider begins, in the constant's unit.
    static double safeFrom(const TrackSlider& slider, double span) {
        for (const TrackSlider::Stretch& stretch : slider.stretches())
            if (stretch.problem.isEmpty())
                return stretch.from * span;
        return -1;
    }

private slots:
    void anOvertakenResultNeverArrives() {
        Job job;
        std::binary_semaphore finished(0);
        QList<int> delivered;
        const auto deliver = [&](int result) { delivered.append(result); };
        job.start(
            [&](const Supervision&) {
                finished.release();
                return 1;
            },
            deliver);
        finished.acquire(); // its result is on the way
        job.start([](const Supervision&) { return 2; }, deliver);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(delivered, QList{2});
    }

    void checksAreEditedWithPickListsAndFollowTheSliders() {
        Workbench bench("tunnel");
        bench.expectDialog([](QDialog& dialog) {
            pick(dialog, "Outcome", "Trampoline height");
            pick(dialog, "Comparison", "is above");
            pick(dialog, "Compared with", "outcome: Jump height");
            type(dialog, "Name", "<b>Bounce</b>");
        });
        click(bench.window, "Add a check");
        QCOMPARE(bench.tableRow("Checks", "<b>Bounce"), "<b>Bounce</b> | +1.34 m ✓");
        type(bench.window, "Trampoline speed", "6");
        QCOMPARE(bench.tableRow("Checks", "<b>Bounce"), "<b>Bounce</b> | −0.963 m ✗");
        VERIFY_CONTAINS(bench.labels(), "1 of 4 failing");
    }

    void slidersShadeTheSafeRangeAndNameWhatBreaks() {
        Workbench bench("tunnel");
        const TrackSlider& slider = bench.slider("Jump speed");
        // v²/2g + v/120 = root_height, on a slider from 0 to 20.
        const auto justClears = [](double g) {
            return std::sqrt(g * g / 14400 + 2 * g * 1.1) - g / 120;
        };
        QTRY_VERIFY(!slider.isDimmed() && !slider.stretches().empty());
        COMPARE_NEAR(safeFrom(slider, 20), justClears(24), 0.05);
        QCOMPARE(slider.problemAt(slider.pixelOf(0.2)), "Breaks: The apex clears a root");

        type(bench.window, "Gravity", "30");
        QVERIFY(slider.isDimmed());
        QTRY_VERIFY(!slider.isDimmed());
        COMPARE_NEAR(safeFrom(slider, 20), justClears(30), 0.05);
    }

    void solvingIsOneUndoStep_data() {
        QTest::addColumn<double>("tile");
        QTest::newRow("platformer") << 64.0;
        QTest::newRow("tunnel") << 0.5;
        QTest::newRow("parkour") << 1.0;
    }
    void solvingIsOneUndoStep() {
        QFETCH(double, tile);
        Workbench bench(QTest::currentDataTag());
        bench.showTab("Solve");
        QVERIFY(named<QWidget>(bench.window, "Wanted outcomes").hasFocus());
        type(bench.window, "Wanted outcomes", QString("%1 high, apex after 0.4 s").arg(4 * tile));
        QTRY_COMPARE(bench.undoSteps(), 1);
        COMPARE_NEAR(outcome(bench, outcome::jumpHeight), 4 * tile, 4e-4 * tile);
        COMPARE_NEAR(outcome(bench, outcome::timeToApex), 0.4, 1e-9);
    }

    void aStaleOrImpossibleSolutionIsNotApplied() {
        Workbench bench("tunnel");
        bench.showTab("Solve");
        type(bench.window, "Wanted outcomes", "2 m high", false);
        QTRY_VERIFY(named<QAbstractButton>(bench.window, "Apply").isEnabled());
        type(bench.window, "Gravity", "30");
        click(bench.window, "Apply");
        QCOMPARE(bench.undoSteps(), 1);

        type(bench.window, "Wanted outcomes", "apex after 1 s, air time 0.5 s");
        QTRY_VERIFY_WITH_TIMEOUT(bench.labels().contains("Out of reach"), 60000);
        QCOMPARE(bench.undoSteps(), 1);
    }

    void solvingShowsWhatElseMovesAndWhatBreaks() {
        Workbench bench("tunnel");
        bench.showTab("Solve");
        type(bench.window, "Wanted outcomes", "1 m high", false);
        QTRY_VERIFY(bench.labels().contains("not with every check passing"));
        VERIFY_CONTAINS(bench.tableRow("Solution", "The apex clears a root"), "passes | fails");
        VERIFY_CONTAINS(bench.tableRow("Solution", "Air time"), "0.7667");
    }

    void theApexAndTheLandingCanBeDragged() {
        Workbench bench;
        ChartView& chart = bench.chart("Jump arcs");
        drag(chart, chart.plot().toPixel(chart.handles()[0]), chart.plot().toPixel({184, 250}));
        COMPARE_NEAR(outcome(bench, outcome::jumpHeight), 250, 0.03);
        COMPARE_NEAR(outcome(bench, outcome::timeToApex), 184.0 / 460, 1e-9);
        drag(chart, chart.plot().toPixel(chart.handles()[1]), chart.plot().toPixel({300, 0}));
        COMPARE_NEAR(outcome(bench, outcome::jumpDistance), 300, 0.03);
        COMPARE_NEAR(outcome(bench, outcome::jumpHeight), 250, 0.06);
        QCOMPARE(bench.undoSteps(), 2);
    }

    void aSweepsCellIsPreviewedAndAdopted() {
        Workbench bench;
        bench.showTab("Sweep");
        ChartView& chart = bench.chart("Sweep");
        QTRY_VERIFY_WITH_TIMEOUT(chart.veil().isEmpty(), 60000);
        const QPointF cell = chart.plot().toPixel({1000, 4000});
        movePointer(chart, cell);
        VERIFY_CONTAINS(chart.readOut(), "A check fails");
        QVERIFY(bench.chart("Cell arc").veil().isEmpty());

        type(bench.window, "Gravity down", "5000"); // the sweep is now out of date
        QTest::mouseClick(&chart, Qt::LeftButton, {}, cell.toPoint());
        QCOMPARE(bench.value("jump_speed"), 1340);
        QTRY_VERIFY_WITH_TIMEOUT(chart.veil().isEmpty(), 60000);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, cell.toPoint());
        COMPARE_NEAR(bench.value("jump_speed"), 1000, 12);
        COMPARE_NEAR(bench.value("gravity_up"), 4000, 30);
        QCOMPARE(bench.value("gravity_down"), 5000);
    }

    void aSweepOverOneConstantIsALineAndCanBeCancelled() {
        const Workbench bench("tunnel");
        bench.showTab("Sweep");
        click(bench.window, "Cancel");
        ChartView& chart = bench.chart("Sweep");
        QTest::qWait(50);
        VERIFY_CONTAINS(chart.veil(), "Cancelled");
        pick(bench.window, "Up", "Nothing");
        QTRY_VERIFY(chart.veil().isEmpty());
        const QPointF end = chart.plot().curves().back().points.last();
        COMPARE_NEAR(chart.plot().curves().front().points.first().y(), 4.5 * 4.5 / 48 + 4.5 / 120,
                     1e-3);
        QCOMPARE(end, QPointF(14, 3.2)); // the clamp
    }

    void theFrameRateTableShowsTheClampAt30Hz() {
        const Workbench bench("tunnel");
        bench.showTab("Frame rates");
        QTRY_VERIFY(bench.tableRow("Frame rates", "A bounce")
                        .contains("clamp | 0 m ✗ | +0.08 m ✓ | +0.1 m ✓"));
    }
};

HANGTIME_SUITE(AnswersWindowTest)

} // namespace hangtime::test

#include "answers_window_test.moc"
