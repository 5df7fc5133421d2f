// The parkour runner's rules. Their order is the behaviour, so `advance` reads from top to bottom.
#include "parkour.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double landingRecoveryTime = 0.25; // s to rise from the reference landing's crouch
constexpr double quickestVaultRise = 0.08;   // s, for a vault that starts against the wall
constexpr double slowestVaultLeg = 1;        // s

} // namespace

Parkour::Parkour(const Params& params)
    : params_(params), dt_(1 / params.tickRate),
      standing_(Body::ofSize(params.bodyWidth, params.bodyHeight)),
      footing_(Footing::of(params.maxSlopeDegrees, params.slopeSpeed, params.floorSnap)),
      tolerance_(std::min(params.bodyWidth, params.bodyHeight) * 1e-9),
      momentum_(params.speedModel == SpeedModel::Momentum),
      recoveryPerTick_(params.landingCrouch / landingRecoveryTime * dt_),
      coyoteTicks_(toTicks(params.coyoteTime, params.tickRate)),
      bufferTicks_(toTicks(params.jumpBuffer, params.tickRate)),
      vaultTicks_(toTicks(params.vaultTime, params.tickRate)),
      mantleTicks_(toTicks(params.mantleTime, params.tickRate)),
      pauseTicks_(toTicks(params.landingPause, params.tickRate)) {}

Parkour::State Parkour::spawn(const World& world, Vec2 feet) const {
    Mover mover(world);
    return spawn(mover, feet);
}

Parkour::State Parkour::spawn(Mover& mover, Vec2 feet) const {
    mover.begin(standing_, footing_);
    State state;
    state.position = feet;
    state.grounded = mover.hasFloor(feet);
    state.move = state.grounded ? Move::Idle : Move::Fall;
    if (mover.hasFeatures() && mover.touchedBetween(feet, feet).hazard)
        die(state);
    return state;
}

HANGTIME_ALWAYS_INLINE void Parkour::advance(State& state, Input input, Mover& mover) const {
    // Input and timers
    ++state.tick;
    if (holds(input & ~state.held, action::jump))
        state.windows.press(state.tick, bufferTicks_);
    if (state.grounded)
        state.windows.stand(state.tick, coyoteTicks_);
    state.held = input;
    state.jumped = false;
    state.landed = false;
    state.crouch = std::max(state.crouch - recoveryPerTick_, 0.0);

    // Scripted moves
    if (followScriptedMove(state, mover))
        return;

    // Jump
    if (state.windows.wantsJump(state.tick) && state.windows.hasFooting(state.tick)) {
        state.windows.useUp();
        state.velocity.y = params_.jumpSpeed;
        state.grounded = false;
        state.jumped = true;
    }

    // Vault
    const int direction = steering(input);
    if (direction != 0) {
        state.facing = direction;
        if (state.grounded && state.velocity.x * direction >= 0 && tryVault(state, mover))
            return;
    }

    // Running and gravity
    run(state, direction);
    const Vec2 speed = {state.velocity.x, state.grounded ? 0 : applyGravity(state)};

    // Move
    const Contacts contacts = mover.slide(state.position, speed * dt_, state.grounded);
    state.landed = contacts.onFloor && !state.grounded;
    state.grounded = contacts.onFloor;
    if (contacts.onSlant)
        state.velocity = footing_.deflected(state.velocity, contacts.slantNormal);
    if (contacts.onFloor || contacts.onCeiling)
        state.velocity.y = 0;
    if (contacts.onWall)
        state.velocity.x = 0;

    // What the body is doing now
    if (state.grounded)
        state.move = state.velocity.x == 0 ? Move::Idle : Move::Run;
    else
        state.move = state.velocity.y > 0 ? Move::Jump : Move::Fall;
    if (state.landed)
        land(state, -speed.y);
    const bool pauses = state.landed && pauseTicks_ > 0;
    if (contacts.onWall && speed.x * direction > 0 && !pauses)
        tryClimb(state, speed.x * direction, mover);
}

void Parkour::step(State& state, Input input, const World& world) const {
    Mover mover(world);
    if (mover.hasFeatures()) {
        step(state, input, mover);
        return;
    }
    mover.begin(standing_, footing_);
    advance(state, input, mover);
}

