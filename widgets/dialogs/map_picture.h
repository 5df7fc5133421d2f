#pragma once

#include "core/model/level.h"
#include "core/scene/scene.h"

#include <QWidget>

namespace hangtime {

/// A whole level at a glance, on which places can be picked.
class MapPicture : public QWidget {
    Q_OBJECT

public:
    MapPicture();

    void setLevel(Level level);

signals:
    void clicked(hangtime::Vec2 place, Qt::MouseButton button);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Camera camera() const;
    Vec2 area() const { return {1.0 * width(), 1.0 * height()}; }

    Level level_;
    Rect bounds_;
};

} // namespace hangtime
