#include "parkour.h"

#include <cmath>

namespace hangtime {
namespace {

constexpr double landingRecoveryTime = 0.25; // s to rise from the reference landing's crouch
constexpr double quickestVaultRise = 0.08;   // s, for a vault that starts against the wall
constexpr double slowestVaultLeg = 1;        // s

} // namespace

Parkour::Parkour(const Params& params)
    : params_(params), dt_(1 / params.tickRate),
      body_(Body::ofSize(params.bodyWidth, params.bodyHeight)),
      momentum_(params.speedModel == SpeedModel::Momentum),
      recoveryPerTick_(params.landingCrouch / landingRecoveryTime * dt_),
      coyoteTicks_(toTicks(params.coyoteTime, params.tickRate)),
      bufferTicks_(toTicks(params.jumpBuffer, params.tickRate)),
      vaultTicks_(toTicks(params.vaultTime, params.tickRate)),
      mantleTicks_(toTicks(params.mantleTime, params.tickRate)),
      pauseTicks_(toTicks(params.landingPause, params.tickRate)) {}

Parkour::State Parkour::spawn(const World& world, Vec2 feet) const {
    State state;
    state.position = feet;
    state.grounded = isSupported(world, body_, feet);
    state.move = state.grounded ? Move::Idle : Move::Fall;
    return state;
}

void Parkour::step(State& state, Input input, const World& world) const {
    if (holds(input & ~state.held, action::jump))
        state.windows.press(state.tick + 1, bufferTicks_);
    state.held = input;
    state.jumped = false;
    state.crouch = std::max(state.crouch - recoveryPerTick_, 0.0);
    ++state.tick;
    if (state.grounded)
        state.windows.stand(state.tick, coyoteTicks_);
    if (state.move >= Move::Land && followScriptedMove(state, world))
        return;

    if (state.windows.wantsJump(state.tick) && state.windows.hasFooting(state.tick)) {
        state.windows.useUp();
        state.velocity.y = params_.jumpSpeed;
        state.grounded = false;
        state.jumped = true;
    }
    const int direction = steering(input);
    if (direction != 0) {
        state.facing = direction;
        if (state.grounded && state.velocity.x * direction >= 0 && tryVault(state, world))
            return;
    }

    run(state, direction);
    double riseSpeed = 0;
    if (!state.grounded) {
        const double before = state.velocity.y;
        state.velocity.y -= params_.gravity * dt_;
        riseSpeed = travelSpeed(params_.integrator, before, state.velocity.y);
    }

    const Vec2 speed = {state.velocity.x, riseSpeed};
    const Contacts contacts = slide(world, body_, state.position, speed * dt_);
    const bool landed = contacts.floor && !state.grounded;
    state.grounded = contacts.floor;
    if (contacts.floor || contacts.ceiling)
        state.velocity.y = 0;
    if (contacts.wall)
        state.velocity.x = 0;
    if (state.grounded)
        state.move = state.velocity.x == 0 ? Move::Idle : Move::Run;
    else
        state.move = state.velocity.y > 0 ? Move::Jump : Move::Fall;

    if (landed)
        land(state, -riseSpeed);
    if (contacts.wall && speed.x * direction > 0 && state.move != Move::Land)
        tryClimb(state, speed.x * direction, world);
}

/// True if a landing's pause, a vault, a climb or a mantle took the whole tick.
bool Parkour::followScriptedMove(State& state, const World& world) const {
    if (state.move == Move::Land)
        return state.tick < state.pauseEnd;
    if (state.move == Move::Climb) {
        if (state.position.y < state.clamber.edge.y - params_.mantleHeight - body_.skin) {
            climb(state);
            return true;
        }
        state.move = Move::Mantle;
        state.clamber.from = state.position;
        state.clamber.setDuration(mantleTicks_);
    }
    if (state.clamber.finished())
        return false;
    const Vec2 next = state.clamber.advance();
    state.velocity = (next - state.position) * params_.tickRate;
    state.position = next;
    if (state.clamber.finished()) {
        state.velocity = {state.facing * state.carriedSpeed, 0};
        state.grounded = isSupported(world, body_, next);
    }
    return true;
}

void Parkour::climb(State& state) const {
    if (holds(state.held, action::down) || steering(state.held) == -state.facing) {
        state.move = Move::Fall;
        state.velocity.y = 0;
        return;
    }
    state.position.y = std::min(state.position.y + state.velocity.y * dt_,
                                state.clamber.edge.y - params_.mantleHeight);
}

inline void Parkour::run(State& state, int direction) const {
    double& speed = state.velocity.x;
    if (momentum_)
        speed = approach(speed, direction * params_.runSpeed,
                         (state.grounded ? params_.groundAccel : params_.airAccel) * dt_);
    else
        speed = direction * (state.grounded ? params_.runSpeed : params_.airSpeed);
}

bool Parkour::tryVault(State& state, const World& world) const {
    const Vec2 feet = state.position;
    const double highest = feet.y + params_.vaultMaxHeight - body_.skin;
    const auto wall =
        findWall(world, body_, feet, state.facing, momentum_ ? params_.vaultReach : 0, highest);
    if (!wall || wall->top > highest)
        return false;

    // Over a thin wall and down to the floor behind it, if there is one; otherwise onto it.
    const Vec2 edge = {wall->contactX, wall->top};
    const double thickest = params_.vaultReach + body_.skin;
    const double thickness = wallThickness(world, body_, *wall, state.facing, thickest);
    const double overX = edge.x + state.facing * (thickness + params_.bodyWidth);
    Clamber vault = {feet, edge, overX, {overX + (edge.x - feet.x), feet.y}};
    if (thickness > thickest || !isSupported(world, body_, vault.to) ||
        !vault.hasRoom(world, body_)) {
        vault = Clamber::onto(feet, edge, edge.x + state.facing * params_.bodyWidth);
        if (!vault.hasRoom(world, body_))
            return false;
    }

    state.carriedSpeed = momentum_ ? std::abs(state.velocity.x) * params_.vaultKeep : 0;
    if (momentum_) {
        const double pace = std::max(state.carriedSpeed, params_.climbSpeed);
        const auto ticksFor = [&](double distance, double quickest) {
            const double time = std::clamp(std::abs(distance) / pace, quickest, slowestVaultLeg);
            return static_cast<int>(std::max<Tick>(toTicks(time, params_.tickRate), 1));
        };
        vault.riseTicks = ticksFor(vault.edge.x - feet.x, quickestVaultRise);
        vault.crossTicks = ticksFor(vault.overX - vault.edge.x, 0);
        vault.dropTicks = vault.drops() ? vault.riseTicks : 0;
    } else {
        vault.setDuration(vaultTicks_);
    }
    state.clamber = vault;
    state.move = Move::Vault;
    state.grounded = false;
    state.windows.coyoteEnd = 0;
    return followScriptedMove(state, world);
}

void Parkour::tryClimb(State& state, double arrivalSpeed, const World& world) const {
    const Vec2 feet = state.position;
    const double highest = feet.y + params_.climbMaxHeight + body_.skin;
    const auto wall = findWall(world, body_, feet, state.facing, 0, highest);
    if (!wall || wall->top > highest || holds(state.held, action::down))
        return;
    if (state.grounded && wall->top <= feet.y + params_.vaultMaxHeight - body_.skin)
        return; // low enough to vault
    const Clamber mantle =
        Clamber::onto(feet, {feet.x, wall->top}, feet.x + state.facing * params_.bodyWidth);
    if (!mantle.hasRoom(world, body_))
        return;

    const double carried = momentum_ ? arrivalSpeed : 0;
    state.clamber = mantle;
    state.carriedSpeed = carried * params_.mantleKeep;
    state.velocity = {0, std::max(carried * params_.climbKeep, params_.climbSpeed)};
    state.move = Move::Climb;
    state.grounded = false;
    state.windows.coyoteEnd = 0;
}

void Parkour::land(State& state, double fallSpeed) const {
    state.impactSpeed = fallSpeed;
    if (momentum_) {
        const double hardness = fallSpeed / params_.landingSpeed;
        state.crouch = std::min(params_.landingCrouch * hardness, body_.height / 2);
        state.velocity.x *= std::max(1 - (1 - params_.landingKeep) * hardness, 0.0);
    }
    if (pauseTicks_ > 0) {
        state.move = Move::Land;
        state.pauseEnd = state.tick + 1 + pauseTicks_;
        state.velocity.x = 0;
    }
}

} // namespace hangtime