void Parkour::step(State& state, Input input, Mover& mover) const {
    mover.begin(standing_, footing_);

    // Platforms move first, then the body, and then what it touches acts on it.
    const Vec2 start = state.position;
    Vec2 platformVelocity;
    if (mover.hasFeatures() && !state.isDead())
        platformVelocity = ridePlatforms(state, mover);
    advance(state, input, mover);
    if (mover.hasFeatures() && !state.isDead())
        touchPieces(state, start, platformVelocity, mover);
}

// Scripted moves

/// True if the move took the whole tick.
inline bool Parkour::followScriptedMove(State& state, Mover& mover) const {
    switch (state.move) {
    case Move::Land: return state.tick < state.pauseEnd;
    case Move::Climb: return climb(state, mover);
    case Move::Vault:
    case Move::Mantle: return clamber(state, mover);
    case Move::Dead: return true;
    default: return false;
    }
}

bool Parkour::climb(State& state, Mover& mover) const {
    const double mantleY = state.clamber.edge.y - params_.mantleHeight;
    if (state.position.y >= mantleY - tolerance_) {
        state.move = Move::Mantle;
        state.clamber.from = state.position;
        state.clamber.setDuration(mantleTicks_);
        return clamber(state, mover);
    }
    if (holds(state.held, action::down) || steering(state.held) == -state.facing) {
        state.move = Move::Fall;
        state.velocity.y = 0;
    } else {
        const double y = std::min(state.position.y + state.velocity.y * dt_, mantleY);
        if (!mover.place(state.position, {state.position.x, y}))
            loseHold(state);
    }
    return true;
}

/// One tick of a vault or a mantle. False once it is over.
bool Parkour::clamber(State& state, Mover& mover) const {
    if (state.clamber.finished())
        return false;
    const Vec2 next = state.clamber.advance();
    state.velocity = (next - state.position) * params_.tickRate;
    if (!mover.place(state.position, next)) {
        loseHold(state);
    } else if (state.clamber.finished()) {
        state.velocity = {state.facing * state.carriedSpeed, 0};
        state.grounded = mover.hasFloor(next);
    }
    return true;
}

// Running and falling

inline void Parkour::run(State& state, int direction) const {
    if (momentum_) {
        const double accel = state.grounded ? params_.groundAccel : params_.airAccel;
        state.velocity.x = approach(state.velocity.x, direction * params_.runSpeed, accel * dt_);
    } else {
        state.velocity.x = direction * (state.grounded ? params_.runSpeed : params_.airSpeed);
    }
}

/// Returns the vertical speed at which the integrator moves this tick.
inline double Parkour::applyGravity(State& state) const {
    const double before = state.velocity.y;
    const bool jumpOverwrites = state.jumped && params_.integrator == Integrator::GravityJumpMove;
    if (!jumpOverwrites)
        state.velocity.y -= params_.gravity * dt_;
    return travelSpeed(params_.integrator, before, state.velocity.y);
}

void Parkour::land(State& state, double fallSpeed) const {
    state.impactSpeed = fallSpeed;
    if (momentum_) {
        const double hardness = fallSpeed / params_.landingSpeed;
        const double loss = (1 - params_.landingKeep) * hardness;
        state.crouch = std::min(params_.landingCrouch * hardness, params_.bodyHeight / 2);
        state.velocity.x *= std::max(1 - loss, 0.0);
    }
    if (pauseTicks_ > 0) {
        state.move = Move::Land;
        state.pauseEnd = state.tick + 1 + pauseTicks_;
        state.velocity.x = 0;
    }
}

// Walls

inline bool Parkour::tryVault(State& state, Mover& mover) const {
    const double highest = state.position.y + params_.vaultMaxHeight - tolerance_;
    const Wall wall =
        mover.findWall(state.position, state.facing, momentum_ ? params_.vaultReach : 0, highest);
    return wall.found && wall.top <= highest && startVault(state, wall, mover);
}

