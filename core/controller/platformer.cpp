// The platformer's rules. Their order is the behaviour, so `advance` reads from top to bottom.
#include "platformer.h"

#include <algorithm>
#include <cmath>

namespace hangtime {

HANGTIME_ALWAYS_INLINE void Platformer::advance(State& state, Input held, Mover& mover,
                                                const Extras& extras) const {
    // Input
    Input before = state.held;
    Input input = held;
    if (extras.delaysInput)
        before = actedOn(state);
    remember(state, held, extras);
    if (extras.delaysInput)
        input = actedOn(state);
    const Input pressed = input & ~before;

    // Timers
    ++state.tick;
    state.jumped = false;
    state.landed = false;
    state.dashed = false;
    if (state.grounded) {
        state.windows.stand(state.tick, coyoteTicks_);
        state.airJumpsUsed = 0;
        state.airDashesUsed = 0;
        state.cutGravity = false;
    } else if (extras.remembersWalls) {
        rememberWall(state, mover);
    }
    if (holds(extras.autoJumps && state.grounded ? input : pressed, action::jump))
        state.windows.press(state.tick, bufferTicks_);

    // Scripted moves
    if (isScripted(state.move) && followScriptedMove(state, input, mover))
        return;

    // Ladders
    if (mover.hasFeatures() && useLadder(state, input, pressed, mover))
        return;

    // Crouch
    if (state.crouched || holds(input, action::down))
        crouch(state, input, mover);

    // Running and gravity, in games that put them before the jump
    const double oldRunSpeed = state.velocity.x;
    const bool runsFirst = extras.runsFirst || (extras.runsFirstOnGround && state.grounded);
    if (runsFirst)
        run(state, steered(state, input), extras);
    if (extras.fallsFirst && (!state.grounded || extras.fallsOnGround))
        applyGravity(state, input, extras);

    // Jump
    if (state.windows.wantsJump(state.tick))
        tryJump(state, input, pressed, mover);
    if (state.cutPending)
        cutJump(state, input);

    // Dash
    const int direction = steered(state, input);
    if (holds(pressed, action::dash) && tryDash(state, direction)) {
        dash(state, mover);
        return;
    }

    // Running and gravity
    if (!runsFirst)
        run(state, direction, extras);
    double riseSpeed = 0;
    if (!state.grounded || extras.fallsOnGround)
        riseSpeed = extras.fallsFirst ? std::min(state.velocity.y, highestSpeed_)
                                      : applyGravity(state, input, extras);

    // Move
    const double startY = state.position.y;
    const double runSpeed = extras.movesAtOldSpeed ? oldRunSpeed : state.velocity.x;
    const bool stalled = travel(state, {runSpeed * dt_, riseSpeed * dt_}, mover, extras);

    // What the body is doing now
    if (!state.grounded) {
        state.move = state.velocity.y > 0 ? Move::Jump : Move::Fall;
        if (stalled && direction != 0 && riseSpeed <= 0)
            meetWall(state, input, startY, mover);
    } else if (state.crouched) {
        state.move = Move::Crouch;
    } else {
        state.move = state.velocity.x == 0 ? Move::Idle : Move::Run;
    }
}

/// Asking each of the extras on every tick costs a quarter of a step, so this has a copy of the
/// rules that the compiler builds with all of them off.
void Platformer::step(State& state, Input input, const World& world) const {
    Mover mover(world);
    mover.begin(body(state), footing_);
    if (mover.hasFeatures())
        step(state, input, mover);
    else if (hasExtras_)
        advance(state, input, mover, extras_);
    else
        advance(state, input, mover, Extras{});
}

void Platformer::step(State& state, Input input, Mover& mover) const {
    mover.begin(body(state), footing_);

    // Platforms move first, then the body, and then what it touches acts on it.
    const Vec2 start = state.position;
    Vec2 platformVelocity;
    if (mover.hasFeatures() && !state.isDead())
        platformVelocity = ridePlatforms(state, mover);
    advance(state, input, mover, extras_);
    if (mover.hasFeatures() && !state.isDead())
        touchPieces(state, start, platformVelocity, mover);
}

// Input

inline void Platformer::remember(State& state, Input held, const Extras& extras) {
    constexpr Input kept = (1U << (longestInputDelay * action::count)) - 1;
    if (extras.delaysInput)
        state.heldEarlier =
            (state.heldEarlier << action::count | (state.held & action::all)) & kept;
    state.held = held;
}

/// The input that reaches the rules, once the buttons and the directions have each been delayed.
Input Platformer::actedOn(const State& state) const {
    constexpr Input buttons = action::jump | action::dash;
    constexpr Input directions = action::all & ~buttons;
    const Input history = state.heldEarlier << action::count | (state.held & action::all);
    return (history >> (params_.jumpDelay * action::count) & buttons) |
           (history >> (params_.steerDelay * action::count) & directions);
}

/// The direction that is held, unless a wall jump has locked it.
inline int Platformer::steered(const State& state, Input input) {
    return state.tick < state.steeringLockEnd ? state.facing : steering(input);
}

// Scripted moves and crouching

inline bool Platformer::isScripted(Move move) {
    return move == Move::Dash || move == Move::Hang || move == Move::Climb || move == Move::Dead;
}

/// True if the move took the whole tick.
inline bool Platformer::followScriptedMove(State& state, Input input, Mover& mover) const {
    switch (state.move) {
    case Move::Dash: return dash(state, mover);
    case Move::Hang: return hang(state, input, mover);
    case Move::Climb: return climb(state, mover);
    case Move::Dead: return true;
    default: return false;
    }
}

void Platformer::crouch(State& state, Input input, Mover& mover) const {
    const bool ducks = params_.canCrouch && state.grounded && holds(input, action::down);
    if (mover.resize(state.position, ducks ? crouching_ : standing_))
        state.crouched = ducks;
}

// Jumping

/// Down drops through a platform. Otherwise a jump is from the ground, a wall or the air.
void Platformer::tryJump(State& state, Input input, Input pressed, Mover& mover) const {
    if (params_.canDropThrough && state.grounded && holds(input, action::down) &&
        mover.dropThrough(state.position)) {
        state.grounded = false;
        state.windows.useUp();
        return;
    }

    double speed = params_.jumpSpeed;
    if (!state.windows.hasFooting(state.tick)) {
        if (params_.canWallJump && tryWallJump(state, input, mover))
            return;
        if (!holds(pressed, action::jump) || state.airJumpsUsed >= params_.airJumps)
            return;
        ++state.airJumpsUsed;
        speed *= params_.airJumpScale;
        state.velocity.x *= params_.airJumpRunScale;
    }
    state.velocity.x += steering(input) * params_.jumpBoost;
    launch(state, speed);
}

void Platformer::launch(State& state, double speed) const {
    state.velocity.y = speed;
    state.launchSpeed = speed;
    state.sustainEnd = state.tick + sustainTicks_;
    state.ceilingGraceEnd = state.tick + ceilingGraceTicks_;
    state.wallCoyoteEnd = 0;
    state.windows.useUp();
    state.grounded = false;
    state.jumped = true;
    state.cutPending = true;
    state.cutGravity = false;
}

/// Variable jump height. `applyGravity` has the kind that scales gravity.
inline void Platformer::cutJump(State& state, Input input) const {
    if (holds(input, action::jump)) {
        if (params_.cutMode == CutMode::Sustain && state.tick < state.sustainEnd)
            state.velocity.y = state.launchSpeed;
        return;
    }
    if (params_.cutMode == CutMode::Gravity)
        return;

    state.cutPending = false;
    if (params_.cutMode == CutMode::Multiply && state.velocity.y > 0)
        state.velocity.y *= params_.jumpCut;
    if (params_.cutMode == CutMode::Clamp && state.velocity.y > params_.cutThreshold)
        state.velocity.y = std::min(state.velocity.y, params_.cutSpeed);
}

/// Returns the vertical speed at which the integrator moves this tick.
HANGTIME_ALWAYS_INLINE double Platformer::applyGravity(State& state, Input input,
                                                       const Extras& extras) const {
    const double before = state.velocity.y;
    const bool rising = before > params_.gravityDownBelow;
    const bool released = !holds(input, action::jump);

    double gravity = rising ? params_.gravityUp : params_.gravityDown;
    if (params_.cutMode == CutMode::Gravity) {
        if (params_.cutWhileReleased)
            state.cutGravity = released;
        else if (released && state.cutPending && before > 0)
            state.cutGravity = true;
        if (state.cutGravity)
            gravity *= rising ? params_.cutGravityScale : params_.cutFallScale;
    }
    if (isNearApex(state) && !(params_.apexNeedsHold && released))
        gravity *= params_.apexGravityScale;

    double after = before - gravity * dt_;
    if (std::abs(after) < before * speedTolerance)
        after = 0;
    if (extras.hasDrag)
        after *= dragKeep_;

    const bool slides = state.move == Move::WallSlide;
    const double lowest = slides ? std::max(lowestSpeed_, -params_.wallSlideSpeed) : lowestSpeed_;
    state.velocity.y = std::min(std::max(after, lowest), highestSpeed_);
    return travelSpeed(params_.integrator, std::min(before, highestSpeed_), state.velocity.y);
}

inline bool Platformer::isNearApex(const State& state) const {
    return std::abs(state.velocity.y) < apexSpeed_;
}

// Dashing

bool Platformer::tryDash(State& state, int direction) const {
    if (dashTicks_ == 0 || state.tick < state.cooldownEnd)
        return false;
    if (!state.grounded) {
        if (state.airDashesUsed >= params_.airDashes)
            return false;
        ++state.airDashesUsed;
    }
    if (direction != 0)
        state.facing = direction;
    state.move = Move::Dash;
    state.dashed = true;
    state.dashEnd = state.tick + dashTicks_;
    state.cooldownEnd = state.tick + cooldownTicks_;
    state.cutPending = false;
    return true;
}

/// False once the dash is over.
bool Platformer::dash(State& state, Mover& mover) const {
    if (state.tick < state.dashEnd) {
        state.velocity = {state.facing * params_.dashSpeed, 0};
        travel(state, {state.velocity.x * dt_, 0}, mover, extras_);
        return true;
    }
    endDash(state);
    return false;
}

void Platformer::endDash(State& state) const {
    const bool stoppedByWall = state.velocity.x == 0;
    const double exitSpeed = params_.dashExitSpeed > 0 ? params_.dashExitSpeed : params_.runSpeed;
    if (!stoppedByWall)
        state.velocity.x = state.facing * exitSpeed;
    state.move = Move::Fall;
}

// Running

inline const Platformer::Grip& Platformer::gripOf(const State& state, const Extras& extras) const {
    if (state.grounded)
        return ground_;
    if (extras.hasApexGrip && isNearApex(state))
        return apex_;
    return extras.hasFallGrip && state.velocity.y <= 0 ? falling_ : rising_;
}

HANGTIME_ALWAYS_INLINE void Platformer::run(State& state, int direction,
                                            const Extras& extras) const {
    const Grip& grip = gripOf(state, extras);
    const double top = state.crouched && state.grounded ? params_.crouchSpeed : grip.topSpeed;
    const double target = direction * top;
    if (direction != 0)
        state.facing = direction;
    if (extras.runsSmoothly) {
        runSmoothly(state, target, grip.smoothTime);
        return;
    }
    if (direction == 0) {
        state.velocity.x = ramped(state.velocity.x, target, grip.slowDown, 1);
        return;
    }

    const double forwardSpeed = state.velocity.x * direction;
    if (forwardSpeed > top)
        state.velocity.x = ramped(state.velocity.x, target, grip.speedUp, grip.overspeedScale);
    else if (forwardSpeed < 0 || (forwardSpeed == 0 && params_.turnMode == TurnMode::Friction))
        state.velocity.x = turn(state.velocity.x, target, grip);
    else
        state.velocity.x = ramped(state.velocity.x, target, grip.speedUp, 1);
}

/// The speed after a tick of holding the direction against the motion.
inline double Platformer::turn(double speed, double target, const Grip& grip) const {
    if (params_.turnMode == TurnMode::Restart)
        return ramped(0, target, grip.speedUp, 1);
    if (params_.turnMode == TurnMode::Friction)
        return ramped(speed, target, grip.slowDown, grip.turnScale);
    const double next = ramped(speed, target, grip.speedUp, grip.turnScale);
    return params_.turnMode == TurnMode::StopAtZero && next * speed < 0 ? 0 : next;
}

inline double Platformer::ramped(double speed, double target, const Ramp& rate, double scale) {
    double change = rate.amount;
    if (rate.share > 0)
        change += rate.share * std::abs(target - speed);
    return approach(speed, target, change * scale);
}

/// A critically damped spring, stepped as Unity's SmoothDamp steps it.
void Platformer::runSmoothly(State& state, double target, double smoothTime) const {
    const double stiffness = 2 / smoothTime;
    const double x = stiffness * dt_;
    const double decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x); // nearly e^-x

