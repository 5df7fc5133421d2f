#pragma once

#include "collision/collision.h"
#include "ticks.h"

#include <algorithm>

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

    static Clamber onto(Vec2 from, Vec2 edge, double endX) {
        return {from, edge, endX, {endX, edge.y}};
    }

    bool drops() const { return to.y != edge.y; }

    /// Shares a fixed duration between the legs.
    void setDuration(Tick ticks) {
        crossTicks = static_cast<int>(std::max<Tick>(ticks / 3, 1));
        dropTicks = drops() ? static_cast<int>(ticks / 4) : 0;
        riseTicks = static_cast<int>(std::max<Tick>(ticks - crossTicks - dropTicks, 0));
    }

    bool hasRoom(const World& world, const Body& body) const {
        const Vec2 over = {overX, edge.y};
        return isClear(world, body, from, edge) && isClear(world, body, edge, over) &&
               (!drops() || isClear(world, body, over, to));
    }

    int duration() const { return riseTicks + crossTicks + dropTicks; }
    bool finished() const { return elapsed >= duration(); }

    /// The feet after one more tick.
    Vec2 advance();

    bool operator==(const Clamber&) const = default;
};

} // namespace hangtime
