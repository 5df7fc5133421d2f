#pragma once

#include "core/reach/comfort.h"
#include "core/reach/variations.h"

#include <deque>

namespace hangtime::reach {

/// A real state from which the search goes on.
template <class State>
struct Arrival {
    State state;
    std::optional<std::size_t> foothold; ///< none for a spawn in the air
    bool steady = false;                 ///< it can stop, and so use the whole foothold
    Holds inputs;                        ///< from the arrival before it
};

/// All that was done from one arrival.
template <class State>
struct Findings {
    std::vector<Arrival<State>> arrivals;
    std::vector<LocalJump> jumps;
    std::map<std::size_t, Surface>
        trodden; ///< by foothold, the feet's leftmost and rightmost place
    std::optional<Holds> goal;
};

inline void widen(std::map<std::size_t, Surface>& trodden, std::size_t foothold,
                  const Surface& places) {
    Surface& known = trodden.try_emplace(foothold, places).first->second;
    known = {std::min(known.left, places.left), std::max(known.right, places.right), known.y};
}

/// Tries the family of plans from one arrival.
template <class Traits>
class Survey {
public:
    using State = typename Traits::State;

    /// `fineness` multiplies the number of take-offs, and of the moments to turn in the air.
    Survey(const Course<Traits>& course, const Arrival<State>& arrival, ReachQuery::Detail detail,
           int fineness, std::stop_token stop)
        : course_(course), mover_(course.mover), arrival_(arrival), detail_(detail),
          fineness_(fineness), stop_(std::move(stop)),
          jumps_(jumpOpenings(mover_.repertoire, mover_.riseTicks, fineness)),
          narrow_(narrowBreadth(mover_.airTicks / fineness + 1)),
          wide_(wideBreadth(mover_.airTicks, fineness)),
          variations_(
              mover_, fineness, [this](const Pilot<Traits>& pilot) { noteLanding(pilot); },
              [this](const Pilot<Traits>& pilot) { noteGoal(pilot); }) {}
    Survey(const Survey&) = delete;
    Survey& operator=(const Survey&) = delete;

    Findings<State> run() && {
        if (mover_.atGoal(arrival_.state))
            findings_.goal.emplace();
        if (arrival_.foothold)
            explore(course_.footholds[*arrival_.foothold]);
        else
            for (const int direction : {1, -1})
                takeOff(lanes_.emplace_back(Lane<State>{direction, {arrival_.state}}), 0, {},
                        wide_);
        if (!isOver())
            report();
        return std::move(findings_);
    }

private:
    static constexpr double takeOffsPerJump = 16;

    /// The ways onto one foothold that are worth going on from.
    struct Landings {
        std::optional<Attempt<State>> steady;
        Attempt<State> fastest;
        double topSpeed = -1;
    };

    bool isOver() const {
        return stop_.stop_requested() || (findings_.goal && detail_ == ReachQuery::Detail::Goal);
    }

    void explore(const Foothold& home) {
        const Walker<Traits> walker(mover_, home);
        for (const int direction : {1, -1})
            addLane(walker.onward(arrival_.state, direction));
        for (std::size_t side = 0; side < 2 && arrival_.steady; ++side) {
            if (auto runUp = walker.runUp(lanes_[side])) {
                addLane(std::move(*runUp));
                if (lanes_[side].leaves)
                    addLane(walker.creep(lanes_.back()));
            }
        }
        // Beside the run-ups, the first two lanes only serve to make plain jumps without a detour.
        const Breadth none;
        const Breadth& first =
            lanes_.size() >= 4 && !course_.isShort(*arrival_.foothold) ? none : narrow_;
        for (std::size_t index = 0; index < lanes_.size(); ++index)
            tryLane(home, lanes_[index], index < 2 ? first : narrow_, index < 2 ? first : wide_);
    }

    void addLane(Lane<State> lane) {
        for (std::size_t tick = lane.begin; tick < lane.states.size(); ++tick)
            if (!findings_.goal && mover_.atGoal(lane.states[tick]))
                findings_.goal = lane.inputs.first(tick);
        const auto walk = std::span(lane.states).first(lane.edge + 1);
        const auto ends = std::ranges::minmax(walk, {}, [](auto& s) { return s.position.x; });
        widen(findings_.trodden, *arrival_.foothold, {ends.min.position.x, ends.max.position.x});
        lanes_.push_back(std::move(lane));
    }