    const double gap = state.velocity.x - target;
    const double drift = (state.runAccel + stiffness * gap) * dt_;
    const double nextGap = (gap + drift) * decay;
    const bool overshoots = gap * nextGap <= 0;
    const bool arrives = overshoots || std::abs(nextGap) < params_.runSpeed * arrivalShare;
    state.velocity.x = arrives ? target : target + nextGap;
    state.runAccel = arrives ? 0 : (state.runAccel - stiffness * drift) * decay;
}

// Moving

/// True if the body got no further sideways than a wall would let it.
HANGTIME_ALWAYS_INLINE bool Platformer::travel(State& state, Vec2 delta, Mover& mover,
                                               const Extras& extras) const {
    if (extras.movesWholePixels)
        delta = inWholePixels(state, delta);
    const Vec2 start = state.position;
    Contacts contacts = mover.slide(state.position, delta, state.grounded);
    if (contacts.onCeiling || (contacts.onWall && params_.slotCorrection > 0))
        contacts = forgiveCorners(state, start, delta, contacts, mover);

    if (contacts.onSlant)
        state.velocity = footing_.deflected(state.velocity, contacts.slantNormal);
    if (contacts.onWall) {
        state.velocity.x = 0;
        state.remainder.x = 0;
    }
    if (contacts.onFloor || (contacts.onCeiling && state.tick >= state.ceilingGraceEnd)) {
        state.velocity.y = 0;
        state.remainder.y = 0;
        state.cutPending = false;
    }
    state.landed = contacts.onFloor && !state.grounded;
    state.grounded = contacts.onFloor;
    return contacts.onWall || delta.x == 0;
}

Vec2 Platformer::inWholePixels(State& state, Vec2 delta) const {
    const double pixel = params_.pixelSize;
    const Vec2 wanted = state.remainder + delta;
    const Vec2 whole = {roundToEven(wanted.x / pixel) * pixel,
                        roundToEven(wanted.y / pixel) * pixel};
    state.remainder = wanted - whole;
    return whole;
}

/// Takes a body that clipped a corner round it, and returns the contacts that are left.
Contacts Platformer::forgiveCorners(State& state, Vec2 start, Vec2 delta, Contacts contacts,
                                    Mover& mover) const {
    const bool findsSlots = state.move == Move::Dash || !(state.grounded || params_.slotNeedsDash);
    if (contacts.onWall && params_.slotCorrection > 0 && findsSlots &&
        mover.roundCorner(state.position, start, {delta.x, 0}, params_.slotCorrection, 1)) {
        start = state.position;
        contacts = mover.slide(state.position, {0, delta.y}, false);
    }
    if (contacts.onCeiling && params_.cornerCorrection > 0 &&
        mover.roundCorner(state.position, {state.position.x, start.y}, {0, delta.y},
                          params_.cornerCorrection, state.facing))
        contacts.onCeiling = false;
    return contacts;
}

} // namespace hangtime
