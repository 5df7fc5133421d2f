#include "collision.h"

#include <algorithm>

namespace hangtime {

bool isClear(const World& world, const Body& body, Vec2 from, Vec2 to) {
    const Rect places = {std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                         std::max(from.y, to.y)};
    const Blocks blocks = world.around(body.swept(from, to - from));
    return std::all_of(blocks.begin(), blocks.end(), [&](const Block* block) {
        return block->oneWay || body.isLeftOf(*block, places.right) ||
               body.isRightOf(*block, places.left) || body.isBelow(*block, places.top) ||
               body.isAbove(*block, places.bottom);
    });
}

bool isSupported(const World& world, const Body& body, Vec2 feet) {
    return sweepDown(world.around(body.swept(feet, {})), body, feet, 0);
}

} // namespace hangtime
