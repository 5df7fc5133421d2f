#include "platformer.h"

#include <cmath>
#include <limits>

namespace hangtime {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();
// Speeds this close, as a share, count as equal. Round constants often meet exactly, and rounding,
// which changes with the unit of length, would then choose the gravity.
constexpr double speedTolerance = 1e-9;
constexpr double regrabTime = 0.25; // s: long enough to fall clear of a ledge that was let go

constexpr double orUnlimited(double limit) {
    if (limit > 0)
        return limit;
    return unlimited;
}

constexpr bool isScripted(Platformer::Move move) {
    using Move = Platformer::Move;
    return move == Move::Dash || move == Move::Hang || move == Move::Climb;
}

} // namespace

Platformer::Platformer(const Params& params)
    : params_(params), dt_(1 / params.tickRate),
      standing_(Body::ofSize(params.bodyWidth, params.bodyHeight)),
      crouching_{standing_.halfWidth, std::min(params.crouchHeight, params.bodyHeight),
                 standing_.skin},
      lowestSpeed_(-orUnlimited(params.maxFallSpeed)),
      highestSpeed_(orUnlimited(params.maxRiseSpeed)),
      coyoteTicks_(toTicks(params.coyoteTime, params.tickRate)),
      bufferTicks_(toTicks(params.jumpBuffer, params.tickRate)),
      sustainTicks_(toTicks(params.sustainTime, params.tickRate)),
      dashTicks_(params.canDash ? toTicks(params.dashTime, params.tickRate) : 0),
      cooldownTicks_(toTicks(params.dashCooldown, params.tickRate)),
      lockTicks_(toTicks(params.wallJumpLock, params.tickRate)),
      climbTicks_(toTicks(params.climbTime, params.tickRate)),
      regrabTicks_(toTicks(regrabTime, params.tickRate)) {
    const auto ramp = [&](RunMode mode, double accel, double rate) -> Ramp {
        if (mode == RunMode::Linear)
            return {accel * dt_, 0};
        if (mode == RunMode::Instant)
            return {std::numeric_limits<double>::max(), 0};
        // The tiny amount ends an approach that would otherwise go on for ever.
        return {rate > 0 ? params.runSpeed * 1e-12 : 0, rate * dt_};
    };
    speedUp_ = {ramp(params.accelMode, params.airAccel, params.airAccelRate),
                ramp(params.accelMode, params.groundAccel, params.groundAccelRate)};
    slowDown_ = {ramp(params.stopMode, params.airFriction, params.airStopRate),
                 ramp(params.stopMode, params.groundFriction, params.groundStopRate)};
}

Platformer::State Platformer::spawn(const World& world, Vec2 feet) const {
    State state;
    state.position = feet;
    state.grounded = isSupported(world, standing_, feet);
    state.move = state.grounded ? Move::Idle : Move::Fall;
    return state;
}

void Platformer::step(State& state, Input input, const World& world) const {
    const Input pressed = input & ~state.held;
    state.held = input;
    state.jumped = false;
    ++state.tick;
    if (state.grounded) {
        state.windows.stand(state.tick, coyoteTicks_);
        state.airJumpsUsed = 0;
        state.airDashesUsed = 0;
    }
    if (holds(pressed, action::jump))
        state.windows.press(state.tick, bufferTicks_);
    if (isScripted(state.move) && followScriptedMove(state, input, world))
        return;

    if (state.crouched || holds(input, action::down))
        crouch(state, input, world);
    if (state.windows.wantsJump(state.tick))
        tryJump(state, input, pressed, world);
    if (state.cutPending)
        cutJump(state, input);
    const int direction = state.tick < state.steeringLockEnd ? state.facing : steering(input);
    if (holds(pressed, action::dash)) {
        tryDash(state, direction);
        if (state.move == Move::Dash)
            return dash(state, world);
    }

    run(state, direction);
    const double rise = state.grounded ? 0 : fall(state, input);

    const double startY = state.position.y;
    travel(state, {state.velocity.x * dt_, rise}, world);
    if (!state.grounded) {
        state.move = state.velocity.y > 0 ? Move::Jump : Move::Fall;
        if (state.velocity.x == 0 && direction != 0 && rise <= 0)
            meetWall(state, direction, startY, world);
    } else if (state.crouched) {
        state.move = Move::Crouch;
    } else {
        state.move = state.velocity.x == 0 ? Move::Idle : Move::Run;
    }
}

