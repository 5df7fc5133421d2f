#include "cast.h"

#include <cmath>
#include <limits>

namespace hangtime {

/// The shares of the motion between which the feet are deep inside every slab so far.
struct Cast::Passage {
    double tolerance = 0;
    double enters = -std::numeric_limits<double>::infinity();
    double leaves = std::numeric_limits<double>::infinity();
    Face entry = {};

    /// A slab from `low` to `high` along `axis`, where the feet go from `from` by `change`.
    void cross(Vec2 axis, double from, double change, double low, double high) {
        if (change == 0) {
            if (from <= low + tolerance || from >= high - tolerance)
                leaves = -1;
            return;
        }
        const double perUnit = 1 / change;
        const double nearSide = change > 0 ? low : high;
        const double farSide = change > 0 ? high : low;
        const double touches = (nearSide - from) * perUnit;
        const double slack = tolerance * std::abs(perUnit);
        if (touches + slack > enters) {
            enters = touches + slack;
            entry = {axis * (change > 0 ? -1 : 1), touches, nearSide};
        }
        leaves = smaller(leaves, (farSide - from) * perUnit - slack);
    }

    /// A body that starts inside, as it may in a one-way platform, is let go.
    bool isHit() const { return enters >= 0 && enters < leaves && entry.share <= 1; }
};

Cast::Cast(const Body& body, Vec2 feet, Vec2 motion, double tolerance)
    : body_(body), feet_(feet), motion_(motion), tolerance_(tolerance),
      swept_(body.swept(feet, motion).grown(tolerance)) {}

inline Cast::Passage Cast::through(const Rect& rect) const {
    Passage passage = {tolerance_};
    passage.cross({0, 1}, feet_.y, motion_.y, rect.bottom - body_.height, rect.top);
    passage.cross({1, 0}, feet_.x, motion_.x, body_.contactX(rect, 1), body_.contactX(rect, -1));
    return passage;
}

void Cast::againstRect(const Rect& rect, bool oneWay) {
    if (!rect.overlaps(swept_))
        return;
    const Passage passage = through(rect);
    if (passage.isHit() && (!oneWay || passage.entry.normal.y > 0))
        consider(passage.entry);
}

void Cast::againstSlope(const Block& bounds, const Slope& slope) {
    Passage passage = through(bounds);
    const double corner = std::abs(slope.normal.x) * body_.halfWidth;
    const double head = slope.normal.y * body_.height;
    passage.cross(slope.normal, slope.heightOf(feet_), dot(slope.normal, motion_), -corner - head,
                  corner);
    const Vec2 outward = passage.entry.normal;
    const bool fromAbove = outward.y > 0 && (outward.x != 0 || slope.hasPeak);
    if (passage.isHit() && (!bounds.oneWay || fromAbove))
        consider(passage.entry);
}

inline void Cast::consider(const Face& face) {
    const double lead = (face_.share - face.share) * (std::abs(motion_.x) + std::abs(motion_.y));
    const bool together = std::abs(lead) <= tolerance_ / 4;
    if (!hit_ || (together ? face.normal.y > face_.normal.y : lead > 0))
        face_ = face;
    hit_ = true;
}

Vec2 Cast::stop() const {
    if (!hit_)
        return feet_ + motion_;
    const Vec2 reached = feet_ + motion_ * larger(face_.share, 0);
    if (face_.normal.x == 0)
        return {reached.x, face_.place};
    if (face_.normal.y == 0)
        return {face_.place, reached.y};
    if (face_.share >= 0)
        return reached;
    // Rounding left the feet just under the slope.
    return feet_ + face_.normal * (face_.share * dot(face_.normal, motion_));
}

} // namespace hangtime
