#pragma once

#include "core/scenarios/flight_search.h"
#include "core/scenarios/jump.h"

#include <cmath>

namespace hangtime {

/// A floor at height 0 that no legal run gets to the end of.
const Stage& flatGround();
/// The same floor, ending at x = 0.
const Stage& cliffEdge();
/// A wall to the left of x = 0, with no top and no floor.
const Stage& endlessWall();

inline constexpr Outcome timeToTopSpeed = {"time_to_top_speed",
                                           "Time to top speed",
                                           Unit::Duration,
                                           "run",
                                           "From standing to 99% of the run speed.",
                                           Outcome::Kind::Ticks};
inline constexpr Outcome stoppingDistance = {
    "stopping_distance", "Stopping distance", Unit::Length, "run",
    "How far the body slides from full speed once nothing is held."};
inline constexpr Outcome standingJumpDistance = {
    "standing_jump_distance", "Standing jump", Unit::Length, "standing_jump",
    "How far a held jump from standing goes by steering in the air."};
inline constexpr Outcome widestGap = {"widest_gap", "Widest gap", Unit::Length, "gap",
                                      "The widest level gap that one jump from a run lands across, "
                                      "using coyote time and the body's width."};
inline constexpr Outcome goalReachable = {
    .key = "goal_reachable",
    .label = "Goal reachable",
    .help = "1 if a search of the level finds a route from the spawn to the goal, and 0 if not.",
    .kind = Outcome::Kind::Search};

template <class Controller>
void beginAtFullSpeed(Trial<Controller>& trial, const Stage& stage, double x = 0) {
    trial.begin(stage, [&](auto& state) {
        state.position.x = x;
        state.velocity.x = trial.params().runSpeed;
        state.move = Controller::Move::Run;
    });
}

template <class Traits>
void fullJump(Trial<typename Traits::Controller>& trial, double gravity,
              Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    const Flight flight =
        fly<Traits>(trial, action::right | action::jump, action::right | action::jump);
    reportJump(flight, trial.seconds(), trial.state().position.x, trial.params().jumpSpeed, gravity,
               measurements);
}

template <class Traits>
void startAndStop(Trial<typename Traits::Controller>& trial, Measurements& measurements) {
    const auto& state = trial.state();
    const double top = trial.params().runSpeed;
    trial.begin(flatGround());
    if (!trial.holdUntil(action::right, [&] { return state.velocity.x >= 0.99 * top; }))
        return;
    measurements.set(positionOf(Traits::outcomes, timeToTopSpeed.key), trial.seconds());
    if (!trial.holdUntil(action::right, [&] { return state.velocity.x >= top; }))
        return;
    const double released = state.position.x;
    if (trial.holdUntil(action::none, [&] { return state.velocity.x == 0; }))
        measurements.set(positionOf(Traits::outcomes, stoppingDistance.key),
                         state.position.x - released);
}

template <class Traits>
void standingJump(Trial<typename Traits::Controller>& trial, Measurements& measurements) {
    trial.begin(flatGround());
    if (fly<Traits>(trial, action::right | action::jump, action::right | action::jump).landed)
        measurements.set(positionOf(Traits::outcomes, standingJumpDistance.key),
                         trial.state().position.x);
}

/// How many of the coming ticks lie before `end`.
template <class State>
Tick ticksUntil(Tick end, const State& state) {
    return std::max<Tick>(end - (state.tick + 1), 0);
}

template <class Controller>
MovesLeft groundJumpLeft(const Controller& /*controller*/,
                         const typename Controller::State& state) {
    return {.footing = state.grounded ? 1 : ticksUntil(state.windows.coyoteEnd, state)};
}

/// Plays the farthest flight from the very edge of a cliff, and returns the width that it crosses.
template <class Controller>
std::optional<double> crossWidestGap(Trial<Controller>& trial,
                                     typename FlightSearch<Controller>::MovesOf movesOf,
                                     const FlightAim& aim = {}) {
    const Body body = trial.controller().body({});
    beginAtFullSpeed(trial, cliffEdge(), body.halfWidth - 2 * body.skin);
    FlightSearch<Controller> search(trial, cliffEdge(), movesOf, aim);
    search.startFrom(trial.state());
    search.startDashingUpTo(trial.state(), flatGround());
    const auto flight = search.run();
    if (!flight)
        return std::nullopt;
    trial.begin(cliffEdge(), [&](auto& state) { state = flight->start; });
    trial.play(flight->tape);
    return flight->best + body.halfWidth;
}

} // namespace hangtime
