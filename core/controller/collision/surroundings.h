#pragma once

#include "../footing.h"
#include "cast.h"
#include "collision.h"

namespace hangtime {

/// A world as one body meets it at one time. All but `isClear` need it to have features.
struct Surroundings {
    const World& world;
    const Body& body;
    double time = 0; ///< s
    bool hasPlatforms = true;
    double passesOneWayAbove = 1e300; ///< a height: a body on a ladder goes through those above it

    const Features& features() const { return *world.features(); }
    /// Overlaps this shallow count as touching.
    double tolerance() const { return body.skin + features().rounding; }
    bool passes(const Block& block, double top) const {
        return block.oneWay && top > passesOneWayAbove;
    }

    Cast cast(Vec2 feet, Vec2 motion) const;
    /// True if the body crosses no solid's outline anywhere in the rectangle of these places.
    bool isClear(Vec2 from, Vec2 to) const;
    bool hasSlopeIn(const Rect& box) const;
    bool hasPlatformIn(const Rect& box) const;

    /// Moves the feet, and slides them along what they meet.
    Contacts slide(Vec2& feet, Vec2 delta, bool grounded, const Footing& footing) const;
};

} // namespace hangtime
