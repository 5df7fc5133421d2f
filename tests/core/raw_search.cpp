#include "tests/core/raw_search.h"

#include <unordered_map>

namespace hangtime::test {
namespace {

using HeroState = Platformer::State;

constexpr double faraway = 1e9;

/// Everything about a state but its place along x, with height and speeds to a fine grain.
std::uint64_t likenessOf(const HeroState& state, const Platformer::Params& params) {
    const double grain = params.bodyHeight / 8;
    const double speedGrain = grain * 4;
    const auto left = [&](Tick end) { return std::max<Tick>(end - state.tick, 0); };
    std::uint64_t hash = 0;
    for (const std::int64_t part : std::initializer_list<std::int64_t>{
             std::llround(state.position.y / grain), std::llround(state.velocity.y / speedGrain),
             std::llround(state.velocity.x / speedGrain), left(state.windows.coyoteEnd),
             state.cutPending && params.cutMode == CutMode::Sustain ? left(state.sustainEnd) : 0,
             left(state.dashEnd),
             state.airDashesUsed < params.airDashes || state.grounded ? left(state.cooldownEnd) : 0,
             left(state.steeringLockEnd), left(state.wallCoyoteEnd), state.airJumpsUsed,
             state.airDashesUsed, state.held & action::jump, state.grounded, state.cutPending,
             state.cutGravity})
        hash = (hash ^ static_cast<std::uint64_t>(part)) * 0x9e3779b97f4a7c15U + (hash >> 29U);
    return hash;
}

/// Plays every input from every state that `goesOn` accepts. Of like states it keeps the one that
/// `worth` rates highest.
template <class Worth, class GoesOn>
void playEverything(const Platformer& hero, const World& world, std::vector<HeroState> states,
                    std::initializer_list<Input> directions, Input buttons, Worth worth,
                    GoesOn goesOn) {
    std::unordered_map<std::uint64_t, double> best;
    while (!states.empty()) {
        std::unordered_map<std::uint64_t, HeroState> next;
        for (const HeroState& before : states) {
            for (const Input direction : directions) {
                for (const Input pressed :
                     {action::none, action::jump, action::dash, action::jump | action::dash}) {
                    if ((pressed & ~buttons) != 0)
                        continue;
                    HeroState after = before;
                    hero.step(after, direction | pressed, world);
                    const bool idlePress =
                        holds(pressed, action::dash) && after.dashEnd == before.dashEnd;
                    if (idlePress || !goesOn(before, after))
                        continue;
                    const std::uint64_t likeness = likenessOf(after, hero.params());
                    double& record = best.try_emplace(likeness, -faraway).first->second;
                    if (worth(after) > record) {
                        record = worth(after);
                        next.insert_or_assign(likeness, after);
                    }
                }
            }
        }
        states.clear();
        for (const auto& [likeness, state] : next)
            states.push_back(state);
    }
}

double xOf(const HeroState& state) {
    return state.position.x;
}

double yOf(const HeroState& state) {
    return state.position.y;
}

World worldOf(const Rect& solid) {
    return World(std::span(&solid, 1));
}

} // namespace

double widestGapByRawInput(const Platformer::Params& params, double depth) {
    const Platformer hero(params);
    const World floor = worldOf({-faraway, -1, faraway, 0});
    const World cliff = worldOf({-faraway, -1, 0, 0});
    const Vec2 edge = {params.bodyWidth / 2 * (1 - 1e-7), 0};
    const double slowest =
        0.7 * std::min(params.runSpeed, params.airSpeed > 0 ? params.airSpeed : faraway);
    const auto keepsPace = [&](const HeroState& state) {
        return holds(state.held, action::right) || state.velocity.x >= slowest;
    };

    HeroState running = hero.spawn(floor, edge);
    running.velocity.x = params.runSpeed;
    std::vector<HeroState> atEdge = {running};
    const auto same = [](const HeroState& /*state*/) { return 0.0; };
    playEverything(hero, floor, atEdge, {action::right, action::none}, action::dash, same,
                   [&](const HeroState& /*before*/, const HeroState& after) {
                       atEdge.push_back(after);
                       atEdge.back().position = edge;
                       return after.velocity.x >= params.runSpeed;
                   });

    const double rise = highestPointByRawInput(params);
    double farthest = 0;
    playEverything(hero, cliff, atEdge, {action::right, action::none}, action::jump | action::dash,
                   xOf, [&](const HeroState& before, const HeroState& after) {
                       const bool catches =
                           depth == 0 || holds(after.held, action::right) || yOf(after) >= -depth;
                       if (yOf(before) >= -depth - 1e-8 && catches)
                           farthest = std::max(farthest, xOf(after));
                       const bool mayRise = after.airJumpsUsed < params.airJumps ||
                                            after.velocity.y > 0 ||
                                            after.windows.hasFooting(after.tick + 1);
                       const double lowest = -depth - 1e-8 - (mayRise ? rise / 2 : 0);
                       return !after.grounded && yOf(after) >= lowest && keepsPace(after);
                   });
    return farthest + params.bodyWidth / 2;
}

double highestPointByRawInput(const Platformer::Params& params) {
    const Platformer hero(params);
    const World floor = worldOf({-faraway, -1, faraway, 0});
    double highest = 0;
    playEverything(hero, floor, {hero.spawn(floor, {})}, {action::none}, action::jump, yOf,
                   [&](const HeroState& /*before*/, const HeroState& after) {
                       highest = std::max(highest, yOf(after));
                       return !after.grounded;
                   });
    return highest;
}

double wallJumpDistanceByRawInput(const Platformer::Params& params) {
    const Platformer hero(params);
    const World wall = worldOf({-1, -faraway, 0, faraway});
    const auto hasJumped = [](const HeroState& state) { return state.launchSpeed > 0; };
    double farthest = 0;
    playEverything(hero, wall, {hero.spawn(wall, {params.bodyWidth / 2 + params.wallJumpReach, 0})},
                   {action::right, action::none}, action::jump, xOf,
                   [&](const HeroState& before, const HeroState& after) {
                       if (hasJumped(before) && after.jumped)
                           return false;
                       if (yOf(before) >= -1e-8)
                           farthest = std::max(farthest, xOf(after));
                       return hasJumped(after) ? after.velocity.y > 0 || yOf(after) >= -1e-8
                                               : holds(after.held, action::right) &&
                                                     after.tick < after.wallCoyoteEnd;
                   });
    return farthest - params.bodyWidth / 2;
}

std::optional<double> wallJumpGainByRawInput(const Platformer::Params& params) {
    const Platformer hero(params);
    const World wall = worldOf({-1, -faraway, 0, faraway});
    const auto nearness = [](const HeroState& state) { return -xOf(state); };
    std::optional<double> gain;
    playEverything(hero, wall, {hero.spawn(wall, {params.bodyWidth / 2, 0})},
                   {action::left, action::none, action::right}, action::jump, nearness,
                   [&](const HeroState& before, const HeroState& after) {
                       if (before.tick == 0)
                           return after.jumped;
                       if (after.jumped)
                           gain = std::max(gain, std::optional(yOf(before)));
                       const double lowest =
                           after.velocity.y > 0 ? -faraway : gain.value_or(-20 * params.bodyHeight);
                       return !after.jumped && !holds(after.held, action::right) &&
                              yOf(after) > lowest;
                   });
    return gain;
}

} // namespace hangtime::test
