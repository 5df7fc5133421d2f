#include "clamber.h"

#include <algorithm>

namespace hangtime {
namespace {

/// A point on the parabola from `top` (share 0) down to `foot` (share 1).
Vec2 curve(Vec2 top, Vec2 foot, double share) {
    return {top.x + (foot.x - top.x) * share, top.y + (foot.y - top.y) * share * share};
}

} // namespace

void Clamber::setDuration(Tick ticks) {
    const auto total = static_cast<int>(ticks);
    crossTicks = std::max(total / 3, 1);
    dropTicks = drops() ? total / 4 : 0;
    riseTicks = std::max(total - crossTicks - dropTicks, 0);
}

bool Clamber::hasRoom(const Mover& mover) const {
    const Vec2 over = {overX, edge.y};
    return mover.isClear(from, edge) && mover.isClear(edge, over) &&
           (!drops() || mover.isClear(over, to));
}

Vec2 Clamber::advance() {
    ++elapsed;
    const double crossed = elapsed - riseTicks;
    if (finished())
        return to;
    if (crossed < 0)
        return curve(edge, from, -crossed / riseTicks);
    if (crossed < crossTicks)
        return curve(edge, {overX, edge.y}, crossed / crossTicks);
    return curve({overX, edge.y}, to, (crossed - crossTicks) / dropTicks);
}

} // namespace hangtime
