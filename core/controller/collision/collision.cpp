#include "collision.h"

#include <cmath>

namespace hangtime {
namespace {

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
        const double gap = (body.contactX(*block, direction) - feet.x) * direction;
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

    const double x = body.contactX(*nearest, direction);
    while (nearest->top <= highest) {
        const Block* above = blockOnEdge(world, body, x, direction, nearest->top);
        if (above == nullptr)
            break;
        nearest = above;
    }
    return Wall{x, nearest->top};
}

bool touchesWall(const World& world, const Body& body, Vec2 feet, int direction) {
    return findWall(world, body, feet, direction, 0, feet.y).has_value();
}

double wallThickness(const World& world, const Body& body, const Wall& wall, int direction,
                     double thickest) {
    const Body point = {0, 0, body.skin};
    const double face = wall.contactX + direction * body.halfWidth;
    const auto behindFace = [&](const Block& block, int side) {
        return (point.contactX(block, side) - face) * direction;
    };
    double thickness = 0;
    for (double before = -1; before < thickness && thickness <= thickest;) {
        before = thickness;
        const Vec2 end = {face + direction * before, wall.top};
        for (const Block* block : world.near(point.swept(end, {})))
            if (std::abs(block->top - wall.top) <= body.skin && !block->oneWay &&
                behindFace(*block, direction) <= before + body.skin)
                thickness = std::max(thickness, behindFace(*block, -direction));
    }
    return thickness;
}

std::optional<double> findLedge(const World& world, const Body& body, double x, int direction,
                                double low, double high) {
    std::optional<double> ledge;
    for (const Block* block : world.near(body.swept({x, low}, {0, high - low}))) {
        if (block->top >= ledge.value_or(low) && block->top <= high && !block->oneWay &&
            std::abs(body.contactX(*block, direction) - x) <= body.skin &&
            blockOnEdge(world, body, x, direction, block->top) == nullptr)
            ledge = block->top;
    }
    return ledge;
}

} // namespace hangtime
