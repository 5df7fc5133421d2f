#include "core/model/mode.h"
#include "core/reach/search.h"

#include <algorithm>
#include <cmath>

namespace hangtime {

std::vector<Vec2> jumpEnvelope(const Setup& setup, const Surface& from) {
    using namespace reach;
    constexpr std::size_t mostWork = 400'000; // ticks played: it is drawn under the pointer
    constexpr double mostColumns = 400;
    const Course course(setup);
    const double lowest = from.y + std::min(from.rise, 0.0) - course.yardstick.jump.y;
    const double columnWidth =
        std::max(course.yardstick.body.x / 2, (from.right - from.left) / mostColumns);

    std::map<double, Limits> heights; // by column
    const CellSet none;
    Survey::Errand errand = {none, mostWork};
    errand.watch = [&](Vec2 feet) {
        const double y = std::max(feet.y, lowest);
        const double column = std::round(feet.x / columnWidth);
        if (feet.y < lowest && !heights.contains(column))
            return;
        Limits& known = heights.try_emplace(column, Limits{y, y}).first->second;
        known = {std::min(known.low, y), std::max(known.high, y)};
    };
    for (std::size_t foothold = 0; foothold < course.footholds.size(); ++foothold) {
        if (course.surfaces[course.footholds[foothold].surface] != from)
            continue;
        Rect range = rangeOf(course, foothold, 3);
        range.bottom = lowest;
        Survey survey(course, 4, range);
        const Rect bounds = course.boundsOf(foothold);
        const double left = from.platform ? from.left : bounds.left;
        const double right = from.platform ? from.right : bounds.right;
        for (const double share : {0.5, 0.0, 1.0}) {
            const double x = std::lerp(left, right, share);
            const double corner = x + std::copysign(course.yardstick.body.x / 2, from.rise);
            const Vec2 feet = {x, from.yAt(std::clamp(corner, from.left, from.right))};
            const Arrival start = {.pose = course.spawn(feet),
                                   .at = {Target::Kind::Foothold, foothold}};
            if (course.puppet->fits(start.pose))
                survey.follow(std::make_shared<Arrival>(start), errand);
        }
    }

    std::vector<Vec2> outline(2 * heights.size());
    auto alongTheTop = outline.begin();
    auto backAlongTheBottom = outline.rbegin();
    for (const auto& [column, range] : heights) {
        *alongTheTop++ = {column * columnWidth, range.high};
        *backAlongTheBottom++ = {column * columnWidth, range.low};
    }
    return outline;
}

} // namespace hangtime
