#pragma once

#include "core/model/mode.h"
#include "core/modes/controller_run.h"
#include "core/modes/replaying.h"
#include "core/modes/side_puppet.h"
#include "core/reach/reach.h"

namespace hangtime {

/// A scenario with the function that plays it and sets its outcomes.
template <class Controller>
struct Script : Scenario {
    void (*play)(Trial<Controller>&, Measurements&) = nullptr;
};

/// Turns a controller, its table and its scripts into a Mode. Calls are dispatched once per run.
template <class Traits>
class BasicMode final : public Mode {
public:
    using Controller = typename Traits::Controller;

    BasicMode(ModeFacts facts, std::span<const Script<Controller>> scripts)
        : Mode(std::move(facts)), scripts_(scripts) {
        constants.assign(Traits::fields.begin(), Traits::fields.end());
        scenarios.assign(scripts.begin(), scripts.end());
        fitting = Traits::fitting();
        hasLevels = SideView<Controller>;
    }

    void measure(const Setup& setup, std::size_t scenario,
                 Measurements& measurements) const override {
        const Controller controller = ControllerRun<Traits>::controllerFor(setup);
        Trial<Controller> trial(controller, setup, nullptr);
        scripts_[scenario].play(trial, measurements);
    }

    std::unique_ptr<Run> trace(const Setup& setup, std::size_t scenario) const override {
        auto run = std::make_unique<ControllerRun<Traits>>(setup);
        Measurements unused;
        run->record([&](Trial<Controller>& trial) { scripts_[scenario].play(trial, unused); });
        return run;
    }

    std::unique_ptr<Run> play(const Setup& setup, std::span<const Input> tape) const override {
        auto run = std::make_unique<ControllerRun<Traits>>(setup);
        run->advance(tape);
        return run;
    }

    void replay(const Setup& setup, const Start& start, std::span<const Cue> cues,
                std::span<Sample> samples) const override {
        replayCues<Traits>(toParams<typename Controller::Params>(Traits::fields, setup.values),
                           start, cues, samples);
    }

    bool spawnFits(const Setup& setup) const override {
        if constexpr (SideView<Controller>)
            return fits(setup.stage->world, ControllerRun<Traits>::controllerFor(setup).body({}),
                        setup.stage->level.spawn);
        else
            return true;
    }

    std::unique_ptr<reach::Puppet> puppet(const Setup& setup) const override {
        if constexpr (SideView<Controller>)
            return std::make_unique<SidePuppet<Traits>>(setup);
        else
            return nullptr;
    }

    bool reachesGoals(const Setup& setup, const std::stop_token& stop) const override {
        return reachesEveryGoal(setup, {.stop = stop, .threads = 1});
    }

    std::vector<Prop> props(const Setup& setup, double jumpDistance) const override {
        return Traits::props(ControllerRun<Traits>::controllerFor(setup).params(), jumpDistance);
    }

    void draw(const Shot& shot, Scene& scene) const override { Traits::draw(shot, scene); }

private:
    std::span<const Script<Controller>> scripts_;
};

} // namespace hangtime
