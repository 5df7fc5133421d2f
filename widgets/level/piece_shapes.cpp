#include "widgets/level/piece_shapes.h"

#include "core/support/text.h"

#include <algorithm>

namespace hangtime {
namespace {

// What a new piece starts with.
constexpr double springPerJump = 1.5; // of the jump speed
constexpr double pathTiles = 4;
constexpr double pathSeconds = 4;

double stretched(double value, double oldLow, double oldSize, double low, double size) {
    const double scale = oldSize > 0 ? size / oldSize : 0;
    return roundToDigits(low + (value - oldLow) * scale, 14);
}

bool isWithin(double tolerance, Vec2 place, Vec2 from, Vec2 to) {
    const Vec2 side = to - from;
    const double share =
        from == to ? 0 : std::clamp(dot(place - from, side) / dot(side, side), 0.0, 1.0);
    const Vec2 gap = place - (from + side * share);
    return dot(gap, gap) <= tolerance * tolerance;
}

} // namespace

Piece drawnPiece(PieceKind kind, const Rect& box, bool rises, const Setup& setup) {
    const Vec2 foot = {rises ? box.left : box.right, box.bottom};
    const Vec2 peak = {rises ? box.right : box.left, box.top};
    switch (about(kind).form) {
    case PieceForm::Box: break;
    case PieceForm::Polygon: return Piece::through(kind, {foot, {peak.x, foot.y}, peak});
    case PieceForm::Line: return Piece::through(kind, {foot, peak});
    case PieceForm::BoxWithSpeed:
        return {kind, box, {.speed = roundToDigits(springPerJump * setup.get("jump_speed"), 3)}};
    case PieceForm::BoxWithPath:
        return {
            kind, box, {.points = {{}, {pathTiles * setup.tileSize, 0}}, .seconds = pathSeconds}};
    }
    return {kind, box};
}

Piece fittedInto(const Piece& piece, const Rect& rect) {
    if (!about(piece.kind).hasCorners())
        return {piece.kind, rect, piece.detail()};
    const Rect& old = piece.rect;
    std::vector<Vec2> corners = piece.detail().points;
    for (Vec2& corner : corners)
        corner = {stretched(corner.x, old.left, old.width(), rect.left, rect.width()),
                  stretched(corner.y, old.bottom, old.height(), rect.bottom, rect.height())};
    return Piece::through(piece.kind, std::move(corners));
}

Piece withPoints(const Piece& piece, std::vector<Vec2> points) {
    if (about(piece.kind).hasCorners())
        return Piece::through(piece.kind, std::move(points));
    Piece::Detail detail = piece.detail();
    if (points.size() != detail.points.size())
        detail.times.clear();
    detail.points = std::move(points);
    return {piece.kind, piece.rect, std::move(detail)};
}

Vec2 originOfPoints(const Piece& piece) {
    return about(piece.kind).hasCorners() ? Vec2{} : piece.rect.centre();
}

std::optional<std::size_t> sideAt(const Piece& piece, Vec2 place, double tolerance) {
    const std::vector<Vec2>& points = piece.detail().points;
    const bool closed = about(piece.kind).form == PieceForm::Polygon;
    for (std::size_t first = 0; first + (closed ? 0 : 1) < points.size(); ++first)
        if (isWithin(tolerance, place - originOfPoints(piece), points[first],
                     points[(first + 1) % points.size()]))
            return first;
    return std::nullopt;
}

bool isAt(const Piece& piece, Vec2 place, double tolerance, double time) {
    if (about(piece.kind).form == PieceForm::BoxWithPath &&
        Platform(piece).at(time).grown(tolerance).contains(place))
        return true;
    if (!piece.rect.grown(tolerance).contains(place))
        return false;
    return !about(piece.kind).hasCorners() || piece.encloses(place) ||
           sideAt(piece, place, tolerance);
}

} // namespace hangtime
