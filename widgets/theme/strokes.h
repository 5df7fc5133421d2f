#pragma once

#include <QPainter>

#include <span>

namespace hangtime {

/// An antialiased line through `points`, many times quicker than a wide pen's polyline.
void strokeLine(QPainter& painter, std::span<const QPointF> points, const QColor& colour,
                double width);

/// Text on a rounded plate. `anchor` is the plate's corner or edge that `alignment` names.
/// Returns the plate.
QRectF drawPlate(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text);

} // namespace hangtime
