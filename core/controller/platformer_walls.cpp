// The platformer's rules at a wall: jumping off it, sliding down it, and catching its ledge.
#include "platformer.h"

#include <algorithm>

namespace hangtime {

// Wall jump

/// The side on which a wall is near enough to jump off, or 0.
int Platformer::wallBeside(const State& state, const Mover& mover) const {
    const double reach = params_.wallJumpReach;
    const double y = state.position.y;
    if (mover.findWall(state.position, state.facing, reach, y).found)
        return state.facing;
    if (mover.findWall(state.position, -state.facing, reach, y).found)
        return -state.facing;
    return 0;
}

void Platformer::rememberWall(State& state, const Mover& mover) const {
    const int side = wallBeside(state, mover);
    if (side != 0) {
        state.wallSide = side;
        state.wallCoyoteEnd = state.tick + wallCoyoteTicks_ + 1;
    }
}

bool Platformer::tryWallJump(State& state, Input input, const Mover& mover) const {
    const int side = state.tick < state.wallCoyoteEnd ? state.wallSide : wallBeside(state, mover);
    if (side == 0)
        return false;
    state.facing = -side;
    state.velocity.x = state.facing * params_.wallJumpPush;
    const bool locks = !params_.lockNeedsDirection || steering(input) != 0;
    state.steeringLockEnd = locks ? state.tick + lockTicks_ : 0;
    launch(state, params_.wallJumpSpeed);
    return true;
}

// Falling beside a wall, while holding toward it

void Platformer::meetWall(State& state, Input input, double startY, Mover& mover) const {
    const bool reaches = params_.canGrabLedge && !state.crouched && !holds(input, action::down);
    if (reaches && state.tick >= state.regrabEnd && tryLedge(state, startY, mover))
        return;
    if (params_.canWallSlide &&
        mover.findWall(state.position, state.facing, 0, state.position.y).found) {
        state.move = Move::WallSlide;
        state.velocity.y = std::max(state.velocity.y, -params_.wallSlideSpeed);
    }
}

/// Catches an edge that the hands passed during this tick's fall.
bool Platformer::tryLedge(State& state, double startY, Mover& mover) const {
    const Vec2 feet = state.position;
    const double height = params_.bodyHeight;
    const Wall ledge =
        mover.findLedge(feet, state.facing, feet.y + height, startY + height + params_.ledgeReach);
    const Vec2 hanging = {feet.x, ledge.top - height};
    if (!ledge.found || !mover.isClear(feet, hanging))
        return false;

    mover.place(state.position, hanging);
    state.move = Move::Hang;
    state.velocity = {};
    state.cutPending = false;
    state.windows.coyoteEnd = 0;
    state.climb =
        Clamber::onto(hanging, {feet.x, ledge.top}, feet.x + state.facing * params_.bodyWidth);
    state.climb.setDuration(climbTicks_);
    return true;
}

// On a ledge

/// False if the body lets go.
bool Platformer::hang(State& state, Input input, Mover& mover) const {
    if (holds(input, action::down) || steering(input) == -state.facing) {
        state.move = Move::Fall;
        state.regrabEnd = state.tick + regrabTicks_;
        return false;
    }
    const bool pullsUp = holds(input, action::up) || state.windows.wantsJump(state.tick);
    if (!pullsUp || !state.climb.hasRoom(mover))
        return true;
    state.move = Move::Climb;
    state.windows.useUp();
    return climb(state, mover);
}

/// False once the body is up.
bool Platformer::climb(State& state, Mover& mover) const {
    if (state.climb.finished()) {
        state.velocity = {};
        return false;
    }
    const Vec2 next = state.climb.advance();
    state.velocity = (next - state.position) * params_.tickRate;
    if (!mover.place(state.position, next)) {
        state.move = Move::Fall;
        state.velocity = {};
        return false;
    }
    state.grounded = state.climb.finished();
    return true;
}

} // namespace hangtime
