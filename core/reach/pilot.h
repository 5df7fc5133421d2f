#pragma once

#include "core/controller/collision/mover.h"
#include "core/reach/mover.h"

namespace hangtime::reach {

/// A body that follows a plan through a world, tick by tick.
template <class Traits>
class Pilot {
public:
    using State = typename Traits::State;

    Pilot(const Mover<Traits>& mover, const World& world, const Plan& chosen, const State& start)
        : plan(chosen), mover_(mover), world_(world), state_(start), heading_(plan.direction),
          launchY_(start.position.y),
          launchTick_(plan.launch == Plan::Launch::DashJump ? mover.repertoire.dashTicks : 0),
          deadline_(mover.flightTicks),
          dashReady_(launchTick_ > 0 ? launchTick_ + mover.repertoire.dashCooldown : 0) {}

    /// False once the body has landed, or is not going to.
    bool step() {
        const Vec2 before = state_.position;
        const bool airborne = !state_.grounded;
        mover_.controller.step(state_, nextInput(), world_);
        ++tick_;
        landed_ = state_.grounded && (airborne || tick_ > launchTick_);
        stillTicks_ = state_.position == before ? stillTicks_ + 1 : 0;
        // A body that stays still is hanging where there is no room to climb.
        return !landed_ && tick_ < deadline_ && stillTicks_ <= mover_.airTicks;
    }

    /// `observe` sees each state to the end of the flight, and returns false to give up.
    template <class Observe>
    void fly(Observe observe) {
        for (bool flying = true; flying;) {
            flying = step();
            flying = observe(state_) && flying;
        }
    }

    const State& state() const { return state_; }
    const Tally& tally() const { return tally_; }
    Tick ticks() const { return tick_; }
    Tick launchTick() const { return launchTick_; }
    bool landed() const { return landed_; }
    int heading() const { return heading_; }
    /// Above the take-off or the last wall jump.
    double height() const { return state_.position.y - launchY_; }

    bool takesOrders() const { return tick_ > launchTick_ && !Traits::isBusy(state_); }

    /// True once steering back has taken away all its speed.
    bool hasBraked() const {
        return tick_ > plan.turn && tally_.wallJumps == 0 && state_.velocity.x * heading_ >= 0;
    }

    /// True once it has risen as far as it will along a wall that it could jump off.
    bool isOnWall() const {
        Vec2 feet = state_.position;
        return mover_.repertoire.jumpsOffWalls && state_.velocity.x == 0 &&
               state_.velocity.y <= 0 && heading_ != 0 && tick_ > crossTick_ &&
               hangtime::Mover(world_, mover_.body, feet).findWall(heading_, 0, feet.y).found;
    }

    bool hasPassed(const Moment& moment) const {
        const double soon = height() + 2 * state_.velocity.y * mover_.dt;
        const bool below = soon < moment.height * mover_.jumpSize.y;
        return moment.rising ? state_.velocity.y <= 0 || !below : state_.velocity.y <= 0 && below;
    }

    /// May be changed in flight, in any way that would have made no difference so far.
    Plan plan;

private:
    Input nextInput() {
        Input input = mover_.repertoire.grabsLedges ? action::up : action::none;
        if (tick_ <= launchTick_)
            input |= launch();
        else if (takesOrders())
            input |= airMove();
        if (tick_ < holdEnd_)
            input |= action::jump;
        steer();
        return input | toward(heading_);
    }

    Input launch() {
        if (plan.launch == Plan::Launch::DropThrough)
            return action::down | action::jump;
        if (tick_ < launchTick_)
            return action::dash;
        if (plan.launch != Plan::Launch::WalkOff)
            holdEnd_ = tick_ + plan.hold;
        return plan.launch == Plan::Launch::CrouchJump ? action::down : action::none;
    }

    void steer() {
        if (tick_ == plan.turn || tick_ == crossTick_)
            heading_ = -heading_;
        if (tick_ == plan.turn)
            tally_.steered = true;
        if (plan.stops && hasBraked())
            heading_ = 0;
    }

    Input airMove() {
        if (tally_.wallJumps < plan.wallJumps && isOnWall()) {
            if (pressJump())
                leaveWall();
        } else if (tick_ >= plan.airFrom && hasPassed(plan.moment)) {
            if (tally_.airJumps < plan.air.jumps) {
                tally_.airJumps += pressJump() ? 1 : 0;
            } else if (tally_.dashes < plan.air.dashes && tick_ >= dashReady_) {
                ++tally_.dashes;
                const Repertoire& moves = mover_.repertoire;
                dashReady_ = tick_ + moves.dashTicks + moves.dashCooldown + 1;
                return action::dash;
            }
        }
        return action::none;
    }

    /// False if the button first has to come up for a tick.
    bool pressJump() {
        holdEnd_ = holds(state_.held, action::jump) ? 0 : never;
        return holdEnd_ == never;
    }

    void leaveWall() {
        ++tally_.wallJumps;
        launchY_ = state_.position.y;
        deadline_ = tick_ + mover_.flightTicks;
        // Steering is locked for a while. Turning late lets an early press still meet the wall.
        if (!plan.sameWall)
            crossTick_ = tick_ + std::min(mover_.repertoire.wallJumpLock, mover_.riseTicks / 2);
    }

    const Mover<Traits>& mover_;
    const World& world_;
    State state_;
    Tally tally_;
    int heading_;
    double launchY_;
    Tick tick_ = 0;
    Tick launchTick_;
    Tick deadline_;
    Tick dashReady_;
    Tick holdEnd_ = 0;
    Tick crossTick_ = -1; ///< when to steer away from the last wall
    Tick stillTicks_ = 0;
    bool landed_ = false;
};

/// How far across and up a flight from flat ground can go.
template <class Traits>
Vec2 furthestFlight(const Mover<Traits>& mover) {
    const World& world = flatGround().world;
    Vec2 size;
    for (const Plan& plan : boldestPlans(mover.repertoire, mover.riseTicks)) {
        Pilot<Traits>(mover, world, plan, mover.running(world, {}, 1)).fly([&](const auto& now) {
            size = {std::max(size.x, now.position.x), std::max(size.y, now.position.y)};
            return true;
        });
    }
    return size;
}

} // namespace hangtime::reach
