#pragma once

#include "core/reach/footholds.h"
#include "core/reach/mover.h"

namespace hangtime::reach {

/// A run along a foothold, from any tick of which a plan can take off.
template <class State>
struct Lane {
    int direction = 1;
    std::vector<State> states; ///< from the arrival on the foothold
    Holds inputs;              ///< that lead to those states
    std::size_t begin = 0;     ///< where it starts to hold `direction`
    std::size_t furthest = 0;  ///< where it last made headway on the foothold
    std::size_t edge = 0;      ///< its last state on the foothold; any after it are in coyote time
    bool leaves = false;       ///< false if it ends at a wall

    void add(const State& state) {
        states.push_back(state);
        inputs.add(state.held);
    }

    /// A new lane that follows this one up to `tick`.
    Lane branch(std::size_t tick, int newDirection) const {
        return {newDirection,
                {states.begin(), states.begin() + static_cast<std::ptrdiff_t>(tick) + 1},
                inputs.first(tick),
                tick};
    }
};

/// Makes the lanes of one foothold.
template <class Traits>
class Walker {
public:
    using State = typename Traits::State;

    Walker(const Mover<Traits>& mover, const Foothold& home) : mover_(mover), home_(home) {}

    bool isHome(const State& state) const {
        return state.grounded && state.position.x >= home_.left && state.position.x <= home_.right;
    }

    /// False if the body slides off however hard it brakes.
    bool canStop(State state) const {
        const int direction = state.velocity.x > 0 ? 1 : -1;
        for (Tick tick = 0; tick < mover_.flightTicks; ++tick) {
            mover_.step(state, toward(-direction));
            if (!isHome(state) || state.velocity.x * direction <= 0)
                return isHome(state);
        }
        return false;
    }

    /// Straight on from an arrival, with whatever speed it had.
    Lane<State> onward(const State& arrival, int direction) const {
        return finished({direction, {arrival}});
    }

    /// Turns round as late in `out` as it can, for the longest run-up the other way. A stutter at
    /// the start shifts where the ticks fall, so it takes the one that ends nearest to the edge.
    std::optional<Lane<State>> runUp(const Lane<State>& out) const {
        const auto turn = latestTurn(out);
        if (!turn)
            return std::nullopt;
        Lane<State> best = finished(out.branch(*turn, -out.direction));
        const std::size_t turned = firstTurned(best);
        const std::size_t last = best.leaves ? std::min(turned + stutters, best.edge) : 0;
        const Lane<State> start = best.branch(std::max(last, *turn), best.direction);
        for (std::size_t tick = turned; tick < last; ++tick) {
            Lane<State> lane = start.branch(tick, start.direction);
            State state = lane.states.back();
            mover_.step(state, action::none);
            lane.add(state);
            lane = finished(std::move(lane));
            if (promiseOf(lane) > promiseOf(best))
                best = std::move(lane);
        }
        best.begin = *turn;
        return best;
    }

    /// From where `runUp` has just turned, slowly back over the edge behind it.
    Lane<State> creep(const Lane<State>& runUp) const {
        return finished(runUp.branch(firstTurned(runUp), -runUp.direction));
    }

private:
    static constexpr std::size_t longestLane = 100'000; // ticks
    static constexpr std::size_t stutters = 8;

    /// Holds the lane's direction until the body is off the foothold, or has stood at a wall for
    /// long enough to give a jump from there its whole window.
    Lane<State> finished(Lane<State> lane) const {
        State state = lane.states.back();
        lane.furthest = lane.edge = lane.states.size() - 1;
        for (Tick still = 0; still <= mover_.windowTicks && lane.edge < lane.begin + longestLane;) {
            const double before = state.position.x;
            state = walked(state, lane.direction);
            lane.leaves = !isHome(state);
            if (lane.leaves)
                break;
            lane.add(state);
            ++lane.edge;
            if (state.position.x != before)
                lane.furthest = lane.edge;
            still = state.position.x != before || Traits::isBusy(state) ? 0 : still + 1;
        }
        for (Tick late = 0; late < mover_.lateTicks() && !state.grounded && !Traits::isBusy(state);
             ++late) {
            lane.add(state);
            mover_.step(state, toward(lane.direction));
        }
        return lane;
    }

    /// One tick on, ducking if that gets the body further.
    State walked(const State& state, int direction) const {
        State upright = state;
        mover_.step(upright, toward(direction));
        if (upright.position != state.position || mover_.repertoire.crawlHeight == 0)
            return upright;
        State ducked = state;
        mover_.step(ducked, toward(direction) | action::down);
        return ducked.position != state.position ? ducked : upright;
    }

    std::optional<std::size_t> latestTurn(const Lane<State>& lane) const {
        std::size_t safe = lane.begin;
        if (!canStop(lane.states[safe]))
            return std::nullopt;
        for (std::size_t tooLate = lane.furthest + 1; tooLate - safe > 1;) {
            const std::size_t middle = (safe + tooLate) / 2;
            (canStop(lane.states[middle]) ? safe : tooLate) = middle;
        }
        return safe;
    }

    static std::size_t firstTurned(const Lane<State>& lane) {
        std::size_t tick = lane.begin;
        while (tick < lane.edge && lane.states[tick].velocity.x * lane.direction < 0)
            ++tick;
        return tick;
    }

    /// Ranks lanes by how far a jump from their edge would get.
    double promiseOf(const Lane<State>& lane) const {
        const State& last = lane.states[lane.edge];
        const double airTime = static_cast<double>(mover_.airTicks) * mover_.dt;
        return (last.position.x + last.velocity.x * airTime / 4) * lane.direction;
    }

    const Mover<Traits>& mover_;
    const Foothold& home_;
};

} // namespace hangtime::reach
