#include "presets/import/map_pieces.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double lineThickness = 1; // px
constexpr double slicesPerTile = 4;
constexpr double mostSlices = 64;

/// A solid line is a thin solid under each of its sides, or astride one that is upright.
std::vector<Piece> thinSolids(const std::vector<Vec2>& corners) {
    std::vector<Piece> pieces;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Vec2 from = corners[i - 1];
        const Vec2 to = corners[i];
        const auto [left, right] = std::minmax(from.x, to.x);
        const auto [bottom, top] = std::minmax(from.y, to.y);
        const Vec2 down = {0, -lineThickness};
        if (from == to)
            continue;
        if (left == right)
            pieces.emplace_back(PieceKind::Solid, Rect{left - lineThickness / 2, bottom,
                                                       right + lineThickness / 2, top});
        else if (bottom == top)
            pieces.emplace_back(PieceKind::Solid, Rect{left, top - lineThickness, right, top});
        else
            pieces.push_back(
                Piece::through(PieceKind::Polygon, {from, to, to + down, from + down}));
    }
    return pieces;
}

/// A line for each stretch of a polygon's sides that face upward.
std::vector<Piece> upperSides(std::vector<Vec2> corners) {
    double twiceArea = 0; // above 0 if the corners run counter-clockwise
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners[(i + 1) % corners.size()];
        twiceArea += (corners[i].x - next.x) * (corners[i].y + next.y);
    }
    if (twiceArea > 0)
        std::ranges::reverse(corners);
    // Clockwise, upper sides run to the right, and no stretch passes through the leftmost corner.
    std::rotate(corners.begin(), std::ranges::min_element(corners, {}, &Vec2::x), corners.end());
    corners.push_back(corners.front());
    std::vector<Piece> lines;
    std::vector<Vec2> stretch;
    for (const Vec2 corner : corners) {
        if (!stretch.empty() && corner.x <= stretch.back().x) {
            if (stretch.size() > 1)
                lines.push_back(Piece::through(PieceKind::OneWayLine, stretch));
            stretch.clear();
        }
        stretch.push_back(corner);
    }
    return lines;
}

Rect thickened(Rect box) {
    box.right = std::max(box.right, box.left + lineThickness);
    box.top = std::max(box.top, box.bottom + lineThickness);
    return box;
}

/// Upright slices that cover the outline. One box round a slanted hazard would block safe ground.
std::vector<Piece> slices(const Outline& outline, PieceKind kind, double tileSize) {
    const Rect& all = outline.bounds;
    const int count = static_cast<int>(
        std::clamp(std::ceil(all.width() / tileSize * slicesPerTile), 1.0, mostSlices));
    const auto edge = [&](int index) {
        return std::lerp(all.left, all.right, 1.0 * index / count);
    };
    std::vector<Piece> pieces;
    for (int index = 0; index < count; ++index)
        if (const auto slice = sliceOf(outline.corners, outline.form == MapShape::Form::Polygon,
                                       edge(index), edge(index + 1)))
            pieces.emplace_back(kind, thickened(*slice));
    return pieces;
}

/// The polygon's bounds, shrunk toward their middle until none of its sides passes through them.
QRectF boxInside(const MapShape& polygon) {
    constexpr int steps = 100;
    std::vector<Vec2> corners;
    for (const QPointF corner : polygon.corners)
        corners.push_back({corner.x(), corner.y()});
    const Piece outline = Piece::through(PieceKind::Polygon, corners);
    const Vec2 middle = outline.rect.centre();
    for (int step = steps - 1; step > 0; --step) {
        const Vec2 half = Vec2{outline.rect.width(), outline.rect.height()} * (0.5 * step / steps);
        const Rect box = {middle.x - half.x, middle.y - half.y, middle.x + half.x,
                          middle.y + half.y};
        if (std::ranges::none_of(corners, [&](Vec2 corner) { return box.contains(corner); }) &&
            outline.encloses({box.left, box.bottom}) && outline.encloses({box.left, box.top}) &&
            outline.encloses({box.right, box.bottom}) && outline.encloses({box.right, box.top}))
            return {box.left, box.bottom, box.width(), box.height()};
    }
    return {};
}

} // namespace

QRectF largestBoxInside(const std::vector<MapShape>& shapes) {
    QRectF largest;
    for (const MapShape& shape : shapes) {
        const QRectF box = shape.form == MapShape::Form::Box       ? shape.bounds
                           : shape.form == MapShape::Form::Polygon ? boxInside(shape)
                                                                   : QRectF();
        if (box.width() * box.height() > largest.width() * largest.height())
            largest = box;
    }
    return largest.isEmpty() ? shapes.front().bounds : largest;
}

std::optional<Rect> sliceOf(const std::vector<Vec2>& corners, bool isClosed, double left,
                            double right) {
    std::optional<Rect> slice;
    for (std::size_t i = isClosed ? 0 : 1; i < corners.size(); ++i) {
        const Vec2 from = corners[(i + corners.size() - 1) % corners.size()];
        const Vec2 to = corners[i];
        if (std::max(from.x, to.x) < left || std::min(from.x, to.x) > right)
            continue;
        for (const Vec2 end : {from, to}) {
            const double x = std::clamp(end.x, left, right);
            const double y =
                x == end.x ? end.y : std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
            const Rect point = {x, y, x, y};
            slice = slice.value_or(point).united(point);
        }
    }
    return slice;
}

std::vector<Piece> piecesFor(const Outline& outline, PieceKind kind, double tileSize) {
    using Form = MapShape::Form;
    const std::vector<Vec2>& corners = outline.corners;
    const bool isSurface = kind == PieceKind::Solid || kind == PieceKind::OneWay;
    if (outline.form == Form::Point) {
        if (isSurface)
            return {};
        const Vec2 corner = outline.bounds.centre() - Vec2{tileSize, tileSize} * 0.5;
        return {{kind, Rect::fromSize(corner.x, corner.y, tileSize, tileSize)}};
    }
    if (corners.size() < 2)
        return {};
    if (!isSurface)
        return kind == PieceKind::Hazard ? slices(outline, kind, tileSize)
                                         : std::vector<Piece>{{kind, thickened(outline.bounds)}};
    const bool isClosed = outline.form == Form::Polygon || corners.front() == corners.back();
    if (kind == PieceKind::OneWay)
        return isClosed ? upperSides(corners)
                        : std::vector{Piece::through(PieceKind::OneWayLine, corners)};
    const Piece polygon = Piece::through(PieceKind::Polygon, corners);
    // An outline that crosses itself has no inside, but its sides still stop a body.
    if (isClosed && faultOf(polygon).empty())
        return {polygon};
    std::vector<Vec2> sides = corners;
    if (isClosed)
        sides.push_back(corners.front());
    return thinSolids(sides);
}

} // namespace hangtime
