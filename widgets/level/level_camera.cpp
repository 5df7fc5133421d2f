#include "widgets/level/level_camera.h"

#include "widgets/play/scene_painter.h"

namespace hangtime {

Camera LevelCamera::camera() const {
    const Vec2 size = preview_.viewSize() * 0.96;
    return moved_.value_or(
        Camera{bounds_.centre(), std::min(size.x / std::max(bounds_.width(), 1e-3),
                                          size.y / std::max(bounds_.height(), 1e-3))});
}

void LevelCamera::fit(const Rect& bounds) {
    bounds_ = bounds;
    moved_.reset();
    preview_.update();
}

void LevelCamera::pan(QPointF pixels) {
    moved_ = camera();
    moved_->centre = moved_->centre + Vec2{-pixels.x(), pixels.y()} * (1 / moved_->zoom);
    preview_.update();
}

void LevelCamera::zoom(QPointF pixel, double factor) {
    const Vec2 anchor = toWorld(pixel);
    moved_ = camera();
    moved_->zoom = std::clamp(moved_->zoom * factor, 1e-7, 1e5);
    pan(pixel - toQt(moved_->toScreen(anchor, preview_.viewSize())));
}

void LevelCamera::keepInSight(Vec2 point) {
    const Vec2 size = preview_.viewSize();
    const Vec2 pixel = camera().toScreen(point, size);
    if (moved_)
        pan({std::clamp(pixel.x, 0.2 * size.x, 0.8 * size.x) - pixel.x,
             std::clamp(pixel.y, 0.2 * size.y, 0.85 * size.y) - pixel.y});
}

Vec2 LevelCamera::toWorld(QPointF pixel) const {
    return camera().toWorld(fromQt(pixel), preview_.viewSize());
}

QPointF LevelCamera::toPixel(Vec2 point) const {
    return toQt(camera().toScreen(point, preview_.viewSize()));
}

QRectF LevelCamera::toPixels(const Rect& rect) const {
    return {toPixel({rect.left, rect.top}), toPixel({rect.right, rect.bottom})};
}

Rect LevelCamera::view() const {
    const Vec2 low = toWorld(preview_.rect().bottomLeft());
    const Vec2 high = toWorld(preview_.rect().topRight());
    return {low.x, low.y, high.x, high.y};
}

} // namespace hangtime
