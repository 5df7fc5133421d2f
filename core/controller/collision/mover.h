#pragma once

#include "collision.h"

namespace hangtime {

struct Wall {
    bool found = false;
    double contactX = 0; ///< where the feet are when the body touches it
    double top = 0;      ///< the first free height, going up its face through any seams
};

/// All that the side-view movement rules know of the world. They ask it these questions and never
/// see a shape, so an engine's own collision can stand in for it.
///
/// It moves one body for one tick. Places are those of the feet, and a direction is -1 or +1.
class Mover {
public:
    Mover(const World& world, const Body& body, Vec2& feet)
        : world_(world), body_(&body), feet_(feet) {}

    /// Moves sideways, then up or down, and stops at the first obstacle on each leg.
    HANGTIME_ALWAYS_INLINE Contacts slide(Vec2 delta) {
        return hangtime::slide(world_, *body_, feet_, delta);
    }

    /// Repeats a blocked move, which is straight up or straight sideways, shifted by the least
    /// that clears the corner. A tie goes the way of `lean`. False if `farthest` is too little.
    bool roundCorner(Vec2 start, Vec2 delta, double farthest, int lean);

    /// Leaves a one-way platform downward. False if the body stands on a solid.
    bool dropThrough();

    /// Goes straight to a place on a path that `isClear`.
    void place(Vec2 feet) { feet_ = feet; }

    /// Crouches or stands up. False, and no change, if there is no room.
    bool resize(const Body& body);

    /// True if no solid overlaps the body anywhere in the rectangle of places between these two.
    bool isClear(Vec2 from, Vec2 to) const { return hangtime::isClear(world_, *body_, from, to); }

    bool hasFloor(Vec2 feet) const { return isSupported(world_, *body_, feet); }

    /// The nearest wall within `reach` of the body's side. The search for its top gives up above
    /// `highest`.
    Wall findWall(int direction, double reach, double highest) const;

    /// How far a wall's level top runs back from its face. The search gives up beyond `thickest`.
    double thicknessOf(const Wall& wall, int direction, double thickest) const;

    /// The wall that the body's side is against, with its highest edge between two heights.
    Wall findLedge(int direction, double low, double high) const;

private:
    const Block* blockOnEdge(double x, int direction, double y) const;

    const World& world_;
    const Body* body_;
    Vec2& feet_;
};

} // namespace hangtime
