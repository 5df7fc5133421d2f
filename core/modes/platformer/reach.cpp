#include "core/modes/common/reach/envelope.h"
#include "core/modes/common/reach/search.h"
#include "core/modes/platformer/rules.h"

namespace hangtime::platformer {

reach::Repertoire Rules::repertoire(const Platformer::Params& params) {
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

Reach Rules::search(const Setup& setup, const ReachQuery& query, const Supervision& supervision) {
    return reach::Search<Rules>(setup, query, supervision).run();
}

std::vector<Vec2> Rules::envelope(const Setup& setup, const Surface& from) {
    return reach::envelope<Rules>(setup, from);
}

} // namespace hangtime::platformer
