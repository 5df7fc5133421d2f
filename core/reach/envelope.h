#pragma once

#include "core/reach/outline.h"
#include "core/reach/pilot.h"

namespace hangtime::reach {

/// Flies the boldest plans from places along `from`, standing and at full speed both ways,
/// until they land or are one jump's height below it.
template <class Traits>
std::vector<Vec2> envelope(const Setup& setup, const Surface& from) {
    using State = typename Traits::State;
    constexpr double mostGaps = 32;
    const Mover<Traits> mover(setup);
    const World& world = mover.stage.world;
    const std::vector<Plan> plans = boldestPlans(mover.repertoire, mover.riseTicks);
    const double margin = 2 * furthestFlight(mover).x + 4 * mover.body.halfWidth;
    const double lowest = from.y - std::max(mover.jumpSize.y, mover.body.height);
    Outline outline(from.left - margin, from.right + margin);

    const auto fly = [&](const State& state, Plan plan, int direction) {
        plan.direction = direction;
        Vec2 before = state.position;
        Pilot<Traits>(mover, world, plan, state).fly([&](const State& now) {
            outline.add(before, {now.position.x, std::max(now.position.y, lowest)});
            before = now.position;
            return now.position.y > lowest;
        });
    };
    const auto jumpFrom = [&](Vec2 feet, int direction) {
        const State running = mover.running(world, feet, direction);
        State late = running;
        for (Tick tick = 0; tick < mover.lateTicks(); ++tick)
            mover.step(late, toward(direction));
        fly(running, {}, direction);
        for (const Plan& plan : plans) {
            fly(running, plan, direction);
            if (!late.grounded)
                fly(late, plan, direction);
            if (plan.launch == Plan::Launch::Jump && plan.hold == never)
                fly(mover.running(world, feet, 0), plan, plan.air.dashes > 0 ? direction : 0);
        }
    };

    // A body can stand with its middle past the end of a surface, but not in a wall there.
    const auto standsAt = [&](double x) {
        return fits(world, mover.body, {x, from.y}) && isSupported(world, mover.body, {x, from.y});
    };
    const double half = from.left < from.right ? mover.body.halfWidth : 0;
    const auto lastPlace = [&](double end, int outward) {
        const double overhanging = end + outward * 0.999 * half;
        return standsAt(overhanging) ? overhanging : end - outward * half;
    };
    const double left = lastPlace(from.left, -1);
    const double right = lastPlace(from.right, 1);
    const int gaps = static_cast<int>(
        std::clamp(std::ceil((right - left) / mover.body.halfWidth), 0.0, mostGaps));
    for (int place = 0; place <= gaps; ++place)
        if (const double x = left + (right - left) * place / std::max(gaps, 1); standsAt(x))
            for (const int direction : {1, -1})
                jumpFrom({x, from.y}, direction);
    return outline.polygon();
}

} // namespace hangtime::reach
