#pragma once

#include "core/reach/lanes.h"
#include "core/reach/pilot.h"

namespace hangtime::reach {

/// All that stays the same during one search.
template <class Traits>
struct Course {
    explicit Course(const Setup& setup)
        : mover(setup), surfaces(findSurfaces(mover.stage)),
          footholds(mover.stage, surfaces, lowestBody()), range(furthestFlight(mover)) {}

    /// True if a body that lands running may leave faster than any run-up on it allows.
    bool isShort(std::size_t foothold) const {
        return footholds[foothold].right - footholds[foothold].left < 1.5 * mover.runUp;
    }

    /// False if every jump from here comes down on the same bare floor.
    bool isWorthAJump(const Foothold& home, Vec2 feet) const {
        const Rect air = mover.body.swept(feet - Vec2{range.x, 0}, {2 * range.x, range.y});
        const auto& goal = mover.goal;
        return air.left < home.left || air.right > home.right || (goal && goal->overlaps(air)) ||
               std::ranges::any_of(mover.stage.world.around(air), [&](const Block* block) {
                   return !mover.body.isAbove(*block, feet.y) && block->overlaps(air);
               });
    }

    bool canDropAt(Vec2 feet) const {
        return mover.repertoire.dropsThrough &&
               fits(mover.stage.world, lowestBody(), feet - Vec2{0, 4 * mover.body.skin});
    }

    Mover<Traits> mover;
    std::vector<Surface> surfaces;
    Footholds footholds;
    Vec2 range;

private:
    Body lowestBody() const {
        const double crawl = mover.repertoire.crawlHeight;
        return {mover.body.halfWidth, crawl > 0 ? crawl : mover.body.height, mover.body.skin};
    }
};

/// A plan, tried from one tick of one lane.
template <class State>
struct Attempt {
    const Lane<State>* lane = nullptr;
    std::size_t tick = 0;
    Plan plan;
    int effort = 0;
};

/// An attempt, played again and kept tick by tick.
template <class Traits>
struct Replay {
    using State = typename Traits::State;

    /// It ends at the landing or, with `toGoal`, where it first touches the goal.
    Replay(const Mover<Traits>& mover, const Attempt<State>& attempt, bool toGoal = false)
        : inputs(attempt.lane->inputs.first(attempt.tick)) {
        // Enough of the run-up to move a press earlier, and to begin on the ground.
        takeOff =
            std::min(attempt.tick, static_cast<std::size_t>(mover.windowTicks + mover.lateTicks()));
        const auto lead =
            std::span(attempt.lane->states).subspan(attempt.tick - takeOff, takeOff + 1);
        states.reserve(lead.size() + static_cast<std::size_t>(2 * mover.airTicks));
        states.assign(lead.begin(), lead.end());
        Pilot<Traits> pilot(mover, mover.stage.world, attempt.plan, states.back());
        pilot.fly([&](const State& now) {
            states.push_back(now);
            inputs.add(now.held);
            return !toGoal || !mover.atGoal(now);
        });
        tally = pilot.tally();
    }

    Holds inputs; ///< from the start of the lane
    std::vector<State> states;
    std::size_t takeOff = 0; ///< in `states`
    Tally tally;
};

} // namespace hangtime::reach
