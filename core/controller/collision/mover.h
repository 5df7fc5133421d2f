#pragma once

#include "collision.h"
#include "footing.h"

namespace hangtime {

struct Wall {
    bool found = false;
    double contactX = 0; ///< where the feet are when the body touches it
    double top = 0;      ///< the first free height, going up its face through any seams
};

/// What moving platforms did to the body in one tick.
struct Ride {
    Vec2 carried; ///< how far the one that it stood on went
    bool pushed = false;
    bool crushed = false;
};

struct Ladder {
    bool found = false;
    double bottom = 0;
    double top = 0;
};

struct Touch {
    bool hazard = false;
    double springSpeed = 0; ///< 0 for no spring
};

/// All that the side-view movement rules know of the world. They ask it these questions and never
/// see a shape, so an engine's own collision can stand in for it.
///
/// It moves one body for one tick. Places are those of the feet, and a direction is -1 or +1.
class Mover {
public:
    Mover(const World& world, const Body& body, Vec2& feet, const Footing& footing = usualFooting)
        : world_(world), body_(&body), feet_(feet), footing_(footing) {}

    /// Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a
    /// slope or a platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to
    /// the ground.
    HANGTIME_ALWAYS_INLINE Contacts slide(Vec2 delta, bool grounded = false) {
        if (hasFeatures()) [[unlikely]] {
            // Copied whole, it would keep the flags out of registers on the usual path too.
            const Contacts met = slideAmongFeatures(delta, grounded);
            const Vec2 normal = {met.slantNormal.x, met.slantNormal.y};
            return {met.wall, met.floor, met.ceiling, met.slant, normal};
        }
        return hangtime::slide(world_, *body_, feet_, delta);
    }

    /// What is left of a velocity after a slide that met a slant.
    Vec2 deflected(Vec2 velocity, Vec2 slantNormal) const;

    /// Repeats a blocked move, which is straight up or straight sideways, shifted by the least
    /// that clears the corner. A tie goes the way of `lean`. False if `farthest` is too little.
    bool roundCorner(Vec2 start, Vec2 delta, double farthest, int lean);

    /// Leaves a one-way platform downward. False if the body stands on a solid.
    bool dropThrough();

    /// Goes straight to a place on a path that was clear. False, and no change, if a platform has
    /// since moved into the way.
    bool place(Vec2 feet) {
        if (hasFeatures() && !isClearOfPlatforms(feet_, feet))
            return false;
        feet_ = feet;
        return true;
    }

    /// Crouches or stands up. False, and no change, if there is no room.
    bool resize(const Body& body);

    /// True if no solid overlaps the body anywhere in the rectangle of places between these two.
    bool isClear(Vec2 from, Vec2 to) const {
        return hangtime::isClear(world_, *body_, from, to, time_);
    }

    bool hasFloor(Vec2 feet) const;

    /// The nearest wall within `reach` of the body's side. The search for its top gives up above
    /// `highest`.
    Wall findWall(int direction, double reach, double highest) const;

    /// How far a wall's level top runs back from its face. The search gives up beyond `thickest`.
    double thicknessOf(const Wall& wall, int direction, double thickest) const;

    /// The wall that the body's side is against, with its highest edge between two heights.
    Wall findLedge(int direction, double low, double high) const;

    /// False if there are only rectangles. Then the questions below must not be asked.
    bool hasFeatures() const { return world_.features() != nullptr; }

    /// Takes the platforms from one time to another, in seconds. They carry and push the body.
    Ride ride(double before, double now, bool grounded);

    /// The ladders that the body overlaps or stands on, as one.
    Ladder findLadder() const;

    /// Moves on a ladder, through one-way platforms and no higher than its top. True if the body
    /// ends on a floor.
    bool climb(const Ladder& ladder, Vec2 delta);

    /// What the body overlaps now, or has gone right through since it was at `start`.
    Touch touchedSince(Vec2 start) const;

private:
    Contacts slideAmongFeatures(Vec2 delta, bool grounded);
    void shove(Vec2 delta, bool grounded);
    bool isClearOfPlatforms(Vec2 from, Vec2 to) const;
    const Block* blockOnEdge(double x, int direction, double y) const;

    const World& world_;
    const Body* body_;
    Vec2& feet_;
    const Footing& footing_;
    double time_ = 0; ///< s
};

} // namespace hangtime
