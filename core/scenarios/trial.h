#pragma once

#include "core/controller/collision/collision.h"
#include "core/controller/ticks.h"
#include "core/model/setup.h"

#include <algorithm>
#include <span>
#include <vector>

namespace hangtime {

/// A controller whose body collides with a level's rectangles.
template <class Controller>
concept SideView = requires(const Controller& controller, const World& world) {
    controller.spawn(world, Vec2{});
};

template <class Controller>
typename Controller::State spawnOn(const Controller& controller, const Stage& stage) {
    if constexpr (SideView<Controller>)
        return controller.spawn(stage.world, stage.level.spawn);
    else
        return controller.spawn();
}

template <class Controller>
void stepOn(const Controller& controller, const Stage& stage, typename Controller::State& state,
            Input input) {
    if constexpr (SideView<Controller>)
        controller.step(state, input, stage.world);
    else
        controller.step(state, input);
}

template <class Controller>
bool touchesGoal(const Controller& controller, const Stage& stage,
                 const typename Controller::State& state) {
    if constexpr (SideView<Controller>)
        return !stage.world.goalsTouchedBy(controller.body(state).at(state.position)).empty();
    else
        return false;
}

/// The hands that a scenario plays with. Measuring and tracing differ only in keeping a log.
template <class Controller>
class Trial {
public:
    using State = typename Controller::State;

    Trial(const Controller& controller, const Setup& setup, std::vector<State>* log)
        : controller_(controller), setup_(setup), log_(log),
          patience_(std::max(toTicks(longestWait, setup.tickRate()), fewestWaitTicks)) {}

    /// A trial with the same log, for a controller with some constants changed.
    Trial playedBy(const Controller& other) const { return {other, setup_, log_}; }

    /// Starts, or starts again, at the stage's spawn as changed by `prepare`.
    template <class Prepare>
    void begin(const Stage& stage, Prepare prepare) {
        stage_ = &stage;
        ticks_ = 0;
        state_ = spawnOn(controller_, stage);
        prepare(state_);
        if (log_ != nullptr)
            log_->assign(1, state_);
    }
    void begin(const Stage& stage) {
        begin(stage, [](State&) {});
    }

    void tick(Input input) {
        stepOn(controller_, *stage_, state_, input);
        ++ticks_;
        if (log_ != nullptr)
            log_->push_back(state_);
    }

    void play(std::span<const Input> tape) {
        for (const Input input : tape)
            tick(input);
    }

    /// Ticks at least once, until `done()`. False if that does not happen in any sensible time.
    template <class Done>
    bool holdUntil(Input input, Done done) {
        while (!outOfPatience()) {
            tick(input);
            if (done())
                return true;
        }
        return false;
    }

    /// The state that one more tick would give.
    State peek(Input input) const {
        State next = state_;
        stepOn(controller_, *stage_, next, input);
        return next;
    }

    Tick patience() const { return patience_; }
    bool outOfPatience() const { return ticks_ >= patience_; }
    const State& state() const { return state_; }
    Tick ticks() const { return ticks_; }
    double seconds() const { return static_cast<double>(ticks_) / setup_.tickRate(); }
    const Controller& controller() const { return controller_; }
    const auto& params() const { return controller_.params(); }
    const Setup& setup() const { return setup_; }

private:
    static constexpr double longestWait = 600; // s
    static constexpr Tick fewestWaitTicks = 36000;

    const Controller& controller_;
    const Setup& setup_;
    std::vector<State>* log_;
    Tick patience_;
    const Stage* stage_ = nullptr;
    State state_;
    Tick ticks_ = 0;
};

} // namespace hangtime
