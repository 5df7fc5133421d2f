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

/// Things of one sort, each found through a block that holds it and gives its index.
template <class Item>
struct Shelf {
    BroadPhase blocks;
    std::vector<Item> items;

    const Item& operator[](const Block* block) const { return items[block->index]; }
};

/// What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it.
struct Features {
    Shelf<Slope> slopes;
    Shelf<Platform> platforms;
    Shelf<Zone> zones;
    BroadPhase ladders;
    std::vector<Piece> polygons;
    /// More than arithmetic on a slope or platform can be out by, this far from the origin.
    double rounding = 0;
};

} // namespace hangtime
