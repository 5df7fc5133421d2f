#pragma once

#include "collision/mover.h"
#include "ticks.h"

namespace hangtime {

/// A scripted move onto or over a wall: a curve up to its edge, straight across its top, and
/// perhaps a curve down. It stays inside the three boxes that `hasRoom` tests, so it cannot clip.
struct Clamber {
    Vec2 from;
    Vec2 edge;        ///< the feet, level with the top and with the body against the face
    double overX = 0; ///< where the crossing ends
    Vec2 to;
    int riseTicks = 0;
    int crossTicks = 1;
    int dropTicks = 0;
    int elapsed = 0;

    static Clamber onto(Vec2 feet, Vec2 top, double endX) {
        return {feet, top, endX, {endX, top.y}};
    }

    bool drops() const { return to.y != edge.y; }

    /// Shares a fixed duration between the legs.
    void setDuration(Tick ticks);
    bool hasRoom(const Mover& mover) const;

    int duration() const { return riseTicks + crossTicks + dropTicks; }
    bool finished() const { return elapsed >= duration(); }

    /// The feet after one more tick.
    Vec2 advance();

    bool operator==(const Clamber&) const = default;
};

} // namespace hangtime
