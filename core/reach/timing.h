#pragma once

#include "core/reach/footholds.h"
#include "core/reach/mover.h"

namespace hangtime::reach {

/// Measures timing windows by playing a recorded jump again, with a press and all that follows it
/// moved. Earlier drops the ticks before the press; later repeats the last of them.
template <class Traits>
class Stopwatch {
public:
    using State = typename Traits::State;

    /// `states` run from part of the run-up to the landing, and the jump starts at `takeOff`.
    Stopwatch(const Mover<Traits>& mover, const Footholds& footholds, std::span<const State> states,
              std::size_t takeOff)
        : mover_(mover), footholds_(footholds), states_(states), takeOff_(takeOff),
          source_(surfaceUnder(states.front())), target_(surfaceUnder(states.back())) {}

    /// The window of the tightest press, with `press` as an index of `states`. None if nothing is
    /// pressed. No press moves to before the last `runUp` ticks of the run, where the body was
    /// still going the other way. It stops at the first window of `hopeless` ticks or fewer.
    std::optional<Timing> tightest(std::size_t runUp, std::size_t hopeless) const {
        std::optional<Timing> worst;
        std::size_t earliest = takeOff_ + 1 - std::min(runUp, takeOff_);
        for (const std::size_t press : presses()) {
            const auto enough =
                worst ? worst->ticks() : static_cast<std::size_t>(mover_.windowTicks);
            Timing timing = {press};
            timing.earlier =
                slack(std::min(enough - 1, press - std::min(press, earliest)),
                      [&](std::size_t shift) { return arrives(press - shift, 0, press); });
            timing.later = slack(enough - timing.ticks(),
                                 [&](std::size_t shift) { return arrives(press, shift, press); });
            timing.comfortable = static_cast<Tick>(timing.ticks()) >= mover_.windowTicks;
            if (!worst || timing.ticks() < worst->ticks())
                worst = timing;
            if (worst->ticks() <= hopeless)
                break;
            earliest = press + 1;
        }
        return worst;
    }

private:
    static constexpr std::size_t mostPresses = 4;
    static constexpr Tick mostProbes = 30; // a window of more ticks is first crossed in strides

    Input inputAt(std::size_t tick) const {
        return states_[std::min(tick + 1, states_.size() - 1)].held;
    }

    /// Where a button goes down. Letting go of jump in order to press it again is part of a press.
    std::vector<std::size_t> presses() const {
        std::vector<std::size_t> ticks;
        for (std::size_t tick = takeOff_; tick + 1 < states_.size(); ++tick) {
            const Input pressed = inputAt(tick) & ~states_[tick].held & ~action::up;
            const bool again =
                tick > takeOff_ && holds(pressed & states_[tick - 1].held, action::jump);
            const std::size_t press = again ? tick - 1 : tick;
            if (pressed != action::none && (ticks.empty() || press > ticks.back()))
                ticks.push_back(press);
        }
        ticks.resize(std::min(ticks.size(), mostPresses));
        return ticks;
    }

    /// The largest shift, up to `limit`, before the first that fails.
    template <class Works>
    std::size_t slack(std::size_t limit, Works works) const {
        std::size_t shift = 0;
        if (const auto stride = static_cast<std::size_t>(mover_.windowTicks / mostProbes);
            stride > 1)
            while (shift + stride <= limit && works(shift + stride))
                shift += stride;
        while (shift < limit && works(shift + 1))
            ++shift;
        return shift;
    }

    /// From the state at `from`, waits, then plays on from `press` and keeps the last input held.
    bool arrives(std::size_t from, std::size_t wait, std::size_t press) const {
        State state = states_[from];
        const Input waiting = state.held;
        const std::size_t end = wait + states_.size() - press;
        const std::size_t patience = end + static_cast<std::size_t>(mover_.airTicks);
        for (std::size_t tick = 0; tick < end + static_cast<std::size_t>(mover_.flightTicks);
             ++tick) {
            const bool airborne = !state.grounded;
            const Vec2 before = state.position;
            mover_.step(state, tick < wait ? waiting : inputAt(press + tick - wait));
            if (state.grounded && (airborne || tick >= end || surfaceUnder(state) != source_))
                return surfaceUnder(state) == target_;
            const bool fellOut = state.position.y < mover_.bottom && state.velocity.y <= 0;
            if ((tick >= end && fellOut) || (tick > patience && state.position == before))
                break;
        }
        return false;
    }

    std::optional<std::size_t> surfaceUnder(const State& state) const {
        const auto foothold = footholds_.under(state.position);
        return foothold ? std::optional(footholds_[*foothold].surface) : std::nullopt;
    }

    const Mover<Traits>& mover_;
    const Footholds& footholds_;
    std::span<const State> states_;
    std::size_t takeOff_;
    std::optional<std::size_t> source_;
    std::optional<std::size_t> target_;
};

} // namespace hangtime::reach
