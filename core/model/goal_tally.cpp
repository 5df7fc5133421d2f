#include "core/model/goal_tally.h"

namespace hangtime {

void GoalTally::note(const World& world, const Rect& body, std::size_t tick) {
    for (const Block* goal : world.goalsNear(body)) {
        if (ticks_[goal->index] || !goal->overlaps(body))
            continue;
        ticks_[goal->index] = tick;
        if (++reached_ == ticks_.size())
            finish_ = tick;
    }
}

void GoalTally::forgetFrom(std::size_t tick) {
    for (std::optional<std::size_t>& reached : ticks_) {
        if (reached >= tick) {
            reached.reset();
            --reached_;
            finish_.reset();
        }
    }
}

std::size_t GoalTally::reachedBy(std::size_t tick) const {
    std::size_t count = 0;
    for (std::size_t goal = 0; goal < ticks_.size(); ++goal)
        count += isReached(goal, tick) ? 1 : 0;
    return count;
}

} // namespace hangtime
