#include "piece_faults.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace hangtime {
namespace {

constexpr double shortestTrip = 0.001; // s
constexpr double shortestStretch = 1e-9;

struct Side {
    Vec2 from;
    Vec2 to;
    std::size_t place = 0;  ///< going round the outline
    std::size_t corner = 0; ///< where it starts, as the user counts

    double left() const { return std::min(from.x, to.x); }
    double right() const { return std::max(from.x, to.x); }
    double bottom() const { return std::min(from.y, to.y); }
    double top() const { return std::max(from.y, to.y); }

    /// +1 for a point to its left, -1 to its right, and 0 in line with it.
    int handOf(Vec2 point) const {
        const double turn =
            (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        return (turn > 0 ? 1 : 0) - (turn < 0 ? 1 : 0);
    }
    bool meets(const Side& other) const {
        return left() <= other.right() && other.left() <= right() && bottom() <= other.top() &&
               other.bottom() <= top() && handOf(other.from) * handOf(other.to) <= 0 &&
               other.handOf(from) * other.handOf(to) <= 0;
    }
    bool isRetracedBy(const Side& next) const {
        return handOf(next.to) == 0 && dot(to - from, next.to - next.from) < 0;
    }
};

/// A corner that repeats the last makes no side: editors often close an outline that way.
std::vector<Side> sidesOf(std::span<const Vec2> corners) {
    std::vector<Side> sides;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2 next = corners[(corner + 1) % corners.size()];
        if (next != corners[corner])
            sides.push_back({corners[corner], next, sides.size(), corner});
    }
    return sides;
}

std::string crossingFault(std::vector<Side> sides) {
    std::sort(sides.begin(), sides.end(),
              [](const Side& a, const Side& b) { return a.left() < b.left(); });
    for (auto side = sides.begin(); side != sides.end(); ++side) {
        for (auto other = side + 1; other != sides.end() && other->left() <= side->right();
             ++other) {
            const std::size_t apart =
                std::max(side->place, other->place) - std::min(side->place, other->place);
            const bool neighbours = apart == 1 || apart == sides.size() - 1;
            if (!neighbours && side->meets(*other))
                return "the polygon crosses or touches itself, on the sides that start at "
                       "corners " +
                       std::to_string(std::min(side->corner, other->corner)) + " and " +
                       std::to_string(std::max(side->corner, other->corner));
        }
    }
    return {};
}

std::string polygonFault(std::span<const Vec2> corners) {
    const std::vector<Side> sides = sidesOf(corners);
    if (sides.size() < 3)
        return "a polygon needs at least 3 different corners";
    if (std::all_of(corners.begin(), corners.end(),
                    [&](Vec2 corner) { return sides[0].handOf(corner) == 0; }))
        return "the polygon has no area: its corners are in one line";
    for (const Side& side : sides) {
        const Side& next = sides[(side.place + 1) % sides.size()];
        if (side.isRetracedBy(next))
            return "the polygon doubles back on itself at corner " + std::to_string(next.corner);
    }
    return crossingFault(sides);
}

/// False for what is not a number, too.
bool isInRange(double coordinate) {
    return std::abs(coordinate) <= farthestCoordinate;
}

bool isInRange(const Rect& rect) {
    return isInRange(rect.left) && isInRange(rect.bottom) && isInRange(rect.right) &&
           isInRange(rect.top);
}

bool timesFitPath(const Piece::Detail& detail) {
    const std::vector<double>& times = detail.times;
    const auto isOutOfOrder = [](double time, double next) {
        return !isInRange(next) || next - time < shortestStretch;
    };
    return times.size() == detail.points.size() && times.front() == 0 &&
           std::adjacent_find(times.begin(), times.end(), isOutOfOrder) == times.end();
}

} // namespace

std::string faultOf(const Piece& piece) {
    const Piece::Detail& detail = piece.detail();
    if (detail.points.size() > mostCorners)
        return "more than the limit of " + std::to_string(mostCorners) + " points";
    if (!isInRange(piece.rect) || !isInRange(piece.bounds()) ||
        !std::all_of(detail.points.begin(), detail.points.end(),
                     [](Vec2 point) { return isInRange(point.x) && isInRange(point.y); }))
        return "a level ends at 1e9 from its origin";
    if (piece.kind == PieceKind::Polygon)
        return polygonFault(detail.points);
    if (piece.kind == PieceKind::OneWayLine)
        return detail.points.size() >= 2 && piece.rect.width() > 0
                   ? ""
                   : "a line needs at least 2 corners that are not above each other";
    if (piece.rect.width() <= 0 || piece.rect.height() <= 0)
        return "the width and height must be above 0";
    if (piece.kind == PieceKind::Spring && (detail.speed <= 0 || !isInRange(detail.speed)))
        return "the speed must be above 0, and at most 1e9";
    if (piece.kind == PieceKind::MovingPlatform && detail.points.size() < 2)
        return "a path needs at least 2 points";
    if (piece.kind == PieceKind::MovingPlatform &&
        (detail.seconds < shortestTrip || !isInRange(detail.seconds)))
        return "the seconds must be from 0.001 to 1e9";
    if (!detail.times.empty() && !timesFitPath(detail))
        return "the times must rise from 0, with one for each point of the path";
    return {};
}

} // namespace hangtime
