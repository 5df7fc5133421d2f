#pragma once

#include "core/modes/common/reach/comfort.h"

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
template <class Rules>
class Survey {
public:
    using State = typename Rules::State;

    /// `fineness` multiplies the number of take-offs, and of the moments to turn in the air.
    Survey(const Course<Rules>& course, const Arrival<State>& arrival, ReachQuery::Detail detail,
           int fineness, std::stop_token stop)
        : course_(course), mover_(course.mover), arrival_(arrival), detail_(detail),
          fineness_(fineness), stop_(std::move(stop)) {}

    Findings<State> run() && {
        if (mover_.atGoal(arrival_.state))
            findings_.goal.emplace();
        if (arrival_.foothold)
            explore(course_.footholds[*arrival_.foothold]);
        else
            for (const int direction : {1, -1})
                takeOff(lanes_.emplace_back(Lane<State>{direction, {arrival_.state}}), 0,
                        course_.walkOffs, true);
        if (!isOver())
            report();
        return std::move(findings_);
    }

private:
    static constexpr int longestWallChain = 400;
    static constexpr Tick turnsPerFlight = 10;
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
        const Walker<Rules> walker(mover_, home);
        for (const int direction : {1, -1})
            addLane(walker.onward(arrival_.state, direction));
        for (std::size_t side = 0; side < 2 && arrival_.steady; ++side) {
            if (auto runUp = walker.runUp(lanes_[side])) {
                addLane(std::move(*runUp));
                if (lanes_[side].leaves)
                    addLane(walker.creep(lanes_.back()));
            }
        }
        // The first two lanes end where the run-ups do, so those get the closer look.
        for (std::size_t index = 0; index < lanes_.size(); ++index)
            tryLane(home, lanes_[index], index >= 2);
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

    /// Takes off at even distances, and with `thorough` tries much more at the lane's end.
    void tryLane(const Foothold& home, const Lane<State>& lane, bool thorough) {
        const std::size_t last = lane.states.size() - 1;
        if (lane.leaves)
            takeOff(lane, lane.edge, course_.walkOffs, thorough);
        const double spacing =
            std::max(1.5 * mover_.body.halfWidth, mover_.jumpSize.x / takeOffsPerJump) / fineness_;
        double previous = std::numeric_limits<double>::infinity();
        for (std::size_t tick = lane.begin + 1; tick <= last && !isOver(); ++tick) {
            const Vec2 feet = lane.states[tick].position;
            if (std::abs(feet.x - previous) < spacing && tick != lane.edge && tick != last)
                continue;
            previous = feet.x;
            if (course_.isWorthAJump(home, feet))
                takeOff(lane, tick, course_.jumps, thorough && tick == last);
            if (tick <= lane.edge && course_.canDropAt(feet))
                takeOff(lane, tick, course_.drops, false);
        }
    }

    /// Tries each opening, then again with a turn in the air: at a few moments, or at many.
    void takeOff(const Lane<State>& lane, std::size_t tick, const std::vector<Plan>& plans,
                 bool manyTurns) {
        for (Plan plan : plans) {
            plan.direction = lane.direction;
            const Tick duration = std::min(tryWithWalls({&lane, tick, plan}), 3 * mover_.airTicks);
            if (isOver())
                return;
            if (!manyTurns && fineness_ == 1 && (plan.hold != never || plan.dashes > 0))
                continue;
            const Tick turns = manyTurns ? turnsPerFlight * fineness_ : 2;
            const Tick gap = (std::max(duration, mover_.airTicks) + turns - 1) / turns;
            for (plan.turn = 0; plan.turn < duration; plan.turn += gap) {
                for (const Plan::Steer steer : {Plan::Steer::Stop, Plan::Steer::Back}) {
                    plan.steer = steer;
                    tryWithWalls({&lane, tick, plan});
                }
            }
        }
    }

    /// Returns how long the flight lasts without wall jumps.
    Tick tryWithWalls(Attempt<State> attempt) {
        const Pilot<Rules> plain = fly(attempt);
        if (plain.tally().metWall) {
            for (const bool sameWall : {false, true}) {
                attempt.plan.sameWall = sameWall;
                attempt.plan.wallJumps = longestWallChain;
                if (fly(attempt).tally().wallJumps > 1) {
                    attempt.plan.wallJumps = 1;
                    fly(attempt);
                }
            }
        }
        return plain.ticks();
    }

    Pilot<Rules> fly(Attempt<State> attempt) {
        State state = attempt.lane->states[attempt.tick];
        Pilot<Rules> pilot(mover_, attempt.plan, state);
        bool touchedGoal = false;
        const bool landed = pilot.fly(state, mover_.stage.world, [&](const State& now) {
            touchedGoal = touchedGoal || mover_.atGoal(now);
            return now.position.y >= mover_.bottom;
        });
        if (touchedGoal && !findings_.goal)
            findings_.goal = Replay<Rules>(mover_, attempt, true).inputs;
        attempt.effort = effortOf(attempt.plan, pilot.tally());
        if (const auto foothold = landed ? course_.footholds.under(state.position) : std::nullopt)
            noteLanding(attempt, state, *foothold);
        return pilot;
    }

    void noteLanding(const Attempt<State>& attempt, const State& state, std::size_t foothold) {
        widen(findings_.trodden, foothold, {state.position.x, state.position.x});
        if (foothold == arrival_.foothold && arrival_.steady)
            return;
        const Foothold& target = course_.footholds[foothold];
        Landings& landings = landings_[foothold];
        if ((!landings.steady || attempt.effort < landings.steady->effort) &&
            Walker<Rules>(mover_, target).canStop(state))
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
                Replay<Rules> replay(mover_, attempt);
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

    const Course<Rules>& course_;
    const Mover<Rules>& mover_;
    const Arrival<State>& arrival_;
    ReachQuery::Detail detail_;
    int fineness_;
    std::stop_token stop_;
    std::deque<Lane<State>> lanes_;
    std::map<std::size_t, Landings> landings_;                     ///< by foothold
    std::map<std::size_t, std::vector<Attempt<State>>> successes_; ///< by surface
    Findings<State> findings_;
};

} // namespace hangtime::reach
