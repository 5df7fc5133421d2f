#pragma once

#include "core/modes/controller_run.h"
#include "core/reach/plans.h"
#include "core/reach/reach.h"
#include "core/scenarios/side_scenarios.h"

namespace hangtime::reach {

constexpr Input toward(int direction) {
    return direction > 0 ? action::right : direction < 0 ? action::left : action::none;
}

/// A controller in a level, with the sizes and times by which the search scales itself to it.
template <class Traits>
struct Mover {
    using State = typename Traits::State;

    static constexpr double longestFlight = 20; // s, from the take-off or the last wall jump

    explicit Mover(const Setup& setup)
        : controller(ControllerRun<Traits>::controllerFor(setup)), stage(*setup.stage),
          goal(stage.hasGoal() ? std::optional<Rect>(stage.world.goals().front()) : std::nullopt),
          repertoire(Traits::repertoire(controller.params())), body(controller.body({})),
          dt(1 / setup.tickRate()), flightTicks(toTicks(longestFlight, setup.tickRate())),
          windowTicks(std::max<Tick>(toTicks(comfortableWindow, setup.tickRate()), 2)),
          bottom(std::min(stage.world.bounds().bottom, goal.value_or(stage.world.bounds()).bottom) -
                 body.height) {
        gaugeJump();
        gaugeRunUp();
        if (repertoire.airJumps > 0)
            bottom -= jumpSize.y;
    }

    void step(State& state, Input input) const { controller.step(state, input, stage.world); }
    bool atGoal(const State& state) const { return touchesGoal(controller, stage, state); }

    State running(const World& world, Vec2 feet, int direction) const {
        State state = controller.spawn(world, feet);
        state.velocity.x = direction * controller.params().runSpeed;
        return state;
    }

    /// The last tick past an edge on which a jump is tried.
    Tick lateTicks() const {
        return std::min(toTicks(controller.params().coyoteTime, 1 / dt), airTicks);
    }

    typename Traits::Controller controller;
    const Stage& stage;
    std::optional<Rect> goal;
    Repertoire repertoire;
    Body body;
    double dt;
    Tick flightTicks;
    Tick windowTicks;
    double bottom; ///< a body that falls below this is given up
    // Of a full jump at full speed on flat ground.
    Tick riseTicks = 0;
    Tick airTicks = 0;
    Vec2 jumpSize;
    double runUp = 0; ///< the distance from standing to nearly full speed

private:
    void gaugeJump() {
        State state = running(flatGround().world, {}, 1);
        do {
            controller.step(state, action::right | action::jump, flatGround().world);
            ++airTicks;
            riseTicks += state.velocity.y > 0 ? 1 : 0;
            jumpSize = {state.position.x, std::max(jumpSize.y, state.position.y)};
        } while (!state.grounded && airTicks < flightTicks);
        airTicks = std::max(airTicks, windowTicks); // a body that cannot jump still falls
    }

    void gaugeRunUp() {
        State state = controller.spawn(flatGround().world, {});
        while (state.velocity.x < 0.95 * controller.params().runSpeed && state.tick < flightTicks)
            controller.step(state, action::right, flatGround().world);
        runUp = state.position.x;
    }
};

} // namespace hangtime::reach
