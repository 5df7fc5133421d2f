#pragma once

#include "core/scenarios/jump.h"

#include <cmath>

namespace hangtime {

/// A floor at height 0 that no legal run gets to the end of.
const Stage& flatGround();
/// The same floor, ending at x = 0.
const Stage& cliffEdge();

inline constexpr Outcome timeToTopSpeed = {"time_to_top_speed",
                                           "Time to top speed",
                                           Unit::Duration,
                                           "run",
                                           "From standing to 99% of the run speed.",
                                           Outcome::Kind::Ticks};
inline constexpr Outcome stoppingDistance = {
    "stopping_distance", "Stopping distance", Unit::Length, "run",
    "How far the body slides from full speed once nothing is held."};
inline constexpr Outcome widestGap = {
    "widest_gap", "Widest gap", Unit::Length, "gap",
    "The widest level gap that one jump clears, using coyote time and the body's width."};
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
    measurements.set(outcomeAt(Traits::outcomes, timeToTopSpeed.key), trial.seconds());
    if (!trial.holdUntil(action::right, [&] { return state.velocity.x >= top; }))
        return;
    const double released = state.position.x;
    if (trial.holdUntil(action::none, [&] { return state.velocity.x == 0; }))
        measurements.set(outcomeAt(Traits::outcomes, stoppingDistance.key),
                         state.position.x - released);
}

/// True if feet at this place are too low to land on the far side of the gap.
template <class Controller>
bool isBelowEdge(const Trial<Controller>& trial, Vec2 feet) {
    return !trial.controller().body({}).isAbove(Rect{}, feet.y);
}

/// Runs off a cliff, jumps after `lateTicks` and returns the width of the gap that this clears.
/// Each time the body is about to drop below the edge, `rescue` may offer a press that saves it.
template <class Controller, class Rescue>
std::optional<double> clearGap(Trial<Controller>& trial, Tick lateTicks, Rescue rescue) {
    const Body body = trial.controller().body({});
    const auto& state = trial.state();
    constexpr Input held = action::right | action::jump;
    beginAtFullSpeed(trial, cliffEdge(), body.halfWidth - 2 * body.skin);
    while (trial.ticks() < lateTicks && !trial.outOfPatience())
        trial.tick(action::right);
    double reached = 0;
    while (!trial.outOfPatience()) {
        const bool above = !isBelowEdge(trial, state.position);
        if (!rescue())
            trial.tick(held);
        if (above) // a tick moves across before it moves down
            reached = state.position.x + body.halfWidth;
        if (state.grounded || (isBelowEdge(trial, state.position) && state.velocity.y <= 0))
            return reached;
    }
    return std::nullopt;
}

/// The better of the latest jump and a jump from the very edge.
template <class Controller, class Rescue>
std::optional<double> clearWidestGap(Trial<Controller>& trial, Rescue rescue) {
    const Tick coyote = toTicks(trial.params().coyoteTime, trial.params().tickRate);
    const auto fromEdge = clearGap(trial, 0, rescue);
    const auto late = clearGap(trial, coyote, rescue);
    return late >= fromEdge ? late : clearGap(trial, 0, rescue);
}

template <class Traits>
void jumpGap(Trial<typename Traits::Controller>& trial, Measurements& measurements) {
    if (const auto width = clearWidestGap(trial, [] { return false; }))
        measurements.set(outcomeAt(Traits::outcomes, widestGap.key), *width);
}

} // namespace hangtime
