#include "widgets/charts/plot.h"

#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace hangtime {
namespace {

void include(std::optional<Plot::Ranges>& extent, QPointF point) {
    if (!extent)
        extent = {{point.x(), point.x()}, {point.y(), point.y()}};
    extent->x = {std::min(extent->x.low, point.x()), std::max(extent->x.high, point.x())};
    extent->y = {std::min(extent->y.low, point.y()), std::max(extent->y.high, point.y())};
}

void include(std::optional<Plot::Ranges>& extent, const Curves& curves) {
    for (const Curve& curve : curves)
        for (const QPointF point : curve.points)
            include(extent, point);
}

void labelRoundNumbers(QValueAxis& axis, double labels) {
    const Limits range = {axis.min(), axis.max()};
    const double interval = tickInterval(range, labels);
    axis.setTickInterval(interval);
    axis.setTickAnchor(range.contains(0) ? 0 : std::ceil(range.low / interval) * interval);
    axis.setTickType(QValueAxis::TicksDynamic);
}

/// A wide line costs much and shows nothing more where its points crowd together.
double widthOf(const Curve& curve, const QRectF& area) {
    const bool sparse = static_cast<double>(curve.points.size()) < 3 * area.width();
    return curve.style == Curve::Style::Bold && sparse ? 2 : 1;
}

} // namespace

Plot::Plot() : chart_(new QChart), x_(new QValueAxis), y_(new QValueAxis) {
    scene_.addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    for (QValueAxis* axis : {x_, y_}) {
        axis->setRange(0, 1);
        axis->setTickCount(2);
        axis->setLabelFormat("%g");
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
    }
    line(0);
    setGeometry({}, {});
}

void Plot::setTitles(const QString& x, const QString& y, bool labelsBelow) {
    if (x == xTitle_ && y == yTitle_)
        return;
    xTitle_ = x;
    yTitle_ = y;
    resetRanges();
    x_->setLabelsVisible(labelsBelow);
    layOut();
}

void Plot::setSeries(Curves curves) {
    if (!curves.empty() || !series_.empty())
        forgetImage();
    series_ = std::move(curves);
    seriesExtent_.reset();
    include(seriesExtent_, series_);
}

void Plot::setUnderlay(Underlay underlay, Ranges ranges, double rightMargin) {
    underlay_ = std::move(underlay);
    rightMargin_ = rightMargin;
    resetRanges();
    if (underlay_)
        setRanges(ranges);
    layOut();
}

void Plot::setGeometry(QSize size, const QFont& font) {
    QFont smaller = font;
    smaller.setPointSizeF(font.pointSizeF() * 0.9);
    forgetImage();
    scene_.setSceneRect(QRectF({}, size.expandedTo({120, 70})));
    for (QValueAxis* axis : {x_, y_}) {
        axis->setLabelsFont(smaller);
        axis->setLabelsColor(theme().muted);
        axis->setGridLineColor(withOpacity(theme().muted, 0.14));
    }
    layOut();
}

/// The margins are ours, so that the area holds still as the labels change.
void Plot::layOut() {
    const QFontMetricsF letters(x_->labelsFont());
    const double left = letters.horizontalAdvance("-00000") + 8;
    const double below = x_->labelsVisible() ? 2 * letters.height() + 10 : letters.height() / 2 + 5;
    const QMarginsF margins(std::ceil(left), std::ceil(letters.height() + 8), 12 + rightMargin_,
                            std::ceil(below));
    chart_->setGeometry(scene_.sceneRect());
    chart_->setPlotArea(scene_.sceneRect().marginsRemoved(margins));
}

/// Comes before any change, or Qt Charts would lay out the old points and labels in the new range.
void Plot::forgetImage() {
    image_ = {};
    for (QLineSeries* each : lines_)
        each->clear();
    for (QValueAxis* axis : {x_, y_})
        axis->setTickType(QValueAxis::TicksFixed);
}

void Plot::setRanges(const Ranges& ranges) {
    forgetImage();
    x_->setRange(ranges.x.low, ranges.x.high);
    y_->setRange(ranges.y.low, ranges.y.high);
    fitted_ = true;
}

