// What the platformer works out once, so that a tick need not.
#include "platformer.h"

#include <algorithm>

namespace hangtime {
namespace {

constexpr double unlimited = 1e300; // beyond any speed, and still finite once it is scaled
constexpr double regrabTime = 0.25; // s: long enough to fall clear of a ledge that was let go
/// Round speeds often end a move on exactly half a pixel. A game's tick is a hair too long, as 1/60
/// s is in 32 bits, and that settles which way it rounds.
constexpr double pixelTickScale = 1 + 5e-8;

constexpr double orUnlimited(double limit) {
    return limit > 0 ? limit : unlimited;
}

} // namespace

Platformer::Platformer(const Params& params)
    : params_(params), dt_((params.pixelSize > 0 ? pixelTickScale : 1) / params.tickRate) {
    // Body
    standing_ = Body::ofSize(params.bodyWidth, params.bodyHeight);
    crouching_ = {standing_.halfWidth, std::min(params.crouchHeight, params.bodyHeight),
                  standing_.skin};
    footing_ = Footing::of(params.maxSlopeDegrees, params.slopeSpeed, params.floorSnap);

    // Flight
    lowestSpeed_ = -orUnlimited(params.maxFallSpeed);
    highestSpeed_ = orUnlimited(params.maxRiseSpeed);
    apexSpeed_ = params.apexThreshold * (1 - speedTolerance);
    dragKeep_ = std::max(1 - params.verticalDrag * dt_, 0.0);

    // Running
    ground_.topSpeed = params.runSpeed;
    ground_.speedUp = rampFor(params.accelMode, params.groundAccel, params.groundAccelRate);
    ground_.slowDown = rampFor(params.stopMode, params.groundFriction, params.groundStopRate);
    ground_.turnScale = params.turnAccelScale;
    ground_.overspeedScale = params.overspeedScale;
    ground_.smoothTime = params.groundSmoothTime;

    rising_.topSpeed = params.airSpeed > 0 ? params.airSpeed : params.runSpeed;
    rising_.speedUp = rampFor(params.accelMode, params.airAccel, params.airAccelRate);
    rising_.slowDown = rampFor(params.stopMode, params.airFriction, params.airStopRate);
    rising_.turnScale = params.turnAccelScale * params.airTurnScale;
    rising_.overspeedScale = params.overspeedScale * params.airOverspeedScale;
    rising_.smoothTime = params.airSmoothTime;

    falling_ = rising_;
    falling_.speedUp = scaled(rising_.speedUp, params.fallAccelScale);
    falling_.slowDown = scaled(rising_.slowDown, params.fallStopScale);

    apex_ = rising_;
    apex_.topSpeed *= params.apexRunScale;
    apex_.speedUp = scaled(rising_.speedUp, params.apexAccelScale);
    apex_.slowDown = scaled(rising_.slowDown, params.apexAccelScale);

    // Timers
    const double rate = params.tickRate;
    coyoteTicks_ = toTicks(params.coyoteTime, rate);
    bufferTicks_ = toTicks(params.jumpBuffer, rate);
    sustainTicks_ = toTicks(params.sustainTime, rate);
    ceilingGraceTicks_ = toTicks(params.ceilingGrace, rate);
    dashTicks_ = params.canDash ? toTicks(params.dashTime, rate) : 0;
    cooldownTicks_ =
        toTicks(params.dashCooldown, rate) + (params.cooldownFromStart ? 0 : dashTicks_);
    lockTicks_ = toTicks(params.wallJumpLock, rate);
    wallCoyoteTicks_ = params.canWallJump ? toTicks(params.wallCoyoteTime, rate) : 0;
    climbTicks_ = toTicks(params.climbTime, rate);
    regrabTicks_ = toTicks(regrabTime, rate);

    // Extras
    extras_.delaysInput = params.jumpDelay > 0 || params.steerDelay > 0;
    extras_.autoJumps = params.autoJump;
    extras_.remembersWalls = wallCoyoteTicks_ > 0;
    extras_.runsFirst =
        params.runOrder == RunOrder::BeforeJump || params.runOrder == RunOrder::AfterMove;
    extras_.runsFirstOnGround = params.runOrder == RunOrder::BeforeGroundJump;
    extras_.movesAtOldSpeed = params.runOrder == RunOrder::AfterMove;
    extras_.fallsFirst = params.integrator == Integrator::GravityJumpMove;
    extras_.fallsOnGround = params.gravityOnGround;
    extras_.hasApexGrip = params.apexRunScale != 1 || params.apexAccelScale != 1;
    extras_.hasFallGrip = params.fallAccelScale != 1 || params.fallStopScale != 1;
    extras_.runsSmoothly = params.accelMode == RunMode::Smooth;
    extras_.hasDrag = dragKeep_ < 1;
    extras_.movesWholePixels = params.pixelSize > 0;
    hasExtras_ = extras_ != Extras{}; // C++ only
}

Platformer::Ramp Platformer::rampFor(RunMode mode, double accel, double rate) const {
    if (mode == RunMode::Linear)
        return {accel * dt_, 0};
    if (mode == RunMode::Instant)
        return {unlimited, 0};
    return {rate > 0 ? params_.runSpeed * arrivalShare : 0, rate * dt_};
}

Platformer::Ramp Platformer::scaled(Ramp ramp, double scale) {
    return {ramp.amount * scale, ramp.share * scale};
}

Platformer::State Platformer::spawn(const World& world, Vec2 feet) const {
    Mover mover(world);
    return spawn(mover, feet);
}

Platformer::State Platformer::spawn(Mover& mover, Vec2 feet) const {
    mover.begin(standing_, footing_);
    State state;
    state.position = feet;
    state.grounded = mover.hasFloor(feet);
    state.move = state.grounded ? Move::Idle : Move::Fall;
    if (mover.hasFeatures() && mover.touchedBetween(feet, feet).hazard)
        die(state);
    return state;
}

} // namespace hangtime
