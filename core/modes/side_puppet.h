#pragma once

#include "core/modes/controller_run.h"
#include "core/reach/puppet.h"

#include <algorithm>
#include <new>
#include <type_traits>

namespace hangtime {

/// A side-view controller as reach sees it. `Traits::situationOf` says which states count as the
/// same, and `Traits::moveBegun` names moves.
template <class Traits>
class SidePuppet final : public reach::Puppet {
public:
    using Controller = typename Traits::Controller;
    using State = typename Controller::State;
    using Pose = reach::Pose;

    static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= sizeof(Pose::state));

    explicit SidePuppet(const Setup& setup)
        : stage_(setup.stage), params_(ControllerRun<Traits>::controllerFor(setup).params()),
          controller_(Traits::withoutDelays(params_)) {
        for (const Block& goal : stage_->world.goals())
            goalBounds_ = goalBounds_.united(goal);
    }

    Pose spawn(Vec2 feet) const override {
        Pose pose{};
        show(*new (pose.state.data()) State(controller_.spawn(stage_->world, feet)), pose);
        return pose;
    }

    bool fits(const Pose& pose) const override {
        return !pose.dead &&
               hangtime::fits(stage_->world, controller_.body(stateOf(pose)), pose.feet);
    }

    void hold(Pose& pose, Input input, Tick ticks) const override {
        State& state = *std::launder(reinterpret_cast<State*>(pose.state.data()));
        const Tick end = state.tick + ticks;
        do {
            controller_.step(state, input, stage_->world);
        } while (state.tick < end && Traits::situationOf(state).code == pose.situation.code &&
                 (state.velocity.x == 0) == (pose.velocity.x == 0) && !touchesAGoal(state));
        if (pose.grounded)
            pose.stoodAt = state.tick - 1;
        show(state, pose);
    }

    Tick delayOf(Input action) const override { return Traits::delayOf(params_, action); }

    std::string_view moveBegun(const Pose& before, const Pose& after) const override {
        return Traits::moveBegun(stateOf(before), stateOf(after));
    }

private:
    static const State& stateOf(const Pose& pose) {
        return *std::launder(reinterpret_cast<const State*>(pose.state.data()));
    }

    HANGTIME_ALWAYS_INLINE bool touchesAGoal(const State& state) const {
        const Rect box = controller_.body(state).at(state.position);
        return goalBounds_.overlaps(box) &&
               std::ranges::any_of(stage_->world.goalsNear(box),
                                   [&](const Block* goal) { return goal->overlaps(box); });
    }

    void show(const State& state, Pose& pose) const {
        pose.feet = state.position;
        pose.velocity = state.velocity;
        pose.box = controller_.body(state).at(state.position);
        pose.situation = Traits::situationOf(state);
        pose.tick = state.tick;
        pose.held = state.held;
        pose.grounded = state.grounded;
        pose.dead = state.isDead();
    }

    StagePtr stage_;
    typename Controller::Params params_;
    Controller controller_;
    Rect goalBounds_ = reach::nowhere;
};

} // namespace hangtime
