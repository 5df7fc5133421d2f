#include "widgets/charts/plot.h"

#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <QScopedValueRollback>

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

/// QTransform::map would take a very small scale for none.
QPointF place(const QTransform& map, QPointF value) {
    constexpr double farthest = 30000; // pixels that Qt's rasteriser copes with
    return {std::clamp(value.x() * map.m11() + map.dx(), -farthest, farthest),
            std::clamp(value.y() * map.m22() + map.dy(), -farthest, farthest)};
}

} // namespace

void Plot::setTitles(const QString& x, const QString& y, bool labelsBelow) {
    if (x == xTitle_ && y == yTitle_)
        return;
    xTitle_ = x;
    yTitle_ = y;
    labelsBelow_ = labelsBelow;
    resetRanges();
}

void Plot::setSteady(Curves curves) {
    if (!curves.empty() || !steady_.empty())
        forgetImage();
    steady_ = std::move(curves);
    steadyExtent_.reset();
    include(steadyExtent_, steady_);
}

void Plot::setLive(Curves curves) {
    live_ = std::move(curves);
}

void Plot::setUnderlay(Underlay underlay, Ranges ranges, double rightMargin) {
    underlay_ = std::move(underlay);
    rightMargin_ = rightMargin;
    resetRanges();
    if (underlay_)
        fitted_ = ranges;
}

void Plot::setGeometry(QSize size, const QFont& font) {
    size_ = size;
    font_ = font;
    font_.setPointSizeF(font.pointSizeF() * 0.9);
    forgetImage();
}

void Plot::fit() {
    std::optional<Ranges> extent = steadyExtent_;
    include(extent, live_);
    for (const Shape& shape : shapes_) {
        include(extent, shape.area.topLeft());
        include(extent, shape.area.bottomRight());
    }
    if (!extent || underlay_)
        return;
    const Ranges shown = fitted_.value_or(Ranges{});
    const Ranges next = {steadyRange(extent->x, shown.x), steadyRange(extent->y, shown.y)};
    if (std::exchange(fitted_, next) != next)
        forgetImage();
}

void Plot::zoomTo(std::optional<Ranges> ranges) {
    zoom_ = ranges;
    forgetImage();
}

void Plot::resetRanges() {
    fitted_.reset();
    zoomTo(std::nullopt);
}

QRectF Plot::area() const {
    const QFontMetricsF outcomes(font_);
    const QMarginsF margins(std::ceil(outcomes.horizontalAdvance("-00000") + 8),
                            std::ceil(outcomes.height() + 8), 12 + rightMargin_,
                            labelsBelow_ ? std::ceil(2 * outcomes.height() + 10)
                                         : std::ceil(outcomes.height() / 2 + 5));
    return QRectF({}, size_.expandedTo({120, 70})).marginsRemoved(margins);
}

QTransform Plot::mapping() const {
    const QRectF plot = area();
    const auto [x, y] = ranges();
    const double across = plot.width() / (x.high - x.low);
    const double up = plot.height() / (y.high - y.low);
    return {across, 0, 0, -up, plot.left() - x.low * across, plot.bottom() + y.low * up};
}

QPointF Plot::toPixel(QPointF value) const {
    return place(mapping(), value);
}

QPointF Plot::toValue(QPointF pixel) const {
    const QTransform map = mapping();
    return {(pixel.x() - map.dx()) / map.m11(), (pixel.y() - map.dy()) / map.m22()};
}

Curves Plot::curves() const {
    Curves all = live_;
    all.insert(all.end(), steady_.begin(), steady_.end());
    return all;
}

void Plot::paint(QPainter& painter) {
    const double ratio = painter.device()->devicePixelRatioF();
    if (image_.isNull() || image_.devicePixelRatio() != ratio) {
        image_ = QPixmap(size_ * ratio);
        image_.setDevicePixelRatio(ratio);
        image_.fill(theme().base);
        QPainter onImage(&image_);
        paintUnderlay(onImage);
        paintFrame(onImage, steady_);
    }
    painter.drawPixmap(0, 0, image_);
    paintShapes(painter);
    paintCurves(painter, live_);
}

