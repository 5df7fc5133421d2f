#pragma once

#include "../body.h"
#include "world_features.h"

namespace hangtime {

/// Finds the first thing that a body meets on a straight move in any direction.
///
/// The feet are a point, and each obstacle is grown by the body. A grown rectangle is where two
/// slabs cross, one along each axis; a slope adds a third, along its normal. The point is inside
/// from the last time that it enters a slab to the first time that it leaves one.
///
/// Only a line that goes deeper than the tolerance is a hit, so that seams and rounding never snag.
/// A body that is hit still stops at the surface itself, so that it never creeps in.
class Cast {
public:
    Cast(const Body& body, Vec2 feet, Vec2 motion, double tolerance);

    void againstRect(const Rect& rect, bool oneWay);
    void againstSlope(const Block& bounds, const Slope& slope);

    /// All that the body can touch on the way.
    const Rect& area() const { return swept_; }
    bool hasHit() const { return hit_; }
    /// Of length 1, and out of what was hit. Of two things that are met together, the more level.
    Vec2 normal() const { return face_.normal; }
    /// Where the feet stop.
    Vec2 stop() const;
    Vec2 remainder() const { return motion_ * (1 - face_.share); }

private:
    /// Where the motion meets one side of an obstacle.
    struct Face {
        Vec2 normal;
        double share = 1; ///< of the motion, before the body touches it; below 0 if it is past it
        double place = 0; ///< on an axis, the coordinate of the feet there
    };
    struct Passage;

    Passage through(const Rect& rect) const;
    void consider(const Face& face);

    const Body& body_;
    Vec2 feet_;
    Vec2 motion_;
    double tolerance_;
    Rect swept_;
    Face face_;
    bool hit_ = false;
};

/// True if a slope reaches more than `depth` into a box. A depth below 0 asks whether it is near.
inline bool cuts(const Block& bounds, const Slope& slope, const Rect& box, double depth) {
    if (!bounds.overlaps(box.grown(-depth)))
        return false;
    const double lean = slope.normal.x;
    const Vec2 lowest = {lean > 0 ? box.left : box.right, box.bottom};
    const Vec2 highest = {lean > 0 ? box.right : box.left, box.top};
    return slope.heightOf(lowest) < -depth && slope.heightOf(highest) > depth;
}

} // namespace hangtime
