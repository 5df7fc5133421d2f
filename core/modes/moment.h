#pragma once

#include "core/modes/controller_run.h"
#include "core/scene/scene.h"

#include <algorithm>

namespace hangtime {

/// One actor at one time. Effects are worked out from the ticks before it, and keep no state of
/// their own, so that scrubbing shows exactly what playing did.
template <class Traits>
struct Moment {
    using State = typename Traits::Controller::State;

    Moment(const Actor& actor, double shotTime)
        : run(static_cast<const ControllerRun<Traits>&>(*actor.run)), series(actor.series),
          time(std::clamp(shotTime, 0.0, run.duration())), tick(run.tickAt(time)),
          share(std::clamp(time * run.tickRate() - static_cast<double>(tick), 0.0, 1.0)) {}

    const State& state() const { return run.state(tick); }
    const auto& params() const { return run.controller().params(); }

    /// A member of the state, between this tick and the next.
    template <class Value>
    Value smooth(Value State::*member) const {
        const Value& next = run.state(std::min(tick + 1, run.lastTick())).*member;
        return state().*member + (next - state().*member) * share;
    }

    /// Calls `visit(before, after, age in seconds)` for each tick of the last `seconds`.
    template <class Visit>
    void recall(double seconds, Visit visit) const {
        for (std::size_t past = run.tickAt(time - seconds) + 1; past <= tick; ++past)
            visit(run.state(past - 1), run.state(past),
                  std::max(time - static_cast<double>(past) / run.tickRate(), 0.0));
    }

    /// What a follower that trails `target(moment)` with the time constant `lag` has reached.
    template <class Target>
    auto lagged(double lag, Target target) const {
        constexpr int samples = 48;
        constexpr double memory = 4; // time constants
        decltype(target(*this)) sum{};
        double total = 0;
        for (int i = 0; i < samples; ++i) {
            const double age = memory * i / samples;
            const double weight = std::exp(-age) - std::exp(-memory);
            sum = sum + target(Moment({&run, series}, time - age * lag)) * weight;
            total += weight;
        }
        return sum * (1 / total);
    }

    const ControllerRun<Traits>& run;
    int series;
    double time;
    std::size_t tick;
    double share;
};

} // namespace hangtime
