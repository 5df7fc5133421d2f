#include "collision.h"

#include "surroundings.h"

#include <algorithm>

namespace hangtime {

bool fits(const World& world, const Body& body, Vec2 feet, double time) {
    const auto holdsBody = [&](const Piece& polygon) {
        return polygon.encloses(body.at(feet).centre());
    };
    const auto* features = world.features();
    return Surroundings{world, body, time}.isClear(feet, feet) &&
           (features == nullptr ||
            std::none_of(features->polygons.begin(), features->polygons.end(), holdsBody));
}

} // namespace hangtime
