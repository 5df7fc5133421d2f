#include "widgets/dialogs/map_picture.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace hangtime {

MapPicture::MapPicture() {
    setAccessibleName("Picture of the level");
    setMinimumSize(460, 280);
    setCursor(Qt::CrossCursor);
}

void MapPicture::setLevel(Level level) {
    level_ = std::move(level);
    bounds_ = Rect::fromSize(level_.spawn.x, level_.spawn.y, 1, 1);
    for (const Piece& piece : level_.pieces)
        bounds_ = bounds_.united(piece.bounds());
    update();
}

Camera MapPicture::camera() const {
    return {bounds_.centre(),
            0.92 * std::min(width() / bounds_.width(), height() / bounds_.height())};
}

void MapPicture::paintEvent(QPaintEvent* /*event*/) {
    const Camera view = camera();
    const auto pixel = [&](Vec2 point) {
        const Vec2 place = view.toScreen(point, area());
        return QPointF(place.x, place.y);
    };
    QPainter painter(this);
    painter.fillRect(rect(), theme().colour({Role::Sky}));
    for (const Piece& piece : level_.pieces) {
        const KindOfPiece& kind = about(piece.kind);
        const QColor colour = theme().colour({kind.colour});
        // A path's points are offsets, and are drawn from the middle of the platform.
        const Vec2 origin = kind.hasCorners() ? Vec2() : piece.rect.centre();
        QPolygonF points;
        for (const Vec2 point : piece.detail().points)
            points.append(pixel(origin + point));
        painter.setPen(QPen(colour, 1, kind.hasCorners() ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(colour);
        if (kind.form == PieceForm::Polygon)
            painter.drawPolygon(points);
        else
            painter.drawPolyline(points);
        if (!kind.hasCorners()) {
            const QRectF box(pixel({piece.rect.left, piece.rect.top}),
                             pixel({piece.rect.right, piece.rect.bottom}));
            painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({1, 1})), colour);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent(), 8, Qt::SolidLine, Qt::RoundCap));
    if (!level_.pieces.empty())
        painter.drawPoint(pixel(level_.spawn) - QPointF(0, 4));
}

void MapPicture::mousePressEvent(QMouseEvent* event) {
    const Vec2 place = camera().toWorld({event->position().x(), event->position().y()}, area());
    if (!level_.pieces.empty())
        emit clicked({std::round(place.x), std::round(place.y)}, event->button());
}

} // namespace hangtime