    /// Takes off at even distances `along` the lane, and `atEnd`.
    void tryLane(const Foothold& home, const Lane<State>& lane, const Breadth& along,
                 const Breadth& atEnd) {
        const std::size_t last = lane.states.size() - 1;
        if (lane.leaves)
            takeOff(lane, lane.edge, {}, atEnd);
        const double spacing =
            std::max(1.5 * mover_.body.halfWidth, mover_.jumpSize.x / takeOffsPerJump) / fineness_;
        double previous = std::numeric_limits<double>::infinity();
        for (std::size_t tick = lane.begin + 1; tick <= last && !isOver(); ++tick) {
            const Vec2 feet = lane.states[tick].position;
            if (std::abs(feet.x - previous) < spacing && tick != lane.edge && tick != last)
                continue;
            previous = feet.x;
            if (course_.isWorthAJump(home, feet))
                for (const Plan& jump : jumps_)
                    takeOff(lane, tick, jump, tick == last ? atEnd : along);
            if (tick <= lane.edge && course_.canDropAt(feet))
                takeOff(lane, tick, {Plan::Launch::DropThrough}, along);
            else if (tick == last && !lane.leaves && mover_.repertoire.crawlHeight > 0)
                takeOff(lane, tick, {Plan::Launch::CrouchJump}, Breadth()); // into a low hole
        }
    }

    void takeOff(const Lane<State>& lane, std::size_t tick, Plan opening, const Breadth& breadth) {
        opening.direction = lane.direction;
        takeOff_ = {&lane, tick};
        if (!isOver() && !crossesAnotherFoothold(lane.states[tick], opening))
            variations_.fly(lane.states[tick], opening, breadth);
    }

    /// A dash can carry the body over a narrow gap, and the jump then belongs to the far side.
    bool crossesAnotherFoothold(const State& start, const Plan& opening) const {
        if (opening.launch != Plan::Launch::DashJump)
            return false;
        Pilot<Traits> pilot(mover_, mover_.stage.world, opening, start);
        while (pilot.step() && pilot.state().grounded)
            if (course_.footholds.under(pilot.state().position) != arrival_.foothold)
                return true;
        return false;
    }

    Attempt<State> attemptOf(const Pilot<Traits>& pilot) const {
        return {takeOff_.lane, takeOff_.tick, pilot.plan, effortOf(pilot.plan, pilot.tally())};
    }

    void noteGoal(const Pilot<Traits>& pilot) {
        if (!findings_.goal)
            findings_.goal = Replay<Traits>(mover_, attemptOf(pilot), true).inputs;
    }

    void noteLanding(const Pilot<Traits>& pilot) {
        const State& state = pilot.state();
        const auto under = course_.footholds.under(state.position);
        if (!under)
            return;
        const std::size_t foothold = *under;
        const Attempt<State> attempt = attemptOf(pilot);
        widen(findings_.trodden, foothold, {state.position.x, state.position.x});
        if (foothold == arrival_.foothold && arrival_.steady)
            return;
        const Foothold& target = course_.footholds[foothold];
        Landings& landings = landings_[foothold];
        if ((!landings.steady || attempt.effort < landings.steady->effort) &&
            Walker<Traits>(mover_, target).canStop(state))
            landings.steady = attempt;
        if (std::abs(state.velocity.x) > landings.topSpeed) {
            landings.topSpeed = std::abs(state.velocity.x);
            landings.fastest = attempt;
        }
        if (detail_ != ReachQuery::Detail::Goal)
            successes_[target.surface].push_back(attempt);
    }

    void report() {
        for (const auto& entry : landings_) {
            const auto arrive = [&](const Attempt<State>& attempt, bool steady) {
                Replay<Traits> replay(mover_, attempt);
                findings_.arrivals.push_back(
                    {replay.states.back(), entry.first, steady, std::move(replay.inputs)});
            };
            if (entry.second.steady)
                arrive(*entry.second.steady, true);
            if (!entry.second.steady || course_.isShort(entry.first))
                arrive(entry.second.fastest, false);
        }
        if (!arrival_.foothold)
            return;
        const std::size_t from = course_.footholds[*arrival_.foothold].surface;
        successes_.erase(from);
        for (const auto& [to, attempts] : successes_) {
            if (isOver())
                return;
            LocalJump found = detail_ == ReachQuery::Detail::Full
                                  ? mostComfortable(course_, attempts)
                                  : LocalJump();
            found.jump.from = from;
            found.jump.to = to;
            findings_.jumps.push_back(std::move(found));
        }
    }

    const Course<Traits>& course_;
    const Mover<Traits>& mover_;
    const Arrival<State>& arrival_;
    ReachQuery::Detail detail_;
    int fineness_;
    std::stop_token stop_;
    std::vector<Plan> jumps_;
    Breadth narrow_;
    Breadth wide_;
    Variations<Traits> variations_;
    Attempt<State> takeOff_; ///< the lane and tick that the flights in progress began on
    std::deque<Lane<State>> lanes_;
    std::map<std::size_t, Landings> landings_;                     ///< by foothold
    std::map<std::size_t, std::vector<Attempt<State>>> successes_; ///< by surface
    Findings<State> findings_;
};

} // namespace hangtime::reach
