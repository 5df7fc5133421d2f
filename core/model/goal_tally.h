#pragma once

#include "core/controller/collision/world.h"

#include <optional>
#include <vector>

namespace hangtime {

/// When a body first touched each of a level's goals.
class GoalTally {
public:
    explicit GoalTally(const World& world) : ticks_(world.goals().size()) {}

    /// Call in the order of the ticks.
    void note(const World& world, const Rect& body, std::size_t tick);
    /// Forgets everything from `tick` on.
    void forgetFrom(std::size_t tick);

    bool isReached(std::size_t goal, std::size_t byTick) const {
        return ticks_[goal] && *ticks_[goal] <= byTick;
    }
    std::size_t reachedBy(std::size_t tick) const;
    std::size_t size() const { return ticks_.size(); }
    /// The tick on which the last of them was reached.
    std::optional<std::size_t> finishTick() const { return finish_; }

private:
    std::vector<std::optional<std::size_t>> ticks_;
    std::size_t reached_ = 0;
    std::optional<std::size_t> finish_;
};

} // namespace hangtime
