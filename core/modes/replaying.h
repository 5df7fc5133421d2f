#pragma once

#include "core/controller/platformer_params.h"
#include "core/controller/tunnel.h"
#include "core/model/replay.h"
#include "core/model/run.h"
#include "core/scenarios/side_scenarios.h"

#include <optional>

// `Mode::replay`. The floor stays at height 0, and the body is shifted when a cue moves it.
namespace hangtime {

/// A side-view body between a floor and, now and then, a ceiling or a wall.
template <class Controller>
class CuedBody {
public:
    CuedBody(const Controller& controller, const Start& start)
        : state(controller.spawn(*world_, {start.position.x, 0})) {
        state.velocity = start.velocity;
        state.held = start.held;
        state.facing = start.facing;
        state.grounded = start.grounded;
        if constexpr (requires { state.heldEarlier; })
            for (int tick = 0; tick < longestInputDelay; ++tick)
                state.heldEarlier = state.heldEarlier << action::count | start.held;
    }

    void raiseFloor(double rise) { state.position.y = std::max(state.position.y - rise, 0.0); }

    void step(const Controller& controller, const Cue& cue) {
        const double headroom = cue.ceiling - cue.floor;
        if (cue.wallSide != wallSide_ || headroom != headroom_)
            rebuild(controller.body(state), cue, headroom);
        controller.step(state, cue.held, *world_);
    }

private:
    void rebuild(const Body& body, const Cue& cue, double headroom) {
        constexpr double far = 1e18;
        if (cue.wallSide != wallSide_)
            wallFace_ = state.position.x + cue.wallSide * (cue.wallGap + body.halfWidth);
        wallSide_ = cue.wallSide;
        headroom_ = headroom;

        std::vector<Rect> solids = {{-far, -1, far, 0}};
        if (headroom < far)
            solids.push_back({-far, headroom + body.height, far, far});
        if (wallSide_ != 0)
            solids.push_back(wallSide_ > 0 ? Rect{wallFace_, -1, far, far}
                                           : Rect{-far, -1, wallFace_, far});
        world_ = solids.size() == 1 ? &flatGround().world : &enclosure_.emplace(solids);
    }

    const World* world_ = &flatGround().world;
    std::optional<World> enclosure_;
    int wallSide_ = 0;
    double wallFace_ = 0;
    double headroom_ = Cue().ceiling;

public:
    typename Controller::State state;
};

/// A runner in a burrow with nothing in it.
template <>
class CuedBody<Tunnel> {
public:
    CuedBody(const Tunnel& /*tunnel*/, const Start& start)
        : state{.angle = start.angle,
                .depth = start.position.x,
                .turnSpeed = start.turnSpeed,
                .riseSpeed = start.velocity.y,
                .nextFeatureDepth = std::numeric_limits<double>::infinity(),
                .held = start.held,
                .grounded = start.grounded} {}

    void raiseFloor(double rise) { state.height = std::max(state.height - rise, 0.0); }
    void step(const Tunnel& tunnel, const Cue& cue) { tunnel.step(state, cue.held); }

    Tunnel::State state;
};

template <class Traits>
void replayCues(typename Traits::Controller::Params params, const Start& start,
                std::span<const Cue> cues, std::span<Sample> samples) {
    using Controller = typename Traits::Controller;
    Controller controller(params);
    CuedBody<Controller> body(controller, start);
    double floor = start.position.y;
    for (std::size_t tick = 0; tick < cues.size(); ++tick) {
        const Cue& cue = cues[tick];
        if (cue.seconds > 0) {
            params.tickRate = 1 / cue.seconds;
            controller = Controller(params);
        }
        if (cue.floor != floor) {
            body.raiseFloor(cue.floor - floor);
            floor = cue.floor;
        }
        body.step(controller, cue);
        samples[tick] = Traits::sample(body.state);
        samples[tick].position.y += floor;
        if constexpr (requires { body.state.remainder; })
            samples[tick].remainder = body.state.remainder;
    }
}

} // namespace hangtime
