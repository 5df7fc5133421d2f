#pragma once

#include "core/scenarios/trial.h"

namespace hangtime {

/// Plays one leg of a route. A runner that is stuck at a wall tries a jump. False if it gets
/// nowhere all the same.
template <class Controller, class Observe>
bool followLeg(Trial<Controller>& trial, const Leg& leg, Observe& observe) {
    constexpr double stuckAfter = 0.05; // s
    constexpr double jumpHold = 0.5;    // s
    constexpr double giveUpAfter = 2;   // s
    const auto& state = trial.state();
    const double rate = trial.params().tickRate;
    const int direction = steering(leg.hold) < 0 ? -1 : 1;
    const Tick start = trial.ticks();
    Tick progressTick = start;
    Tick idleTicks = 0;
    Tick jumpEnd = 0;
    double furthest = state.position.x * direction;

    while (!trial.outOfPatience()) {
        idleTicks = state.move == Controller::Move::Idle ? idleTicks + 1 : 0;
        const bool stuck = leg.untilX && idleTicks > 1 + toTicks(stuckAfter, rate);
        if (stuck && holds(state.held, action::jump)) {
            trial.tick(leg.hold & ~action::jump);
        } else {
            if (stuck)
                jumpEnd = trial.ticks() + 1 + toTicks(jumpHold, rate);
            trial.tick(trial.ticks() < jumpEnd ? leg.hold | action::jump | action::up : leg.hold);
        }
        observe();
        if (state.isDead())
            break;

        if (state.position.x * direction > furthest) {
            furthest = state.position.x * direction;
            progressTick = trial.ticks();
        }
        const bool hasArrived = leg.untilX && furthest >= *leg.untilX * direction;
        const bool timeIsUp = leg.seconds && trial.ticks() - start >= toTicks(*leg.seconds, rate);
        const bool endsOnLanding = !leg.untilX && !leg.seconds;
        if (hasArrived || timeIsUp || (endsOnLanding && state.grounded))
            return true;
        const bool fellOut = state.position.y < trial.setup().stage->world.bounds().bottom;
        const bool getsNowhere = trial.ticks() - progressTick > toTicks(giveUpAfter, rate);
        if (fellOut || (getsNowhere && !leg.seconds))
            break;
    }
    return false;
}

/// Plays the level's route from its spawn or, if it has none, heads for the goal or to the right.
template <class Controller, class Observe>
void followRoute(Trial<Controller>& trial, Observe observe) {
    constexpr double aimlessTime = 10; // s
    const Stage& stage = *trial.setup().stage;
    const Level& level = stage.level;
    trial.begin(stage);
    if (level.route.empty()) {
        const double end =
            stage.hasGoal() ? stage.world.goals().back().centre().x : stage.world.bounds().right;
        const Leg leg = {end < level.spawn.x ? action::left : action::right, end,
                         stage.hasGoal() ? std::nullopt : std::optional(aimlessTime)};
        followLeg(trial, leg, observe);
    }
    for (const Leg& leg : level.route)
        if (!followLeg(trial, leg, observe))
            return;
}

} // namespace hangtime
