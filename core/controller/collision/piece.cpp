#include "piece.h"

#include <span>

namespace hangtime {
namespace {

Rect boundsOfPoints(std::span<const Vec2> points) {
    Rect area = points.empty() ? Rect{} : Rect::at(points.front());
    for (const Vec2 point : points)
        area = area.united(Rect::at(point));
    return area;
}

} // namespace

Piece::Piece(PieceKind ofKind, const Rect& place, Detail more) : rect(place), kind(ofKind) {
    if (!more.points.empty() || more.speed != 0 || more.seconds != 0 || more.oneWay ||
        !more.times.empty())
        more_ = std::make_shared<const Detail>(std::move(more));
}

Piece Piece::through(PieceKind ofKind, std::vector<Vec2> corners) {
    const Rect place = boundsOfPoints(corners);
    return {ofKind, place, {std::move(corners)}};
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
    return more_ != nullptr ? *more_ : none;
}

Rect Piece::bounds() const {
    if (kind != PieceKind::MovingPlatform)
        return rect;
    const Rect path = boundsOfPoints(detail().points);
    return {rect.left + path.left, rect.bottom + path.bottom, rect.right + path.right,
            rect.top + path.top};
}

bool Piece::encloses(Vec2 point) const {
    if (kind != PieceKind::Polygon || !rect.contains(point) || detail().points.empty())
        return false;
    // A ray to the right crosses the outline an odd number of times.
    bool inside = false;
    Vec2 from = detail().points.back();
    for (const Vec2 to : detail().points) {
        const bool spans = (from.y > point.y) != (to.y > point.y);
        if (spans && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

} // namespace hangtime
