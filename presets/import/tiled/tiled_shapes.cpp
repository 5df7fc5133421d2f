#include "presets/import/tiled/tiled_shapes.h"

#include "presets/import/map_fields.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

std::vector<QPointF> cornersOf(const QJsonArray& points) {
    std::vector<QPointF> corners;
    for (const auto& point : points)
        corners.emplace_back(numberAt(point.toObject(), "x"), numberAt(point.toObject(), "y"));
    return corners;
}

QRectF boundsOfCorners(const std::vector<QPointF>& corners) {
    if (corners.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(corners, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

/// True for four corners whose sides are level and upright in turn.
bool outlinesBox(const std::vector<QPointF>& corners) {
    if (corners.size() != 4)
        return false;
    const QPointF one(corners[0].x(), corners[2].y());
    const QPointF other(corners[2].x(), corners[0].y());
    return (corners[1] == one && corners[3] == other) || (corners[1] == other && corners[3] == one);
}

/// Clockwise, about the origin.
QRectF turnedBox(QRectF box, int quarters) {
    for (; quarters > 0; --quarters)
        box = {-box.bottom(), box.left(), box.height(), box.width()};
    return box;
}

} // namespace

MapObject tiledOutline(const QJsonObject& object) {
    QRectF bounds(0, 0, numberAt(object, "width", 0), numberAt(object, "height", 0));
    QString shape;
    for (const char* key : {"ellipse", "capsule", "point", "text", "polygon", "polyline"}) {
        const QJsonValue value = object[QLatin1String(key)];
        if (!value.toBool(!value.isUndefined()))
            continue;
        shape = key;
        if (value.isArray()) {
            const std::vector<QPointF> corners = cornersOf(value.toArray());
            bounds = boundsOfCorners(corners);
            if (shape == u"polygon" && outlinesBox(corners))
                shape.clear();
        }
    }
    bounds = bounds.normalized();
    if (shape.isEmpty() && !bounds.isEmpty())
        return {{.boxes = {bounds}}, bounds};
    return {{.leftOut = {shape.isEmpty() ? "empty rectangle" : shape}}, bounds};
}

void placeTiledOutline(MapObject& outline, const QJsonObject& object) {
    const double degrees = std::fmod(numberAt(object, "rotation", 0), 360);
    const bool staysUpright = std::fmod(degrees, 90) == 0;
    const int quarters = staysUpright ? (static_cast<int>(degrees / 90) + 4) % 4 : 0;
    const QPointF place(numberAt(object, "x", 0), numberAt(object, "y", 0));
    MapPiece& piece = outline.piece;
    if (!staysUpright && !piece.boxes.empty()) {
        piece.boxes.clear();
        piece.leftOut.append("rotated rectangle");
    }
    for (QRectF& box : piece.boxes)
        box = turnedBox(box, quarters).translated(place);
    outline.bounds = turnedBox(outline.bounds, quarters).translated(place);
}

std::vector<QRectF> boxesOver(const QRectF& area, std::vector<QRectF> boxes, QSizeF size,
                              quint32 flips) {
    if (flips & tiledSwapAxes)
        size.transpose();
    const double scaleX = area.width() / size.width();
    const double scaleY = area.height() / size.height();
    for (QRectF& box : boxes) {
        if (flips & tiledSwapAxes)
            box = {box.y(), box.x(), box.height(), box.width()};
        if (flips & tiledFlipX)
            box.moveLeft(size.width() - box.right());
        if (flips & tiledFlipY)
            box.moveTop(size.height() - box.bottom());
        box = {area.x() + box.x() * scaleX, area.y() + box.y() * scaleY, box.width() * scaleX,
               box.height() * scaleY};
    }
    return boxes;
}

} // namespace hangtime
