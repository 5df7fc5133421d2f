#include "collision.h"

#include "mover.h"
#include "surroundings.h"

#include <algorithm>

namespace hangtime {

bool isClear(const World& world, const Body& body, Vec2 from, Vec2 to, double time) {
    if (world.features() != nullptr) {
        const Surroundings here = {world, body, time};
        const Rect box = body.at(from).united(body.at(to));
        if (here.hasSlopeIn(box) || here.hasPlatformIn(box))
            return false;
    }
    const Rect places = {std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                         std::max(from.y, to.y)};
    const Blocks blocks = world.around(body.swept(from, to - from));
    return std::all_of(blocks.begin(), blocks.end(), [&](const Block* block) {
        return block->oneWay || body.isLeftOf(*block, places.right) ||
               body.isRightOf(*block, places.left) || body.isBelow(*block, places.top) ||
               body.isAbove(*block, places.bottom);
    });
}

bool fits(const World& world, const Body& body, Vec2 feet, double time) {
    const auto holdsBody = [&](const Piece& polygon) {
        return polygon.encloses(body.at(feet).centre());
    };
    const auto* features = world.features();
    return isClear(world, body, feet, feet, time) &&
           (features == nullptr ||
            std::none_of(features->polygons.begin(), features->polygons.end(), holdsBody));
}

bool isSupported(const World& world, const Body& body, Vec2 feet) {
    return Mover(world, body, feet).hasFloor(feet);
}

} // namespace hangtime
