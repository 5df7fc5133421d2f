#pragma once

#include "geometry.h"
#include "world.h"

#include <algorithm>
#include <optional>

namespace hangtime {

/// An upright box, placed by the middle of its feet.
struct Body {
    double halfWidth = 0;
    double height = 0;
    /// Overlaps this shallow count as touching, so that rounding at a seam never snags.
    double skin = 0;

    static constexpr Body ofSize(double width, double height) {
        return {width / 2, height, std::min(width, height) * 1e-9};
    }

    constexpr Rect at(Vec2 feet) const {
        return {feet.x - halfWidth, feet.y, feet.x + halfWidth, feet.y + height};
    }
    /// All that the body can touch on its way from `feet` to `feet + delta`.
    constexpr Rect swept(Vec2 feet, Vec2 delta) const {
        const Vec2 end = feet + delta;
        return {std::min(feet.x, end.x) - (halfWidth + skin), std::min(feet.y, end.y) - skin,
                std::max(feet.x, end.x) + (halfWidth + skin),
                std::max(feet.y, end.y) + (height + skin)};
    }

    // Every test compares the feet with a block grown by the body, in the same expressions that
    // place the body after a hit. A body that was stopped by a block is then never inside it.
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
};

/// Moves sideways as far as the blocks allow. True if a wall cut the move short.
inline bool sweepAcross(Blocks blocks, const Body& body, Vec2& feet, double distance) {
    const double wanted = feet.x + distance;
    double x = wanted;
    for (const Block* block : blocks) {
        if (!body.sharesRow(*block, feet.y) || block->oneWay)
            continue;
        if (body.isLeftOf(*block, feet.x))
            x = std::min(x, std::max(block->left - body.halfWidth, feet.x));
        else if (body.isRightOf(*block, feet.x))
            x = std::max(x, std::min(block->right + body.halfWidth, feet.x));
    }
    feet.x = x;
    return x != wanted;
}

/// Moves up as far as the blocks allow. True if a ceiling cut the move short.
inline bool sweepUp(Blocks blocks, const Body& body, Vec2& feet, double distance) {
    const double wanted = feet.y + distance;
    double y = wanted;
    for (const Block* block : blocks)
        if (body.isBelow(*block, feet.y) && body.sharesColumn(*block, feet.x) && !block->oneWay)
            y = std::min(y, std::max(block->bottom - body.height, feet.y));
    feet.y = y;
    return y != wanted;
}

/// Moves down as far as the blocks allow. True if the body ends on a floor.
inline bool sweepDown(Blocks blocks, const Body& body, Vec2& feet, double distance) {
    double y = feet.y - distance;
    bool landed = false;
    for (const Block* block : blocks) {
        if (y <= block->top + body.skin && body.isAbove(*block, feet.y) &&
            body.sharesColumn(*block, feet.x)) {
            y = block->top;
            landed = true;
        }
    }
    feet.y = y;
    return landed;
}

/// Moves sideways, then up or down, and stops at the first block on each leg.
inline Contacts slide(const World& world, const Body& body, Vec2& feet, Vec2 delta) {
    const Blocks blocks = world.near(body.swept(feet, delta));
    Contacts contacts;
    contacts.wall = sweepAcross(blocks, body, feet, delta.x);
    if (delta.y > 0)
        contacts.ceiling = sweepUp(blocks, body, feet, delta.y);
    else
        contacts.floor = sweepDown(blocks, body, feet, -delta.y);
    return contacts;
}

/// True if no solid overlaps the body anywhere in the rectangle of places from `from` to `to`.
bool isClear(const World& world, const Body& body, Vec2 from, Vec2 to);

inline bool fits(const World& world, const Body& body, Vec2 feet) {
    return isClear(world, body, feet, feet);
}

bool isSupported(const World& world, const Body& body, Vec2 feet);

struct Wall {
    double contactX = 0; ///< where the feet are when the body touches it
    double top = 0;      ///< the first free height, going up its face through any seams
    double clearX = 0;   ///< where the feet are once the body has passed its top block
};

/// The nearest wall within `reach` of the body's side. `direction` is -1 or +1.
/// The search for its top gives up above `highest`.
std::optional<Wall> findWall(const World& world, const Body& body, Vec2 feet, int direction,
                             double reach, double highest);

/// The highest edge between heights `low` and `high` on the wall that the body's side is against.
std::optional<double> findLedge(const World& world, const Body& body, double x, int direction,
                                double low, double high);

} // namespace hangtime