/// True if a dash, hang or climb took the whole tick.
bool Platformer::followScriptedMove(State& state, Input input, const World& world) const {
    if (state.move == Move::Dash) {
        if (state.tick < state.dashEnd) {
            dash(state, world);
            return true;
        }
        state.move = Move::Fall;
        const double exit = params_.dashExitSpeed > 0 ? params_.dashExitSpeed : params_.runSpeed;
        if (state.velocity.x != 0)
            state.velocity.x = state.facing * exit;
        return false;
    }
    if (state.move == Move::Hang)
        hang(state, input, world);
    if (state.move != Move::Climb)
        return state.move == Move::Hang;
    if (state.climb.finished()) {
        state.velocity = {};
        return false;
    }
    const Vec2 next = state.climb.advance();
    state.velocity = (next - state.position) * params_.tickRate;
    state.position = next;
    state.grounded = state.climb.finished();
    return true;
}

void Platformer::hang(State& state, Input input, const World& world) const {
    if (holds(input, action::down) || steering(input) == -state.facing) {
        state.move = Move::Fall;
        state.regrabEnd = state.tick + regrabTicks_;
    } else if ((holds(input, action::up) || state.windows.wantsJump(state.tick)) &&
               state.climb.hasRoom(world, standing_)) {
        state.move = Move::Climb;
        state.windows.useUp();
    }
}

void Platformer::crouch(State& state, Input input, const World& world) const {
    if (params_.canCrouch && state.grounded && holds(input, action::down))
        state.crouched = true;
    else if (state.crouched)
        state.crouched = !fits(world, standing_, state.position);
}

void Platformer::tryJump(State& state, Input input, Input pressed, const World& world) const {
    if (state.grounded && holds(input, action::down) && dropThrough(state, world))
        return;
    if (!state.windows.hasFooting(state.tick)) {
        for (const int side : {state.facing, -state.facing}) {
            if (params_.canWallJump && touchesWall(world, body(state), state.position, side)) {
                state.facing = -side;
                state.velocity.x = state.facing * params_.wallJumpPush;
                state.steeringLockEnd = state.tick + lockTicks_;
                return launch(state, params_.wallJumpSpeed);
            }
        }
        if (!holds(pressed, action::jump) || state.airJumpsUsed >= params_.airJumps)
            return;
        ++state.airJumpsUsed;
    }
    state.velocity.x += steering(input) * params_.jumpBoost;
    launch(state, params_.jumpSpeed);
}

/// Leaves a one-way platform downward. False if the body stands on a solid.
bool Platformer::dropThrough(State& state, const World& world) const {
    // Through the skin, even so far from the origin that rounding is deeper than the skin.
    const double depth = 1024 * standing_.skin + std::abs(state.position.y) * 1e-15;
    const Vec2 below = {state.position.x, state.position.y - depth};
    if (!fits(world, body(state), below))
        return false;
    state.position = below;
    state.grounded = false;
    state.windows.useUp();
    return true;
}

void Platformer::launch(State& state, double speed) const {
    state.velocity.y = state.launchSpeed = speed;
    state.sustainEnd = state.tick + sustainTicks_;
    state.windows.useUp();
    state.grounded = false;
    state.jumped = true;
    state.cutPending = true;
    state.cutGravity = false;
}

void Platformer::cutJump(State& state, Input input) const {
    double& speed = state.velocity.y;
    if (holds(input, action::jump)) {
        if (params_.cutMode == CutMode::Sustain && state.tick < state.sustainEnd)
            speed = state.launchSpeed;
        return;
    }
    state.cutPending = false;
    if (speed <= 0)
        return;
    switch (params_.cutMode) {
    case CutMode::Multiply: speed *= params_.jumpCut; break;
    case CutMode::Clamp: speed = std::min(speed, params_.cutSpeed); break;
    case CutMode::Gravity: state.cutGravity = true; break;
    case CutMode::None:
    case CutMode::Sustain: break;
    }
}

void Platformer::tryDash(State& state, int direction) const {
    if (dashTicks_ == 0 || state.tick < state.cooldownEnd)
        return;
    if (!state.grounded) {
        if (state.airDashesUsed >= params_.airDashes)
            return;
        ++state.airDashesUsed;
    }
    if (direction != 0)
        state.facing = direction;
    state.move = Move::Dash;
    state.dashEnd = state.tick + dashTicks_;
    state.cooldownEnd = state.dashEnd + cooldownTicks_;
    state.cutPending = false;
}

void Platformer::dash(State& state, const World& world) const {
    state.velocity = {state.facing * params_.dashSpeed, 0};
    travel(state, {state.velocity.x * dt_, 0}, world);
}

