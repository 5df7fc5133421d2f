#pragma once

#include "core/model/fields.h"
#include "core/model/run.h"
#include "core/scenarios/trial.h"

namespace hangtime {

/// The run of one mode. `Traits` names the controller and its table, and reads its states.
template <class Traits>
class ControllerRun final : public Run {
public:
    using Controller = typename Traits::Controller;
    using State = typename Controller::State;

    static Controller controllerFor(const Setup& setup) {
        return Controller(toParams<typename Controller::Params>(Traits::fields, setup.values));
    }

    explicit ControllerRun(const Setup& setup)
        : setup_(setup),
          controller_(controllerFor(setup)), states_{spawnOn(controller_, *setup.stage)} {
        tallyGoals(0);
    }

    /// Replaces the states with those of a scripted trial.
    template <class Script>
    void record(Script script) {
        Trial<Controller> trial(controller_, setup_, &states_);
        script(trial);
        goals_.forgetFrom(0);
        tallyGoals(0);
    }

    const Controller& controller() const { return controller_; }
    const State& state(std::size_t tick) const { return states_[tick]; }

    const Setup& setup() const override { return setup_; }
    std::size_t lastTick() const override { return states_.size() - 1; }
    Sample sample(std::size_t tick) const override { return Traits::sample(states_[tick]); }
    const GoalTally& goals() const override { return goals_; }
    void appendColumns(std::size_t tick, std::string& row) const override {
        Traits::appendColumns(states_[tick], row);
    }

    void advance(std::span<const Input> inputs) override {
        const std::size_t start = states_.size();
        if (inputs.size() > start)
            states_.reserve(start + inputs.size());
        State state = states_.back();
        for (const Input input : inputs) {
            stepOn(controller_, *setup_.stage, state, input);
            states_.push_back(state);
        }
        tallyGoals(start);
    }

    void rewind(std::size_t tick) override {
        states_.resize(std::min(tick + 1, states_.size()));
        goals_.forgetFrom(tick + 1);
    }

    bool retune(const Setup& setup) override {
        const Controller next = controllerFor(setup);
        if (setup.tickRate() != setup_.tickRate() || setup.stage != setup_.stage)
            return false;
        if constexpr (SideView<Controller>)
            if (next.params().bodyWidth != controller_.params().bodyWidth ||
                next.params().bodyHeight != controller_.params().bodyHeight ||
                !fits(setup.stage->world, next.body(states_.back()), states_.back().position,
                      duration()))
                return false;
        setup_ = setup;
        controller_ = next;
        return true;
    }

private:
    void tallyGoals(std::size_t from) {
        if constexpr (SideView<Controller>)
            for (std::size_t tick = from; tick < states_.size() && !goals_.finishTick(); ++tick)
                if (const State& state = states_[tick]; !state.isDead())
                    goals_.note(setup_.stage->world, controller_.body(state).at(state.position),
                                tick);
    }

    Setup setup_;
    Controller controller_;
    std::vector<State> states_;
    GoalTally goals_{setup_.stage->world};
};

} // namespace hangtime