void Plot::fit() {
    std::optional<Ranges> extent = seriesExtent_;
    include(extent, overlay_);
    for (const Shape& shape : shapes_) {
        include(extent, shape.area.topLeft());
        include(extent, shape.area.bottomRight());
    }
    if (!extent || underlay_ || isZoomed())
        return;
    const Ranges shown = fitted_ ? ranges() : Ranges{};
    const Ranges next = {steadyRange(extent->x, shown.x), steadyRange(extent->y, shown.y)};
    if (next != shown)
        setRanges(next);
}

void Plot::zoomTo(const QRectF& pixels) {
    const QPointF low = toValue(pixels.bottomLeft());
    const QPointF high = toValue(pixels.topRight());
    const auto canBeLabelled = [](double from, double to) {
        return to - from > 1e-6 * std::max(std::abs(from), 1e-3) && to - from < 1e18;
    };
    if (canBeLabelled(low.x(), high.x()) && canBeLabelled(low.y(), high.y())) {
        forgetImage();
        chart_->zoomIn(pixels);
    }
}

void Plot::resetZoom() {
    forgetImage();
    chart_->zoomReset();
}

void Plot::resetRanges() {
    resetZoom();
    fitted_ = false;
}

bool Plot::isZoomed() const {
    return chart_->isZoomed();
}

Plot::Ranges Plot::ranges() const {
    return {{x_->min(), x_->max()}, {y_->min(), y_->max()}};
}

QRectF Plot::area() const {
    return chart_->plotArea();
}

QPointF Plot::toPixel(QPointF value) const {
    constexpr double farthest = 30000; // pixels that Qt's rasteriser copes with
    const QPointF pixel = chart_->mapToPosition(value, lines_.front());
    return {std::clamp(pixel.x(), -farthest, farthest), std::clamp(pixel.y(), -farthest, farthest)};
}

QPointF Plot::toValue(QPointF pixel) const {
    return chart_->mapToValue(pixel, lines_.front());
}

Curves Plot::curves() const {
    Curves all = overlay_;
    all.insert(all.end(), series_.begin(), series_.end());
    return all;
}

QLineSeries* Plot::line(std::size_t index) {
    while (index >= lines_.size()) {
        chart_->addSeries(lines_.emplace_back(new QLineSeries));
        lines_.back()->attachAxis(x_);
        lines_.back()->attachAxis(y_);
    }
    return lines_[index];
}

void Plot::fillSeries() {
    labelRoundNumbers(*x_, area().width() / 60);
    labelRoundNumbers(*y_, std::max(area().height() / 28, 3.2));
    for (QValueAxis* axis : {x_, y_})
        axis->setGridLineVisible(!underlay_);
    chart_->layout()->invalidate(); // a new plot area alone leaves the axes where they were
    chart_->layout()->activate();
    for (std::size_t index = 0; index < series_.size(); ++index) {
        const Curve& curve = series_[index];
        const bool dots = curve.style == Curve::Style::Dots;
        QLineSeries* series = line(index);
        // Qt Charts draws segment by segment, which wobbles in Qt's quick one-pixel painter.
        const bool sparse = static_cast<double>(curve.points.size()) < area().width();
        const double width = std::clamp(widthOf(curve, area()), sparse ? 1.05 : 1, 1.6);
        series->setPen({theme().seriesColour(curve.series), width, dots ? Qt::NoPen : Qt::SolidLine,
                        Qt::FlatCap});
        series->setPointsVisible(dots);
        series->setMarkerSize(2);
        series->replace(thinned(curve.points, ranges().x, static_cast<int>(area().width())));
    }
}

/// Leaves the layout to Qt Charts, with its own titles and a legend that has each colour once.
void Plot::layOutAsPicture(const QString& xTitle, const QString& yTitle) {
    QLegend* legend = chart_->legend();
    QSet<int> listed;
    for (std::size_t index = series_.size(); index-- > 0;) {
        const Curve& curve = series_[index];
        line(index)->setName(curve.name.simplified().left(24).toHtmlEscaped());
        legend->markers(line(index)).first()->setVisible(!listed.contains(curve.series));
        listed.insert(curve.series);
    }
    legend->setReverseMarkers(true);
    legend->setFont(x_->labelsFont());
    legend->setLabelColor(theme().text);
    legend->setVisible(!series_.empty());
    for (const auto& [axis, title] : {std::pair(x_, xTitle), {y_, yTitle}}) {
        axis->setTitleText(title.toHtmlEscaped());
        axis->setTitleFont(x_->labelsFont());
        axis->setTitleBrush(theme().text);
    }
    chart_->setMargins({0, 0, static_cast<int>(rightMargin_), 0});
    chart_->setPlotArea({});
}