QSize Plot::pictureSize() const {
    return size_.expandedTo({720, 400});
}

void Plot::paintPicture(QPainter& painter) {
    const QScopedValueRollback larger(size_, pictureSize());
    const QScopedValueRollback labelled(labelsBelow_, true);
    const QRect whole({}, size_);
    painter.fillRect(whole, theme().base);
    paintUnderlay(painter);
    paintCurves(painter, steady_);
    paintShapes(painter);
    paintCurves(painter, live_);
    // Qt's SVG writer ignores clipping, so whatever spilled out of a zoomed plot is covered.
    for (const QRect& margin :
         QRegion(whole) - area().adjusted(-2, -2, underlay_ ? size_.width() : 2, 2).toRect())
        painter.fillRect(margin, theme().base);
    paintFrame(painter, {});

    QRectF legend(0, 0, area().right(), area().top() - 2);
    int listed = -1;
    for (const Curve& curve : curves()) {
        if (std::exchange(listed, curve.series) == curve.series)
            continue;
        const QString name = curve.name.simplified().left(24);
        painter.setPen(theme().seriesColour(curve.series));
        painter.drawText(legend, Qt::AlignRight | Qt::AlignVCenter, name);
        legend.setRight(legend.right() - painter.fontMetrics().horizontalAdvance(name) - 12);
    }
}

void Plot::paintUnderlay(QPainter& painter) const {
    if (!underlay_)
        return;
    painter.save();
    painter.setFont(font_);
    underlay_(painter, *this);
    painter.restore();
}

void Plot::paintFrame(QPainter& painter, const Curves& curves) {
    const QRectF plot = area();
    if (fitted_)
        frame_.paint(painter,
                     {size_, plot, ranges().x, ranges().y, font_, !underlay_, labelsBelow_},
                     curves);
    painter.setFont(font_);
    painter.setPen(theme().text);
    painter.drawText(QRectF(8, 0, size_.width(), plot.top() - 2), Qt::AlignVCenter, yTitle_);
    painter.setPen(theme().muted);
    if (labelsBelow_)
        painter.drawText(QRectF(plot.left(), 0, plot.width(), size_.height() - 3),
                         Qt::AlignBottom | Qt::AlignHCenter, xTitle_);
}

void Plot::paintShapes(QPainter& painter) const {
    const QTransform map = mapping();
    painter.save();
    painter.setClipRect(area().toRect());
    painter.setFont(font_);
    for (const Shape& shape : shapes_) {
        const QRectF box =
            QRectF(place(map, shape.area.topLeft()), place(map, shape.area.bottomRight()))
                .normalized();
        painter.fillRect(box, withOpacity(theme().muted, 0.2));
        painter.setPen(theme().muted);
        painter.drawText(box.adjusted(0, 0, 0, -box.height() - 1),
                         Qt::AlignBottom | Qt::AlignHCenter | Qt::TextDontClip, shape.label);
    }
    painter.restore();
}

void Plot::paintCurves(QPainter& painter, const Curves& curves) const {
    const QRectF plot = area();
    const QTransform map = mapping();
    painter.save();
    painter.setClipRect(plot.adjusted(-2, -2, 2, 2).toRect());
    for (const Curve& curve : curves) {
        const QColor& colour = theme().seriesColour(curve.series);
        QList<QPointF> pixels = thinned(curve.points, ranges().x, static_cast<int>(plot.width()));
        for (QPointF& point : pixels)
            point = place(map, point);
        if (curve.style == Curve::Style::Dots) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(pixels);
        } else {
            const bool sparse = static_cast<double>(curve.points.size()) < 3 * plot.width();
            strokeLine(painter, pixels, colour,
                       curve.style == Curve::Style::Bold && sparse ? 2 : 1);
        }
    }
    painter.restore();
}

} // namespace hangtime
