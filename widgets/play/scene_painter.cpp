#include "widgets/play/scene_painter.h"

#include "widgets/theme/strokes.h"
#include "widgets/theme/theme.h"

#include <cmath>

namespace hangtime {
namespace {

/// Legal but silly constants can put a shape further out than Qt's rasteriser copes with.
constexpr double farthestPixel = 16000;

double bounded(double coordinate) {
    return std::isnan(coordinate) ? 0 : std::clamp(coordinate, -farthestPixel, farthestPixel);
}

/// Fills whole device pixels, at least one, so that abutting boxes show no seam.
void fillCrisply(QPainter& painter, QPointF from, QPointF to, const QColor& colour) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QPoint corner = (from * ratio).toPoint();
    const QPoint size = (to * ratio).toPoint() - corner;
    painter.fillRect(QRectF(QPointF(corner) / ratio,
                            QSizeF(std::max(size.x(), 1), std::max(size.y(), 1)) / ratio),
                     colour);
}

} // namespace

void paintShapes(QPainter& painter, const Scene& scene) {
    using Kind = Scene::Kind;
    std::vector<QPointF> points;
    for (const Scene::Shape& shape : scene.shapes) {
        points.clear();
        for (const Vec2 point : std::span(scene.points).subspan(shape.first, shape.count))
            points.emplace_back(bounded(point.x), bounded(point.y));
        const int count = static_cast<int>(points.size());
        const double size = bounded(shape.size);
        const QColor colour = theme().colour(shape.paint);
        painter.setRenderHint(QPainter::Antialiasing,
                              shape.kind != Kind::Box && shape.kind != Kind::Facet);
        if (shape.kind != Kind::Box) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
        }
        switch (shape.kind) {
        case Kind::Box: fillCrisply(painter, points[0], points[1], colour); break;
        case Kind::Rounded:
            painter.drawRoundedRect(QRectF(points[0], points[1]), size, size);
            break;
        case Kind::Oval: painter.drawEllipse(QRectF(points[0], points[1])); break;
        case Kind::Facet:
        case Kind::Polygon: painter.drawPolygon(points.data(), count); break;
        case Kind::Line: strokeLine(painter, points, colour, size); break;
        case Kind::Limb:
            painter.setPen(QPen(colour, size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(points.data(), count);
            break;
        }
    }
}

} // namespace hangtime
