#include "core/modes/platformer/traits.h"

namespace hangtime::platformer {

std::string_view Traits::moveBegun(const State& before, const State& after) {
    if (after.jumped && !before.grounded && after.airJumpsUsed > before.airJumpsUsed)
        return "air jump";
    if (after.jumped && after.steeringLockEnd != before.steeringLockEnd)
        return "wall jump";
    if (before.grounded && after.move == Platformer::Move::Fall && !after.jumped &&
        holds(after.held, action::down) && holds(after.held, action::jump))
        return "drop through";
    if (after.move == Platformer::Move::Hang && before.move != Platformer::Move::Hang)
        return "ledge grab";
    if (after.move == Platformer::Move::WallSlide && before.move != Platformer::Move::WallSlide)
        return "wall slide";
    return before.move == Platformer::Move::Hang ? "" : SideTraits::moveBegun(before, after);
}

Tick Traits::delayOf(const Platformer::Params& params, Input input) {
    return holds(input, action::jump | action::dash) ? params.jumpDelay : params.steerDelay;
}

Platformer::Params Traits::withoutDelays(Platformer::Params params) {
    params.jumpDelay = 0;
    params.steerDelay = 0;
    return params;
}

} // namespace hangtime::platformer
