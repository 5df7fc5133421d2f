#include "core/model/level.h"

namespace hangtime {

Level scaled(Level level, double factor) {
    const auto scale = [factor](Rect& r) {
        r = {r.left * factor, r.bottom * factor, r.right * factor, r.top * factor};
    };
    level.spawn = level.spawn * factor;
    for (Rect& rect : level.solids)
        scale(rect);
    for (Rect& rect : level.oneWay)
        scale(rect);
    if (level.goal)
        scale(*level.goal);
    if (level.tileSize)
        *level.tileSize *= factor;
    for (Leg& leg : level.route)
        if (leg.untilX)
            *leg.untilX *= factor;
    return level;
}

} // namespace hangtime
