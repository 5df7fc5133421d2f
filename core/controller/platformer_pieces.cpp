// The platformer's rules for moving platforms, ladders, hazards and springs.
#include "platformer.h"

namespace hangtime {

// Before the body moves

/// Returns the velocity of the platform that carried it.
Vec2 Platformer::ridePlatforms(State& state, Mover& mover) const {
    const Ride ride = mover.ride(state.position, timeOf(state.tick, params_.tickRate),
                                 timeOf(state.tick + 1, params_.tickRate), state.grounded);
    if (ride.crushed) {
        die(state);
    } else if (ride.pushed && (state.move == Move::Hang || state.move == Move::Climb)) {
        state.move = Move::Fall;
        state.velocity = {};
    }
    return ride.carried * params_.tickRate;
}

// Ladders

/// Up or down takes hold of a ladder, and a jump or a dash lets go. True if it took the whole tick.
bool Platformer::useLadder(State& state, Input input, Input pressed, Mover& mover) const {
    const bool holding = state.move == Move::Ladder;
    const int rise = climbing(input);
    const bool leaps =
        state.windows.wantsJump(state.tick) || (dashTicks_ > 0 && holds(pressed, action::dash));
    if (!holding && (rise == 0 || leaps || state.tick < state.regrabEnd))
        return false;
    const Ladder ladder = mover.findLadder(state.position);
    if (holding && (leaps || !ladder.found))
        letGoOfLadder(state, leaps);
    if (leaps || !ladder.found)
        return false;

    const double speed = params_.runSpeed * params_.ladderSpeedScale;
    const Vec2 velocity = {holding ? steering(input) * speed : 0, rise * speed};
    const double startY = state.position.y;
    const bool stands = mover.climb(state.position, ladder, velocity * dt_);
    if (!holding && stands && state.position.y == startY)
        return false; // it stands at the end that it would climb toward

    if (state.crouched)
        crouch(state, action::none, mover);
    if (steering(input) != 0)
        state.facing = steering(input);
    state.move = stands ? Move::Idle : Move::Ladder;
    state.velocity = stands ? Vec2{} : velocity;
    state.runAccel = 0;
    state.grounded = stands;
    regainAirMoves(state);
    return true;
}

void Platformer::letGoOfLadder(State& state, bool leaps) const {
    state.move = Move::Fall;
    state.velocity.y = 0;
    state.windows.stand(state.tick, coyoteTicks_);
    if (leaps)
        state.regrabEnd = state.tick + regrabTicks_;
}

// After the body has moved

void Platformer::touchPieces(State& state, Vec2 start, Vec2 platformVelocity,
                             const Mover& mover) const {
    const bool flies = state.move == Move::Jump || state.move == Move::Fall;
    if (params_.keepPlatformSpeed && flies)
        state.velocity = state.velocity + platformVelocity;

    const Touch touch = mover.touchedBetween(start, state.position);
    if (touch.hazard) {
        die(state);
    } else if (touch.springSpeed > 0) {
        if (state.move == Move::Dash)
            endDash(state);
        state.move = Move::Jump;
        state.velocity.y = touch.springSpeed;
        state.grounded = false;
        state.windows.useUp();
        regainAirMoves(state);
    }
}

/// A ladder or a spring ends the last jump, as the ground does.
void Platformer::regainAirMoves(State& state) {
    state.airJumpsUsed = 0;
    state.airDashesUsed = 0;
    state.cutPending = false;
    state.cutGravity = false;
}

void Platformer::die(State& state) {
    state.move = Move::Dead;
    state.velocity = {};
    state.grounded = false;
}

} // namespace hangtime
