#pragma once

#include "core/scene/scene.h"

#include <QPainter>

namespace hangtime {

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}

/// Paints a scene's shapes in the theme's colours.
void paintShapes(QPainter& painter, const Scene& scene);

} // namespace hangtime
