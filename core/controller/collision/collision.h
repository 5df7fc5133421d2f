#pragma once

#include "../body.h"
#include "../contacts.h"
#include "world.h"

namespace hangtime {

// C++ only: a sweep changes the position only on a hit. A `min` over every block gives the same
// answer, but makes each tick wait for the last one's look-up in the world, which costs a third
// more.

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
        const bool fromLeft = direction > 0 && x > contact && body.isLeftOf(*block, feet.x);
        const bool fromRight = direction < 0 && x < contact && body.isRightOf(*block, feet.x);
        if (fromLeft || fromRight) {
            x = fromLeft ? larger(contact, feet.x) : smaller(contact, feet.x);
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
    Contacts contacts;
    contacts.onWall = delta.x != 0 && sweepAcross(blocks, body, feet, delta.x);
    if (delta.y > 0)
        contacts.onCeiling = sweepUp(blocks, body, feet, delta.y);
    else
        contacts.onFloor = sweepDown(blocks, body, feet, -delta.y);
    return contacts;
}

/// True if the body overlaps no solid `time` seconds after tick 0, nor lies deep inside a polygon.
bool fits(const World& world, const Body& body, Vec2 feet, double time = 0);

} // namespace hangtime