inline void Platformer::run(State& state, int direction) const {
    const double speed = state.velocity.x;
    const std::size_t footing = state.grounded ? 1 : 0;
    const Ramp& ramp = direction == 0 ? slowDown_[footing] : speedUp_[footing];
    const double top = state.crouched && state.grounded ? params_.crouchSpeed : params_.runSpeed;
    const double target = direction * top;
    double change = ramp.amount;
    if (ramp.share > 0)
        change += ramp.share * std::abs(target - speed);
    if (direction != 0) {
        state.facing = direction;
        if (speed * direction < 0)
            change *= params_.turnAccelScale;
        else if (speed * direction > top)
            change *= params_.overspeedScale;
    }
    state.velocity.x = approach(speed, target, change);
}

/// Applies gravity, and returns how far the tick moves upward.
inline double Platformer::fall(State& state, Input input) const {
    const double before = state.velocity.y;
    double gravity = params_.gravityDown;
    if (before > 0)
        gravity =
            state.cutGravity ? params_.gravityUp * params_.cutGravityScale : params_.gravityUp;
    if (std::abs(before) < params_.apexThreshold * (1 - speedTolerance) &&
        (!params_.apexNeedsHold || holds(input, action::jump)))
        gravity *= params_.apexGravityScale;
    const double lowest = state.move == Move::WallSlide
                              ? std::max(lowestSpeed_, -params_.wallSlideSpeed)
                              : lowestSpeed_;
    double after = before - gravity * dt_;
    if (std::abs(after) < before * speedTolerance)
        after = 0;
    state.velocity.y = std::min(std::max(after, lowest), highestSpeed_);
    return travelSpeed(params_.integrator, std::min(before, highestSpeed_), state.velocity.y) * dt_;
}

HANGTIME_ALWAYS_INLINE void Platformer::travel(State& state, Vec2 delta, const World& world) const {
    const double startY = state.position.y;
    const Contacts contacts = slide(world, body(state), state.position, delta);
    if (contacts.wall)
        state.velocity.x = 0;
    if (contacts.floor ||
        (contacts.ceiling && !roundCorner(state, {state.position.x, startY}, delta.y, world))) {
        state.velocity.y = 0;
        state.cutPending = false;
    }
    state.grounded = contacts.floor;
}

/// Repeats a rise that clipped a ceiling, shifted by the least that clears the corner.
bool Platformer::roundCorner(State& state, Vec2 start, double rise, const World& world) const {
    if (params_.cornerCorrection <= 0)
        return false;
    const Body& shape = body(state);
    std::optional<double> best;
    const auto cost = [&](double x) { // a tie goes the way the body faces
        return std::abs(x - start.x - state.facing * shape.skin);
    };
    const Vec2 tolerance = {params_.cornerCorrection, 0};
    for (const Block* block : world.near(shape.swept(start - tolerance, {2 * tolerance.x, rise}))) {
        for (const double x : {block->left - shape.halfWidth, block->right + shape.halfWidth}) {
            if (std::abs(x - start.x) <= tolerance.x + shape.skin &&
                (!best || cost(x) < cost(*best)) && isClear(world, shape, start, {x, start.y}) &&
                isClear(world, shape, {x, start.y}, {x, start.y + rise}))
                best = x;
        }
    }
    if (best)
        state.position = {*best, start.y + rise};
    return best.has_value();
}

/// Catches a ledge that the hands passed during this tick's fall, or else slides.
void Platformer::meetWall(State& state, int direction, double startY, const World& world) const {
    const Vec2 feet = state.position;
    if (params_.canGrabLedge && !state.crouched && state.tick >= state.regrabEnd &&
        !holds(state.held, action::down)) {
        const auto ledge = findLedge(world, standing_, feet.x, direction, feet.y + standing_.height,
                                     startY + standing_.height + params_.ledgeReach);
        const Vec2 hanging = {feet.x, ledge.value_or(0) - standing_.height};
        if (ledge && isClear(world, standing_, feet, hanging)) {
            state.move = Move::Hang;
            state.position = hanging;
            state.velocity = {};
            state.cutPending = false;
            state.windows.coyoteEnd = 0;
            state.climb =
                Clamber::onto(hanging, {feet.x, *ledge}, feet.x + direction * params_.bodyWidth);
            state.climb.setDuration(climbTicks_);
            return;
        }
    }
    if (params_.canWallSlide && touchesWall(world, body(state), feet, direction)) {
        state.move = Move::WallSlide;
        state.velocity.y = std::max(state.velocity.y, -params_.wallSlideSpeed);
    }
}

} // namespace hangtime
