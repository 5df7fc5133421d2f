#pragma once

#include "broad_phase.h"
#include "platform.h"

namespace hangtime {

/// A side of a polygon or line that is neither level nor upright.
struct Slope {
    Vec2 foot;   ///< the lower end
    Vec2 normal; ///< of length 1, and upward
    /// False where a one-way line climbs on from the upper end, which is then no place to stand.
    bool hasPeak = true;

    /// How far a point lies above its line, along the normal.
    double heightOf(Vec2 point) const { return dot(normal, point - foot); }
};

/// A hazard or a spring.
struct Zone {
    PieceKind kind = PieceKind::Hazard;
    double speed = 0;
    /// It is set into a solid, which may keep the body from overlapping it, so contact is enough.
    bool isSunk = false;
};

/// What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it.
/// A slope, platform or zone is found through a block that holds it and gives its index.
struct Features {
    BroadPhase slopeBounds;
    BroadPhase platformPaths;
    BroadPhase zoneBounds;
    BroadPhase ladders;
    std::vector<Slope> slopes;
    std::vector<Platform> platforms;
    std::vector<Zone> zones;
    /// More than arithmetic on a slope or platform can be out by, this far from the origin.
    double rounding = 0;
    std::vector<Piece> polygons = {}; // C++ only

    const Slope& slopeOf(const Block& block) const { return slopes[block.index]; }
    const Platform& platformOf(const Block& block) const { return platforms[block.index]; }
};

} // namespace hangtime
