#include "collision.h"

#include <cmath>

namespace hangtime {
namespace {

/// Where the feet are when a body that moves in `direction` touches the block.
double contactX(const Block& block, const Body& body, int direction) {
    return direction > 0 ? block.left - body.halfWidth : block.right + body.halfWidth;
}

/// A solid that stands on the edge at height `y` beside the body, and so makes it no edge.
const Block* blockOnEdge(const World& world, const Body& body, double x, int direction, double y) {
    for (const Block* block : world.near(body.swept({x, y}, {}))) {
        const bool reachesFace = direction > 0 ? x >= block->left - body.halfWidth - body.skin &&
                                                     block->right > x + body.halfWidth + body.skin
                                               : x <= block->right + body.halfWidth + body.skin &&
                                                     block->left < x - body.halfWidth - body.skin;
        if (reachesFace && !block->oneWay && block->bottom <= y + body.skin &&
            !body.isAbove(*block, y))
            return block;
    }
    return nullptr;
}

} // namespace

bool isClear(const World& world, const Body& body, Vec2 from, Vec2 to) {
    const Rect places = {std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                         std::max(from.y, to.y)};
    const Blocks blocks = world.near(body.swept(from, to - from));
    return std::all_of(blocks.begin(), blocks.end(), [&](const Block* block) {
        return block->oneWay || body.isLeftOf(*block, places.right) ||
               body.isRightOf(*block, places.left) || body.isBelow(*block, places.top) ||
               body.isAbove(*block, places.bottom);
    });
}

bool isSupported(const World& world, const Body& body, Vec2 feet) {
    return sweepDown(world.near(body.swept(feet, {})), body, feet, 0);
}

std::optional<Wall> findWall(const World& world, const Body& body, Vec2 feet, int direction,
                             double reach, double highest) {
    const Block* nearest = nullptr;
    double nearestGap = reach;
    for (const Block* block : world.near(body.swept(feet, {direction * reach, 0}))) {
        if (!body.sharesRow(*block, feet.y) || block->oneWay)
            continue;
        const double gap = (contactX(*block, body, direction) - feet.x) * direction;
        if (gap < -body.skin || gap > nearestGap + body.skin)
            continue;
        const bool sameFace = nearest != nullptr && gap >= nearestGap - body.skin;
        if (!sameFace || block->top < nearest->top) {
            nearest = block;
            nearestGap = gap;
        }
    }
    if (nearest == nullptr)
        return std::nullopt;

    const double x = contactX(*nearest, body, direction);
    while (nearest->top <= highest) {
        const Block* above = blockOnEdge(world, body, x, direction, nearest->top);
        if (above == nullptr)
            break;
        nearest = above;
    }
    return Wall{x, nearest->top, contactX(*nearest, body, -direction)};
}

std::optional<double> findLedge(const World& world, const Body& body, double x, int direction,
                                double low, double high) {
    std::optional<double> ledge;
    for (const Block* block : world.near(body.swept({x, low}, {0, high - low}))) {
        if (block->top >= ledge.value_or(low) && block->top <= high && !block->oneWay &&
            std::abs(contactX(*block, body, direction) - x) <= body.skin &&
            blockOnEdge(world, body, x, direction, block->top) == nullptr)
            ledge = block->top;
    }
    return ledge;
}

} // namespace hangtime
