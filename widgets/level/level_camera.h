#pragma once

#include "widgets/play/preview.h"

namespace hangtime {

/// The free camera of the level editor: it pans, zooms, and keeps a moving body in sight.
class LevelCamera {
public:
    explicit LevelCamera(Preview& preview) : preview_(preview) {}

    Camera camera() const;
    /// Shows the whole of `bounds`, whatever the view's size, until the user moves the camera.
    void fit(const Rect& bounds);
    void pan(QPointF pixels);
    void zoom(QPointF pixel, double factor);
    /// Pans just enough to have `point` well inside the view, if it is near an edge.
    void keepInSight(Vec2 point);

    Vec2 toWorld(QPointF pixel) const;
    QPointF toPixel(Vec2 point) const;
    QRectF toPixels(const Rect& rect) const;
    Rect view() const;

private:
    Preview& preview_;
    Rect bounds_;
    std::optional<Camera> moved_;
};

} // namespace hangtime