/// Goes over a thin wall and down to the floor behind it, if there is one, and otherwise onto it.
bool Parkour::startVault(State& state, const Wall& wall, Mover& mover) const {
    const Vec2 feet = state.position;
    const Vec2 edge = {wall.contactX, wall.top};
    const double thickest = params_.vaultReach + tolerance_;
    const double thickness = mover.thicknessOf(wall, state.facing, thickest);
    const double overX = edge.x + state.facing * (thickness + params_.bodyWidth);
    Clamber vault = {feet, edge, overX, {overX + (edge.x - feet.x), feet.y}};
    if (thickness > thickest || !mover.hasFloor(vault.to) || !vault.hasRoom(mover)) {
        vault = Clamber::onto(feet, edge, edge.x + state.facing * params_.bodyWidth);
        if (!vault.hasRoom(mover))
            return false;
    }

    state.carriedSpeed = momentum_ ? std::abs(state.velocity.x) * params_.vaultKeep : 0;
    if (momentum_) {
        vault.riseTicks = vaultLegTicks(state, vault.edge.x - feet.x, quickestVaultRise);
        vault.crossTicks = vaultLegTicks(state, vault.overX - vault.edge.x, 0);
        vault.dropTicks = vault.drops() ? vault.riseTicks : 0;
    } else {
        vault.setDuration(vaultTicks_);
    }
    state.clamber = vault;
    state.move = Move::Vault;
    state.grounded = false;
    state.windows.coyoteEnd = 0;
    return clamber(state, mover);
}

/// How long one leg of a vault takes at the speed that it carries.
int Parkour::vaultLegTicks(const State& state, double distance, double quickest) const {
    const double pace = std::max(state.carriedSpeed, params_.climbSpeed);
    const double time = std::clamp(std::abs(distance) / pace, quickest, slowestVaultLeg);
    return std::max(static_cast<int>(toTicks(time, params_.tickRate)), 1);
}

void Parkour::tryClimb(State& state, double arrivalSpeed, const Mover& mover) const {
    const Vec2 feet = state.position;
    const double highest = feet.y + params_.climbMaxHeight + tolerance_;
    const Wall wall = mover.findWall(feet, state.facing, 0, highest);
    const bool vaults = state.grounded && wall.top <= feet.y + params_.vaultMaxHeight - tolerance_;
    if (!wall.found || wall.top > highest || vaults || holds(state.held, action::down))
        return;
    const Clamber mantle =
        Clamber::onto(feet, {feet.x, wall.top}, feet.x + state.facing * params_.bodyWidth);
    if (!mantle.hasRoom(mover))
        return;

    const double carried = momentum_ ? arrivalSpeed : 0;
    state.clamber = mantle;
    state.carriedSpeed = carried * params_.mantleKeep;
    state.velocity = {0, std::max(carried * params_.climbKeep, params_.climbSpeed)};
    state.move = Move::Climb;
    state.grounded = false;
    state.windows.coyoteEnd = 0;
}

// Moving platforms, hazards and springs

/// Returns the velocity of the platform that carried the body.
Vec2 Parkour::ridePlatforms(State& state, Mover& mover) const {
    const Ride ride = mover.ride(state.position, timeOf(state.tick, params_.tickRate),
                                 timeOf(state.tick + 1, params_.tickRate), state.grounded);
    const bool scripted = state.move == Move::Land || state.move == Move::Vault ||
                          state.move == Move::Climb || state.move == Move::Mantle;
    if (ride.crushed)
        die(state);
    else if (ride.pushed && scripted)
        loseHold(state);
    return ride.carried * params_.tickRate;
}

void Parkour::touchPieces(State& state, Vec2 start, Vec2 platformVelocity,
                          const Mover& mover) const {
    const bool flies = state.move == Move::Jump || state.move == Move::Fall;
    if (params_.keepPlatformSpeed && flies)
        state.velocity = state.velocity + platformVelocity;

    const Touch touch = mover.touchedBetween(start, state.position);
    if (touch.hazard) {
        die(state);
    } else if (touch.springSpeed > 0) {
        state.move = Move::Jump;
        state.velocity.y = touch.springSpeed;
        state.grounded = false;
        state.windows.useUp();
    }
}

/// A platform has broken into a scripted move.
void Parkour::loseHold(State& state) {
    state.move = Move::Fall;
    state.velocity = {};
}

void Parkour::die(State& state) {
    state.move = Move::Dead;
    state.velocity = {};
    state.grounded = false;
}

} // namespace hangtime
