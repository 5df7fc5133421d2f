#include "widgets/theme/strokes.h"

#include "widgets/theme/theme.h"

namespace hangtime {

void strokeLine(QPainter& painter, std::span<const QPointF> points, const QColor& colour,
                double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    // Qt has quick paths for a polyline one device pixel wide, and for separate wide segments.
    if (width * painter.device()->devicePixelRatioF() <= 1)
        return painter.drawPolyline(points.data(), static_cast<int>(points.size()));
    QList<QLineF> segments;
    segments.reserve(std::ssize(points));
    for (std::size_t i = 1; i < points.size(); ++i)
        segments.append({points[i - 1], points[i]});
    painter.drawLines(segments);
}

QRectF drawPlate(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text) {
    const QMarginsF padding(8, 4, 8, 4);
    QRectF plate(anchor, QFontMetricsF(painter.font()).size(0, text).grownBy(padding));
    const auto share = [&](Qt::AlignmentFlag far, Qt::AlignmentFlag middle) {
        return alignment.testFlag(far) ? 1 : alignment.testFlag(middle) ? 0.5 : 0;
    };
    plate.translate(-plate.width() * share(Qt::AlignRight, Qt::AlignHCenter),
                    -plate.height() * share(Qt::AlignBottom, Qt::AlignVCenter));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().line, 0));
    painter.setBrush(withOpacity(theme().base, 0.92));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(theme().text);
    painter.drawText(plate.marginsRemoved(padding), Qt::TextDontClip, text);
    return plate;
}

} // namespace hangtime
