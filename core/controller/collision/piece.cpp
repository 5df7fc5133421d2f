#include "piece.h"

#include <span>

namespace hangtime {
namespace {

Rect boundsOfPoints(std::span<const Vec2> points) {
    const auto dot = [](Vec2 point) { return Rect{point.x, point.y, point.x, point.y}; };
    Rect bounds = points.empty() ? Rect{} : dot(points.front());
    for (const Vec2 point : points)
        bounds = bounds.united(dot(point));
    return bounds;
}

} // namespace

Piece::Piece(PieceKind ofKind, const Rect& place, Detail detail) : rect(place), kind(ofKind) {
    if (detail != Detail{})
        detail_ = std::make_shared<const Detail>(std::move(detail));
}

Piece Piece::through(PieceKind kind, std::vector<Vec2> corners) {
    const Rect bounds = boundsOfPoints(corners);
    return {kind, bounds, {.points = std::move(corners)}};
}

Piece Piece::spring(const Rect& rect, double speed) {
    return {PieceKind::Spring, rect, {.speed = speed}};
}

Piece Piece::movingPlatform(const Rect& rect, std::vector<Vec2> path, double seconds, bool oneWay) {
    return {PieceKind::MovingPlatform,
            rect,
            {.points = std::move(path), .seconds = seconds, .oneWay = oneWay}};
}

const Piece::Detail& Piece::detail() const {
    static const Detail none;
    return detail_ ? *detail_ : none;
}

Rect Piece::bounds() const {
    if (kind != PieceKind::MovingPlatform)
        return rect;
    const Rect path = boundsOfPoints(detail().points);
    return {rect.left + path.left, rect.bottom + path.bottom, rect.right + path.right,
            rect.top + path.top};
}

} // namespace hangtime
