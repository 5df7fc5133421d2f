#include "core/modes/platformer/air_scenarios.h"

#include "core/modes/platformer/traits.h"

namespace hangtime::platformer {
namespace {

using Search = FlightSearch<Platformer>;

consteval std::size_t idOf(std::string_view key) {
    return positionOf(Traits::outcomes, key);
}

MovesLeft oneJump(const Platformer& hero, const Platformer::State& state) {
    const Platformer::Params& params = hero.params();
    const bool cutIsLighter = params.cutMode == CutMode::Gravity &&
                              std::min(params.cutGravityScale, params.cutFallScale) < 1;
    const bool holdIsHeavier = params.apexNeedsHold && params.apexGravityScale > 1;
    MovesLeft moves = groundJumpLeft(hero, state);
    moves.lettingGoMayHelp = cutIsLighter || holdIsHeavier;
    return moves;
}

MovesLeft allJumps(const Platformer& hero, const Platformer::State& state) {
    MovesLeft moves = oneJump(hero, state);
    moves.airJumps = hero.params().airJumps - state.airJumpsUsed;
    return moves;
}

bool hasDash(const Platformer::Params& params) {
    return params.canDash && toTicks(params.dashTime, params.tickRate) > 0;
}

MovesLeft jumpsAndDashes(const Platformer& hero, const Platformer::State& state) {
    MovesLeft moves = allJumps(hero, state);
    moves.airDashes = hero.params().airDashes - state.airDashesUsed;
    moves.dashing = ticksUntil(state.dashEnd, state);
    moves.cooldown = std::max(ticksUntil(state.cooldownEnd, state), moves.dashing);
    moves.canDash = moves.cooldown == 0 && (state.grounded || moves.airDashes > 0);
    return moves;
}

MovesLeft oneWallJump(const Platformer& hero, const Platformer::State& state) {
    MovesLeft moves = oneJump(hero, state);
    moves.neutralMayHelp = hero.params().lockNeedsDirection;
    const bool hasLaunched = state.sustainEnd > 0;
    if (!hasLaunched)
        moves.footing = state.tick == 0 ? 1 : ticksUntil(state.wallCoyoteEnd, state);
    return moves;
}

/// How far below a ledge's top any flight can meet it, and still be lifted onto it.
double slotDepth(const Platformer::Params& params) {
    return params.slotNeedsDash ? 0 : params.slotCorrection;
}

/// Beside a wall, a press would be a wall jump and not the air jump that is meant.
Platformer withoutWallJumps(const Hero& trial) {
    Platformer::Params params = trial.params();
    params.canWallJump = false;
    return Platformer(params);
}

std::optional<Search::Result> highestFlight(const Hero& trial) {
    Search search(trial, flatGround(), allJumps, {FlightAim::Kind::High});
    search.startFrom(trial.state());
    return search.run();
}

/// In the air and at rest, with the wall this far to the left.
void beginBesideWall(Hero& trial, double gap) {
    trial.begin(endlessWall(), [&](Platformer::State& state) {
        state.position.x = trial.params().bodyWidth / 2 + gap;
    });
}

/// Left, unless letting go brakes harder.
Input backToWall(const Hero& trial, Input buttons) {
    const bool brakes =
        trial.state().velocity.x > 0 &&
        trial.peek(buttons).velocity.x < trial.peek(buttons | action::left).velocity.x;
    return brakes ? buttons : buttons | action::left;
}

/// From one wall jump up to the press of the next.
struct WallLap {
    double gain = 0;
    Tape tape;
};

/// Jumps with `direction` held, steers back, and finds the highest place to jump again. If
/// `letsGo`, jump is held only until the body is lighter without it.
std::optional<WallLap> bestLap(Hero& trial, Input direction, bool letsGo) {
    const auto& state = trial.state();
    const double hopeless = -100 * trial.params().bodyHeight;
    beginBesideWall(trial, 0);
    Tape held = {direction | action::jump};
    trial.tick(held.back());
    std::optional<double> gain;
    std::size_t ticksHeld = 0;
    Input release = action::none;
    Input buttons = action::jump;
    while (!trial.outOfPatience() && state.position.y > hopeless) {
        const Input letGo = backToWall(trial, action::none);
        const Platformer::State ready = trial.peek(letGo);
        Platformer::State again = ready;
        trial.controller().step(again, direction | action::jump, endlessWall().world);
        if (again.jumped && ready.position.y > gain) {
            gain = ready.position.y;
            ticksHeld = held.size();
            release = letGo;
        }
        if (gain && state.velocity.y <= 0) {
            held.resize(ticksHeld);
            held.push_back(release);
            return WallLap{*gain, std::move(held)};
        }
        if (letsGo && ready.velocity.y > trial.peek(backToWall(trial, buttons)).velocity.y)
            buttons = action::none;
        held.push_back(backToWall(trial, buttons));
        trial.tick(held.back());
    }
    return std::nullopt;
}

} // namespace

void gapWithOneJump(Hero& trial, Measurements& measurements) {
    const FlightAim aim = {.depth = slotDepth(trial.params())};
    if (const auto width = crossWidestGap(trial, oneJump, aim))
        measurements.set(idOf("widest_gap"), *width);
}

void gapWithAllMoves(Hero& trial, Measurements& measurements) {
    const Platformer::Params& params = trial.params();
    const double handsAboveFeet = params.bodyHeight + params.ledgeReach;
    FlightAim aim = {.depth = slotDepth(params), .dashDepth = params.slotCorrection};
    if (params.canGrabLedge && handsAboveFeet > aim.depth)
        aim = {.depth = handsAboveFeet, .dashDepth = aim.dashDepth, .arrivesPushing = true};
    const Platformer hero = withoutWallJumps(trial);
    Hero leap = trial.playedBy(hero);
    if (const auto width = crossWidestGap(leap, hasDash(params) ? jumpsAndDashes : allJumps, aim))
        measurements.set(idOf("widest_gap_dash"), *width);
}

void doubleJump(Hero& trial, Measurements& measurements) {
    beginAtFullSpeed(trial, flatGround());
    const auto flight = trial.params().airJumps > 0 ? highestFlight(trial) : std::nullopt;
    if (!flight)
        return;
    measurements.set(idOf("double_jump_height"), flight->best);
    trial.play(flight->tape);
    if (trial.holdUntil(trial.state().held, [&] { return trial.state().grounded; }))
        measurements.set(idOf("double_jump_distance"), trial.state().position.x);
}

/// Finds the highest flight, then proves the ledge at the top of the hands' reach.
void catchLedge(Hero& trial, Measurements& measurements) {
    const Platformer::Params& params = trial.params();
    trial.begin(flatGround());
    const auto flight = params.canGrabLedge ? highestFlight(trial) : std::nullopt;
    if (!flight)
        return;
    const double top = (flight->best + params.bodyHeight + params.ledgeReach) * (1 - 1e-12);
    const double face = params.bodyWidth / 2;
    const Stage wall(levelOf({{-4 * face, -1, face, 0}, {face, 0, 8 * face, top}}));
    const Platformer hero = withoutWallJumps(trial);
    Hero climb = trial.playedBy(hero);
    climb.begin(wall);
    climb.play(flight->tape);
    const Input pullUp = climb.state().held | action::right | action::up;
    climb.holdUntil(pullUp, [&] { return climb.state().grounded; });
    if (climb.state().position.y == top)
        measurements.set(idOf("ledge_height"), top);
}

void wallJump(Hero& trial, Measurements& measurements) {
    const auto& state = trial.state();
    beginBesideWall(trial, 0);
    if (!trial.params().canWallJump)
        return;
    double peak = 0;
    if (trial.holdUntil(action::right | action::jump, [&] {
            peak = std::max(peak, state.position.y);
            return state.velocity.y <= 0;
        }))
        measurements.set(idOf("wall_jump_height"), peak);

    beginBesideWall(trial, trial.params().wallJumpReach);
    Search search(trial, endlessWall(), oneWallJump, {});
    search.startFrom(state);
    if (const auto flight = search.run()) {
        trial.play(flight->tape);
        measurements.set(idOf("wall_jump_distance"), flight->best - trial.params().bodyWidth / 2);
    }
}

void climbOneWall(Hero& trial, Measurements& measurements) {
    beginBesideWall(trial, 0);
    if (!trial.params().canWallJump)
        return;
    // A lap can be repeated for ever only if it uses nothing up, and ends where it began.
    Platformer::Params params = trial.params();
    params.airJumps = 0;
    params.wallJumpReach = 0;
    params.wallCoyoteTime = 0;
    const Platformer hero(params);
    Hero climb = trial.playedBy(hero);

    std::optional<WallLap> best;
    for (const Input direction : {action::left, action::none, action::right})
        for (const bool letsGo : {false, true})
            if (auto lap = bestLap(climb, direction, letsGo);
                lap && (!best || lap->gain > best->gain))
                best = std::move(lap);
    if (!best)
        return;
    measurements.set(idOf("wall_jump_gain"), best->gain);
    constexpr int lapsShown = 3;
    beginBesideWall(climb, 0);
    for (int lap = 0; lap < lapsShown; ++lap)
        climb.play(best->tape);
}

} // namespace hangtime::platformer
