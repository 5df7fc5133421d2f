#pragma once

#include "../footing.h"
#include "collision.h"

namespace hangtime {

/// Copied whole from a call, the flags would stay out of registers on the usual path too.
constexpr Contacts keptInRegisters(const Contacts& met) {
    const Vec2 normal = {met.slantNormal.x, met.slantNormal.y};
    return {met.onWall, met.onFloor, met.onCeiling, met.onSlant, normal};
}

/// All that the side-view movement rules know of the world. They ask it these questions and never
/// see a shape, so an engine's own collision can stand in for it.
///
/// Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call that
/// moves the body changes the feet that it is given.
class Mover {
public:
    explicit Mover(const World& world) : world_(world) {}

    /// Comes first in each tick. The calls that follow are about this body.
    void begin(const Body& body, const Footing& footing) {
        body_ = &body;
        footing_ = &footing;
        time_ = 0;
    }

    /// Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a
    /// slope or a platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to
    /// the ground.
    HANGTIME_ALWAYS_INLINE Contacts slide(Vec2& feet, Vec2 delta, bool grounded) const {
        if (hasFeatures()) [[unlikely]]
            return keptInRegisters(slideAmongFeatures(feet, delta, grounded));
        return hangtime::slide(world_, *body_, feet, delta);
    }

    /// Moves by `delta` from `start` again, after that was blocked, shifted by the least that
    /// clears the corner. `delta` is straight up, down or sideways. A tie goes the way of `lean`.
    /// False, and no change, if `farthest` is too little.
    bool roundCorner(Vec2& feet, Vec2 start, Vec2 delta, double farthest, int lean) const;

    /// Moves down just through the top of a one-way platform. False if the body stands on a solid.
    bool dropThrough(Vec2& feet) const;

    /// Moves straight to a place on a path that was clear. False, and no change, if a platform has
    /// since come into the way.
    bool place(Vec2& feet, Vec2 to) const {
        if (hasFeatures() && !isClearOfPlatforms(feet, to))
            return false;
        feet = to;
        return true;
    }

    /// Crouches or stands up. False, and no change, if there is no room.
    bool resize(Vec2 feet, const Body& body);

    /// True if no solid overlaps the body anywhere in the rectangle of places between these two.
    bool isClear(Vec2 from, Vec2 to) const;

    /// True if a body that was here would stand.
    bool hasFloor(Vec2 feet) const;

    /// The nearest wall within `reach` of the body's side. The search for its top gives up above
    /// `highest`.
    Wall findWall(Vec2 feet, int direction, double reach, double highest) const;

    /// How far a wall's level top runs back from its face. The search gives up beyond `thickest`.
    double thicknessOf(const Wall& wall, int direction, double thickest) const;

    /// The wall that the body's side is against, with its highest edge between two heights.
    Wall findLedge(Vec2 feet, int direction, double low, double high) const;

    /// False if there are only rectangles that stand still. Then the questions below are not asked.
    bool hasFeatures() const { return world_.features() != nullptr; }

    /// Takes the platforms from one time to another, in seconds. They carry and push the body.
    Ride ride(Vec2& feet, double before, double now, bool grounded);

    /// The ladders that the body overlaps or stands on, as one.
    Ladder findLadder(Vec2 feet) const;

    /// Moves on a ladder, through one-way platforms and no higher than its top. True if the body
    /// ends on a floor.
    bool climb(Vec2& feet, const Ladder& ladder, Vec2 delta) const;

    /// What the body overlaps at `feet`, or has gone right through since it was at `start`.
    Touch touchedBetween(Vec2 start, Vec2 feet) const;

private:
    static constexpr Body noBody = {};

    const Features& features() const { return *world_.features(); }
    const Block* blockOnEdge(double x, int direction, double y) const;
    Contacts slideAmongFeatures(Vec2& feet, Vec2 delta, bool grounded) const;
    void shove(Vec2& feet, Vec2 delta, bool grounded) const;
    bool isClearOfPlatforms(Vec2 from, Vec2 to) const;

    const World& world_;
    const Body* body_ = &noBody;
    const Footing* footing_ = &usualFooting;
    double time_ = 0; ///< s
};

} // namespace hangtime
