#include "core/modes/platformer/traits.h"
#include "core/reach/envelope.h"
#include "core/reach/search.h"

namespace hangtime::platformer {

reach::Repertoire Traits::repertoire(const Platformer::Params& params) {
    const auto ticks = [&](double seconds) { return toTicks(seconds, params.tickRate); };
    const bool crawls = params.canCrouch && params.crouchSpeed > 0;
    const Tick dashTicks = params.canDash ? ticks(params.dashTime) : 0;
    return {.crawlHeight = crawls ? std::min(params.crouchHeight, params.bodyHeight) : 0,
            .cutsJumps = params.cutMode != Platformer::CutMode::None,
            .dropsThrough = true,
            .grabsLedges = params.canGrabLedge,
            .jumpsOffWalls = params.canWallJump,
            .airJumps = params.airJumps,
            .airDashes = dashTicks > 0 ? params.airDashes : 0,
            .dashTicks = dashTicks,
            .dashCooldown = ticks(params.dashCooldown),
            .wallJumpLock = ticks(params.wallJumpLock)};
}

Reach Traits::search(const Setup& setup, const ReachQuery& query, const Supervision& supervision) {
    return reach::Search<Traits>(setup, query, supervision).run();
}

std::vector<Vec2> Traits::envelope(const Setup& setup, const Surface& from) {
    return reach::envelope<Traits>(setup, from);
}

} // namespace hangtime::platformer
