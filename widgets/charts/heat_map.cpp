#include "widgets/charts/heat_map.h"

#include "presets/text/strings.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace hangtime {
namespace {

/// Five stops of the viridis scale, which reads the same in grey and under colour blindness.
QColor heatColour(double share) {
    static const std::array<QColor, 5> stops = {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
    const double place = share * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mixed(stops[stop], stops[stop + 1], place - static_cast<double>(stop));
}

} // namespace

HeatMap::HeatMap(const SweepPlan& plan, std::span<const SweepCell> cells, double valueFactor)
    : image_(static_cast<int>(plan.columns()), static_cast<int>(plan.rows()),
             QImage::Format_ARGB32_Premultiplied) {
    for (const SweepCell& cell : cells) {
        if (cell.value) {
            const double value = *cell.value * valueFactor;
            const Limits known = values_.value_or(Limits{value, value});
            values_ = {std::min(known.low, value), std::max(known.high, value)};
        }
    }
    image_.fill(Qt::transparent);
    const auto cellAt = [&](int x, int y) {
        return cells[plan.cellAt(static_cast<std::size_t>(x), static_cast<std::size_t>(y))];
    };
    const auto passes = [&](int x, int y) {
        return image_.valid(x, y) && !plan.checks.empty() && cellAt(x, y).passed;
    };
    for (int y = 0; y <= image_.height(); ++y) {
        for (int x = 0; x <= image_.width(); ++x) {
            if (passes(x, y) != passes(x - 1, y))
                border_.append(QLineF(x, y, x, y + 1));
            if (passes(x, y) != passes(x, y - 1))
                border_.append(QLineF(x, y, x + 1, y));
            if (image_.valid(x, y) && !cellAt(x, y).passed) {
                if (x == 0 || cellAt(x - 1, y).passed)
                    failing_.append(QRect(x, y, 0, 1));
                failing_.last().setRight(x);
            }
            if (image_.valid(x, y) && cellAt(x, y).value) {
                const double share = (*cellAt(x, y).value * valueFactor - values_->low) /
                                     std::max(values_->high - values_->low, 1e-300);
                image_.setPixel(x, image_.height() - 1 - y, heatColour(share).rgb());
            }
        }
    }
}

void HeatMap::paint(QPainter& painter, const Plot& plot, const Plot::Ranges& extent) const {
    const QRectF whole(plot.toPixel({extent.x.low, extent.y.high}),
                       plot.toPixel({extent.x.high, extent.y.low}));
    painter.setClipRect(plot.area());
    painter.drawImage(whole, image_);

    QTransform toPixels = QTransform::fromTranslate(whole.left(), whole.bottom());
    toPixels.scale(whole.width() / image_.width(), -whole.height() / image_.height());
    const QBrush hatching(QColor(255, 255, 255, 75), Qt::BDiagPattern);
    for (const QRect& cells : failing_)
        painter.fillRect(toPixels.mapRect(QRectF(cells)), hatching);
    QList<QLineF> lines = border_;
    for (QLineF& line : lines)
        line = toPixels.map(line);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(20, 20, 30), 3), QPen(Qt::white, 1.4)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    painter.setClipping(false);
    paintKey(painter, plot.area());
}

void HeatMap::paintKey(QPainter& painter, const QRectF& area) const {
    painter.fillRect(QRectF(area.right() + 1, 0, 2 * keyWidth, 2 * area.bottom()), theme().base);
    if (!values_)
        return;
    const QRectF bar(area.right() + 8, area.top(), 10, area.height());
    QLinearGradient scale(bar.bottomLeft(), bar.topLeft());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        scale.setColorAt(share, heatColour(share));
    painter.fillRect(bar, scale);
    painter.setPen(theme().muted);
    const QRectF labels(bar.right() + 4, bar.top(), keyWidth, bar.height());
    painter.drawText(labels, Qt::AlignTop, toQt(roundedText(values_->high, 3)));
    painter.drawText(labels, Qt::AlignVCenter,
                     toQt(roundedText((values_->low + values_->high) / 2, 3)));
    painter.drawText(labels, Qt::AlignBottom, toQt(roundedText(values_->low, 3)));
}

} // namespace hangtime
