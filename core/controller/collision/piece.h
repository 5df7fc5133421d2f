#pragma once

#include "../geometry.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace hangtime {

/// What a piece of a level does.
enum class PieceKind : std::uint8_t {
    Solid,
    OneWay,
    Polygon,
    OneWayLine,
    Hazard,
    Ladder,
    Spring,
    MovingPlatform,
    Goal,
};

/// What a piece may have beside a rectangle.
struct PieceDetail {
    /// The corners of a polygon or line, or a platform's path as offsets from `rect`.
    std::vector<Vec2> points;
    double speed = 0;    ///< upward, of a body that a spring launches
    double seconds = 0;  ///< for a platform to go along its path and back
    bool oneWay = false; ///< a platform stops a body only from above
    /// When a platform is at each point, from 0, stretched so that the last is `seconds`. It then
    /// starts again from the first. With none, it goes there and back at an even speed.
    std::vector<double> times;

    bool operator==(const PieceDetail&) const = default;
};

/// One thing in a level. Most are a rectangle and no more, so the rest is kept aside.
class Piece {
public:
    using Detail = PieceDetail;

    Piece(PieceKind ofKind, const Rect& place, Detail more = {});

    /// A polygon or a one-way line, with the rectangle that holds its corners.
    static Piece through(PieceKind ofKind, std::vector<Vec2> corners);
    static Piece spring(const Rect& rect, double speed);
    static Piece movingPlatform(const Rect& rect, std::vector<Vec2> path, double seconds,
                                bool oneWay = false);

    const Detail& detail() const;
    /// All that it ever covers.
    Rect bounds() const;
    /// True if it is a polygon with the point inside.
    bool encloses(Vec2 point) const;

    bool operator==(const Piece& other) const {
        return kind == other.kind && rect == other.rect && detail() == other.detail();
    }

    Rect rect;
    PieceKind kind;

private:
    std::shared_ptr<const Detail> more_;
};

} // namespace hangtime
