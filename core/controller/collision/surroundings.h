#pragma once

#include "cast.h"
#include "footing.h"

namespace hangtime {

/// A world that has features, as one body meets it at one time.
struct Surroundings {
    const World& world;
    const Body& body;
    double time = 0; ///< s
    bool hasPlatforms = true;
    double passesOneWayAbove = 1e300; ///< a height: a body on a ladder goes through those above it

    const Features& features() const { return *world.features(); }
    /// Overlaps this shallow count as touching.
    double tolerance() const { return body.skin + features().rounding; }

    Cast cast(Vec2 feet, Vec2 motion) const;
    bool hasSlopeIn(const Rect& box) const;
    bool hasPlatformIn(const Rect& box) const;

    /// Moves the feet, and slides them along what they meet.
    Contacts slide(Vec2& feet, Vec2 delta, bool grounded, const Footing& footing) const;
};

} // namespace hangtime
