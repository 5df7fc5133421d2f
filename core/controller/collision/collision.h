#pragma once

#include "../geometry.h"
#include "world.h"

namespace hangtime {

/// An upright box, placed by the middle of its feet.
struct Body {
    double halfWidth = 0;
    double height = 0;
    /// Overlaps this shallow count as touching, so that rounding at a seam never snags.
    double skin = 0;

    static constexpr Body ofSize(double width, double height) {
        return {width / 2, height, smaller(width, height) * 1e-9};
    }

    constexpr Rect at(Vec2 feet) const {
        return {feet.x - halfWidth, feet.y, feet.x + halfWidth, feet.y + height};
    }
    /// All that the body can touch on its way from `feet` to `feet + delta`.
    constexpr Rect swept(Vec2 feet, Vec2 delta) const {
        const Vec2 end = feet + delta;
        return {smaller(feet.x, end.x) - (halfWidth + skin), smaller(feet.y, end.y) - skin,
                larger(feet.x, end.x) + (halfWidth + skin),
                larger(feet.y, end.y) + (height + skin)};
    }

    // Every test compares the feet with a block grown by the body, in the same expressions that
    // place the body after a hit. A body that was stopped by a block is then never inside it.
    /// Where the feet are when the body, moving in `direction`, touches the block.
    constexpr double contactX(const Rect& r, int direction) const {
        return direction > 0 ? r.left - halfWidth : r.right + halfWidth;
    }
    constexpr bool isLeftOf(const Rect& r, double x) const {
        return x <= r.left - halfWidth + skin;
    }
    constexpr bool isRightOf(const Rect& r, double x) const {
        return x >= r.right + halfWidth - skin;
    }
    constexpr bool isAbove(const Rect& r, double y) const { return y >= r.top - skin; }
    constexpr bool isBelow(const Rect& r, double y) const { return y <= r.bottom - height + skin; }
    constexpr bool sharesColumn(const Rect& r, double x) const {
        return !isLeftOf(r, x) && !isRightOf(r, x);
    }
    constexpr bool sharesRow(const Rect& r, double y) const {
        return !isAbove(r, y) && !isBelow(r, y);
    }
};

struct Contacts {
    bool wall = false;
    bool floor = false;
    bool ceiling = false;
    bool slant = false; ///< in the air, it met a slanted ceiling or a slope too steep to stand on
    Vec2 slantNormal = {};
};

// A sweep changes the position only on a hit. A `min` over every block gives the same answer, but
// makes each tick wait for the last one's look-up in the world, which costs a third more.

/// Moves sideways as far as the blocks allow. True if a wall cut the move short.
HANGTIME_ALWAYS_INLINE bool sweepAcross(Blocks blocks, const Body& body, Vec2& feet,
                                        double distance) {
    const int direction = distance > 0 ? 1 : -1;
    double x = feet.x + distance;
    bool stopped = false;
    for (const Block* block : blocks) {
        if (!body.sharesRow(*block, feet.y) || block->oneWay)
            continue;
        const double contact = body.contactX(*block, direction);
        if (direction > 0 ? x > contact && body.isLeftOf(*block, feet.x)
                          : x < contact && body.isRightOf(*block, feet.x)) {
            x = direction > 0 ? larger(contact, feet.x) : smaller(contact, feet.x);
            stopped = true;
        }
    }
    feet.x = x;
    return stopped;
}

/// Moves up as far as the blocks allow. True if a ceiling cut the move short.
HANGTIME_ALWAYS_INLINE bool sweepUp(Blocks blocks, const Body& body, Vec2& feet, double distance) {
    double y = feet.y + distance;
    bool stopped = false;
    for (const Block* block : blocks) {
        const double contact = block->bottom - body.height;
        if (body.isBelow(*block, feet.y) && y > contact && body.sharesColumn(*block, feet.x) &&
            !block->oneWay) {
            y = larger(contact, feet.y);
            stopped = true;
        }
    }
    feet.y = y;
    return stopped;
}

/// Moves down as far as the blocks allow. True if the body ends on a floor.
HANGTIME_ALWAYS_INLINE bool sweepDown(Blocks blocks, const Body& body, Vec2& feet,
                                      double distance) {
    double y = feet.y - distance;
    bool landed = false;
    for (const Block* block : blocks) {
        if (y <= block->top + body.skin && body.isAbove(*block, feet.y) &&
            body.sharesColumn(*block, feet.x)) {
            if (block->top == feet.y)
                return true;
            y = landed ? larger(y, block->top) : block->top;
            landed = true;
        }
    }
    feet.y = y;
    return landed;
}

/// Moves sideways, then up or down, and stops at the first block on each leg.
HANGTIME_ALWAYS_INLINE Contacts slide(const World& world, const Body& body, Vec2& feet,
                                      Vec2 delta) {
    const Blocks blocks = world.around(body.swept(feet, delta));
    const bool wall = delta.x != 0 && sweepAcross(blocks, body, feet, delta.x);
    if (delta.y > 0)
        return {.wall = wall, .ceiling = sweepUp(blocks, body, feet, delta.y)};
    return {.wall = wall, .floor = sweepDown(blocks, body, feet, -delta.y)};
}

/// True if the body crosses no solid's outline anywhere in the rectangle of places from `from` to
/// `to`, `time` seconds after tick 0.
bool isClear(const World& world, const Body& body, Vec2 from, Vec2 to, double time = 0);

/// True if the body is clear, and not deep inside a polygon either.
bool fits(const World& world, const Body& body, Vec2 feet, double time = 0);

bool isSupported(const World& world, const Body& body, Vec2 feet);

} // namespace hangtime
