#pragma once

#include "core/controller/ticks.h"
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

    /// For reach, which names a jump by its moves. Any but running and falling is worth naming.
    static std::string_view moveBegun(const State& before, const State& after) {
        using Move = typename Controller::Move;
        if (after.jumped)
            return before.grounded || before.move != Move::Fall ? "jump" : "late jump";
        if (after.move == Move::Jump && before.move != Move::Jump &&
            after.velocity.y > before.velocity.y)
            return "spring";
        if (after.move == Move::Fall && after.windows.coyoteEnd == after.tick + 1)
            return "drop"; // the time for a jump has run out
        const bool isPlain = after.move == Move::Idle || after.move == Move::Run ||
                             after.move == Move::Jump || after.move == Move::Fall;
        return isPlain || after.move == before.move ? "" : sample(after).move;
    }
    /// For reach, in a mode whose controller can be slow to act on its input.
    static Tick delayOf(const typename Controller::Params& /*params*/, Input /*action*/) {
        return 0;
    }
    static auto withoutDelays(const typename Controller::Params& params) { return params; }

    static void appendColumns(const State& state, std::string& row) {
        for (const double value :
             {state.position.x, state.position.y, state.velocity.x, state.velocity.y})
            row.append(",").append(exactText(value));
        row.append(",").append(sample(state).move).append(state.grounded ? ",1" : ",0");
    }
};

} // namespace hangtime