void Plot::paint(QPainter& painter) {
    const double ratio = painter.device()->devicePixelRatioF();
    if (image_.isNull() || image_.devicePixelRatio() != ratio) {
        image_ = QPixmap(scene_.sceneRect().size().toSize() * ratio);
        image_.setDevicePixelRatio(ratio);
        image_.fill(theme().base);
        QPainter onImage(&image_);
        fillSeries();
        paintUnderlay(onImage);
        paintChart(onImage);
    }
    painter.drawPixmap(0, 0, image_);
    paintShapes(painter);
    paintOverlay(painter);
}

QSize Plot::pictureSize() const {
    return scene_.sceneRect().size().toSize().expandedTo({720, 400});
}

void Plot::paintPicture(QPainter& painter) const {
    Plot picture;
    picture.setUnderlay(underlay_, ranges(), rightMargin_);
    picture.setGeometry(pictureSize(), painter.font());
    picture.setRanges(ranges());
    picture.shapes_ = shapes_;
    const Curves all = curves();
    picture.series_.assign(all.rbegin(), all.rend()); // the last is drawn on top
    picture.layOutAsPicture(xTitle_, yTitle_);
    picture.fillSeries();

    const QRect whole({}, pictureSize());
    painter.fillRect(whole, theme().base);
    picture.paintUnderlay(painter);
    picture.paintShapes(painter);
    picture.paintChart(painter);
    if (isZoomed()) { // Qt's SVG writer ignores clipping: cover what spilled, and label it again
        const QRectF kept = picture.area().adjusted(-2, -2, underlay_ ? whole.width() : 2, 2);
        for (const QRect& margin : QRegion(whole) - kept.toRect())
            painter.fillRect(margin, theme().base);
        for (QLineSeries* each : picture.lines_)
            each->clear();
        picture.x_->setGridLineVisible(false);
        picture.y_->setGridLineVisible(false);
        picture.paintChart(painter);
    }
}

void Plot::paintUnderlay(QPainter& painter) const {
    if (!underlay_)
        return;
    painter.save();
    painter.setFont(x_->labelsFont());
    underlay_(painter, *this);
    painter.restore();
}

void Plot::paintChart(QPainter& painter) {
    const QRectF whole = scene_.sceneRect();
    painter.setRenderHint(QPainter::Antialiasing);
    if (fitted_)
        scene_.render(&painter, whole, whole);
    // Qt Charts would turn the y title on its side, where a low chart has no room for it.
    painter.setFont(x_->labelsFont());
    painter.setPen(theme().text);
    painter.drawText(QRectF(8, 0, whole.width(), area().top() - 2), Qt::AlignVCenter, yTitle_);
    painter.setPen(theme().muted);
    if (x_->labelsVisible())
        painter.drawText(QRectF(area().left(), 0, area().width(), whole.height() - 3),
                         Qt::AlignBottom | Qt::AlignHCenter, xTitle_);
}

void Plot::paintShapes(QPainter& painter) const {
    painter.save();
    painter.setClipRect(area().toRect());
    painter.setFont(x_->labelsFont());
    for (const Shape& shape : shapes_) {
        const QRectF box =
            QRectF(toPixel(shape.area.topLeft()), toPixel(shape.area.bottomRight())).normalized();
        painter.fillRect(box, withOpacity(theme().muted, 0.2));
        painter.setPen(theme().muted);
        painter.drawText(box.adjusted(0, 0, 0, -box.height() - 1),
                         Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, shape.label);
    }
    painter.restore();
}

void Plot::paintOverlay(QPainter& painter) const {
    painter.save();
    painter.setClipRect(area().adjusted(-2, -2, 2, 2).toRect());
    for (const Curve& curve : overlay_) {
        QList<QPointF> pixels = thinned(curve.points, ranges().x, static_cast<int>(area().width()));
        for (QPointF& point : pixels)
            point = toPixel(point);
        strokeLine(painter, pixels, theme().seriesColour(curve.series), widthOf(curve, area()));
    }
    painter.restore();
}

} // namespace hangtime
