#pragma once

#include "core/modes/common/reach/mover.h"

namespace hangtime::reach {

/// Turns a plan into inputs, tick by tick, by watching the body.
template <class Rules>
class Pilot {
public:
    using State = typename Rules::State;

    Pilot(const Mover<Rules>& mover, const Plan& plan, const State& start)
        : mover_(mover), plan_(plan), heading_(plan.direction), launchY_(start.position.y),
          launchTick_(plan.launch == Plan::Launch::DashJump ? mover.repertoire.dashTicks : 0),
          deadline_(mover.flightTicks), climb_(mover.repertoire.grabsLedges ? action::up : 0) {
        if (plan.launch == Plan::Launch::DashJump)
            dashReady_ = launchTick_ + mover.repertoire.dashCooldown;
    }

    Input next(const State& state) {
        Input input = climb_;
        if (tick_ <= launchTick_)
            input |= launch();
        else if (!Rules::isBusy(state))
            input |= airMove(state);
        if (tick_ < holdEnd_)
            input |= action::jump;
        input |= toward(steer(state));
        ++tick_;
        return input;
    }

    /// Follows the plan until the body is on the ground again (true) or lost. `observe` sees each
    /// state, and returns false to give up.
    template <class Observe>
    bool fly(State& state, const World& world, Observe observe) {
        bool airborne = !state.grounded;
        while (tick_ < deadline_) {
            const Vec2 before = state.position;
            mover_.controller.step(state, next(state), world);
            if (!observe(state))
                return false;
            if (state.grounded && (airborne || tick_ > launchTick_))
                return true;
            airborne = airborne || !state.grounded;
            stillTicks_ = state.position == before ? stillTicks_ + 1 : 0;
            if (stillTicks_ > mover_.airTicks)
                break; // hanging where there is no room to climb
        }
        return false;
    }

    Tick ticks() const { return tick_; }
    const Tally& tally() const { return tally_; }

private:
    static constexpr int levelWallJumps = 3; // a longer chain must gain height

    Input launch() {
        if (plan_.launch == Plan::Launch::DropThrough)
            return action::down | action::jump;
        if (tick_ < launchTick_)
            return action::dash;
        if (plan_.launch != Plan::Launch::WalkOff)
            holdEnd_ = tick_ + plan_.hold;
        return action::none;
    }

    int steer(const State& state) {
        if (tick_ == plan_.turn && tally_.wallJumps == 0) {
            tally_.steered = true;
            braking_ = plan_.steer == Plan::Steer::Stop;
            heading_ = -heading_;
        }
        if (tick_ == crossTick_)
            heading_ = -heading_;
        if (braking_ && state.velocity.x * heading_ >= 0)
            heading_ = 0;
        return heading_;
    }

    Input airMove(const State& state) {
        const bool onWall = touchesWall(state);
        tally_.metWall = tally_.metWall || onWall;
        if (onWall && wantsWallJump(state)) {
            if (pressJump(state))
                leaveWall(state);
        } else if (plan_.usesAirMoves() && isMoment(state)) {
            if (tally_.airJumps < plan_.airJumps) {
                tally_.airJumps += pressJump(state) ? 1 : 0;
            } else if (tally_.dashes < plan_.dashes && tick_ >= dashReady_) {
                ++tally_.dashes;
                dashReady_ =
                    tick_ + mover_.repertoire.dashTicks + mover_.repertoire.dashCooldown + 1;
                return action::dash;
            }
        }
        return action::none;
    }

    /// False if the button first has to come up for a tick.
    bool pressJump(const State& state) {
        holdEnd_ = holds(state.held, action::jump) ? 0 : never;
        return holdEnd_ == never;
    }

    /// True once the body has risen as far as it will along a wall that it could jump off.
    bool touchesWall(const State& state) const {
        return mover_.repertoire.jumpsOffWalls && state.velocity.x == 0 && state.velocity.y <= 0 &&
               heading_ != 0 && tick_ > crossTick_ &&
               findWall(mover_.stage.world, mover_.body, state.position, heading_, 0,
                        state.position.y);
    }

    bool wantsWallJump(const State& state) const {
        return tally_.wallJumps < plan_.wallJumps &&
               (tally_.wallJumps < levelWallJumps || state.position.y > launchY_);
    }

    void leaveWall(const State& state) {
        ++tally_.wallJumps;
        launchY_ = state.position.y;
        deadline_ = tick_ + mover_.flightTicks;
        if (!plan_
                 .sameWall) // steering is locked until then, so an early press still meets the wall
            crossTick_ = tick_ + std::min(mover_.repertoire.wallJumpLock, mover_.riseTicks / 2);
    }

    bool isMoment(const State& state) const {
        const double soon = state.position.y + 2 * state.velocity.y * mover_.dt - launchY_;
        switch (plan_.moment) {
        case Plan::Moment::Rising: return tick_ > mover_.riseTicks / 3;
        case Plan::Moment::Apex: return state.velocity.y <= 0;
        case Plan::Moment::Level: return state.velocity.y <= 0 && soon < 0;
        case Plan::Moment::Low: break;
        }
        return state.velocity.y <= 0 && soon < -0.75 * mover_.jumpSize.y;
    }

    const Mover<Rules>& mover_;
    Plan plan_;
    Tally tally_;
    int heading_;
    double launchY_;
    Tick tick_ = 0;
    Tick launchTick_;
    Tick deadline_;
    Tick holdEnd_ = 0;
    Tick dashReady_ = 0;
    Tick crossTick_ = -1; ///< when to steer away from the last wall
    Tick stillTicks_ = 0;
    Input climb_;
    bool braking_ = false;
};

/// How far across and up any of the plans goes from flat ground.
template <class Rules>
Vec2 furthestFlight(const Mover<Rules>& mover, std::span<const Plan> plans) {
    Vec2 size;
    for (const Plan& plan : plans) {
        auto state = mover.running(flatGround().world, {}, 1);
        Pilot<Rules>(mover, plan, state).fly(state, flatGround().world, [&](const auto& now) {
            size = {std::max(size.x, now.position.x), std::max(size.y, now.position.y)};
            return true;
        });
    }
    return size;
}

} // namespace hangtime::reach
