#include "widgets/charts/chart_frame.h"

#include "widgets/theme/theme.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

#include <cmath>

namespace hangtime {
namespace {

void setUpAxis(QValueAxis& axis, Limits range, double labels, const ChartFrame::Layout& layout) {
    const double interval = tickInterval(range, labels);
    if (axis.min() != range.low || axis.max() != range.high || axis.tickInterval() != interval) {
        // An old interval in a new range could ask for millions of labels.
        axis.setTickType(QValueAxis::TicksFixed);
        axis.setRange(range.low, range.high);
        axis.setTickInterval(interval);
        axis.setTickAnchor(range.contains(0) ? 0 : std::ceil(range.low / interval) * interval);
        axis.setTickType(QValueAxis::TicksDynamic);
    }
    axis.setLabelsFont(layout.font);
    axis.setLabelsColor(theme().muted);
    axis.setGridLineVisible(layout.grid);
    axis.setGridLineColor(withOpacity(theme().muted, 0.14));
}

} // namespace

struct ChartFrame::Parts {
    Parts() {
        scene.addItem(chart);
        chart->legend()->hide();
        chart->setBackgroundVisible(false);
        chart->addAxis(x, Qt::AlignBottom);
        chart->addAxis(y, Qt::AlignLeft);
        for (QValueAxis* axis : {x, y}) {
            axis->setTickCount(2);
            axis->setLabelFormat("%g");
            axis->setTruncateLabels(false);
            axis->setLineVisible(false);
        }
    }

    QLineSeries* line(std::size_t index) {
        if (index == lines.size()) {
            chart->addSeries(lines.emplace_back(new QLineSeries));
            lines.back()->attachAxis(x);
            lines.back()->attachAxis(y);
        }
        return lines[index];
    }

    QGraphicsScene scene;
    QChart* chart = new QChart;
    QValueAxis* x = new QValueAxis;
    QValueAxis* y = new QValueAxis;
    std::vector<QLineSeries*> lines;
};

ChartFrame::ChartFrame() = default;
ChartFrame::~ChartFrame() = default;

void ChartFrame::paint(QPainter& painter, const Layout& layout, std::span<const Curve> curves) {
    if (!parts_)
        parts_ = std::make_unique<Parts>();
    for (std::size_t index = 0; index < std::max(curves.size(), parts_->lines.size()); ++index)
        parts_->line(index)->clear(); // or each change below would lay the old points out again

    parts_->chart->resize(layout.size);
    parts_->chart->setPlotArea(layout.plot);
    parts_->x->setLabelsVisible(layout.labelsBelow);
    setUpAxis(*parts_->x, layout.x, layout.plot.width() / 60, layout);
    setUpAxis(*parts_->y, layout.y, std::max(layout.plot.height() / 28, 3.2), layout);
    parts_->chart->layout()->invalidate(); // a new plot area alone leaves the axes where they were
    parts_->chart->layout()->activate();
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const Curve& curve = curves[index];
        QLineSeries* line = parts_->line(index);
        line->setPen(
            QPen(theme().seriesColour(curve.series), curve.style == Curve::Style::Bold ? 1.6 : 1));
        line->replace(thinned(curve.points, layout.x, static_cast<int>(layout.plot.width())));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole({}, layout.size);
    parts_->scene.render(&painter, whole, whole);
}

} // namespace hangtime
