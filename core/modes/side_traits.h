#pragma once

#include "core/model/run.h"
#include "core/support/text.h"

namespace hangtime {

/// How the states of the side-view controllers are read. `Traits::moves` names each `Move`.
template <class Traits, class ControllerType>
struct SideTraits {
    using Controller = ControllerType;
    using State = typename Controller::State;

    static constexpr std::string_view columns = "x,y,vx,vy,state,grounded";

    static Vec2 position(const State& state) { return state.position; }

    static Sample sample(const State& state) {
        return {state.position, state.velocity, Traits::moves[static_cast<std::size_t>(state.move)],
                state.held, state.grounded};
    }

    static void appendColumns(const State& state, std::string& row) {
        for (const double value :
             {state.position.x, state.position.y, state.velocity.x, state.velocity.y})
            row.append(",").append(exactText(value));
        row.append(",").append(sample(state).move).append(state.grounded ? ",1" : ",0");
    }
};

} // namespace hangtime
