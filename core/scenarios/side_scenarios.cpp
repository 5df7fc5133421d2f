#include "core/scenarios/side_scenarios.h"

namespace hangtime {
namespace {

constexpr double endless = 1e18;

Level floorUpTo(double right) {
    return levelOf({{-endless, -1, right, 0}});
}

} // namespace

const Stage& flatGround() {
    static const Stage stage(floorUpTo(endless));
    return stage;
}

const Stage& cliffEdge() {
    static const Stage stage(floorUpTo(0));
    return stage;
}

const Stage& endlessWall() {
    static const Stage stage(levelOf({{-1, -endless, 0, endless}}));
    return stage;
}

} // namespace hangtime
