#pragma once

#include "core/controller/ticks.h"

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime::reach {

inline constexpr Tick never = std::numeric_limits<Tick>::max() / 2;

/// The moves that need a button. Those that come of running at a wall need no plan.
struct Repertoire {
    double crawlHeight = 0; ///< 0 if it cannot crawl
    bool cutsJumps = false;
    bool dropsThrough = false;
    bool grabsLedges = false;
    bool jumpsOffWalls = false;
    int airJumps = 0;
    int airDashes = 0;
    Tick dashTicks = 0;
    Tick dashCooldown = 0;
    Tick wallJumpLock = 0;
};

/// When to use a move in the air: on passing a height above the take-off, in jump heights.
struct Moment {
    double height = 0;
    bool rising = false;

    bool operator==(const Moment&) const = default;
};

inline constexpr Moment atApex = {std::numeric_limits<double>::infinity()};

/// The moves to use in one flight, air jumps first.
struct AirMoves {
    int jumps = 0;
    int dashes = 0;

    bool operator==(const AirMoves&) const = default;
};

/// What to do from a take-off on. Ticks count from there.
struct Plan {
    enum class Launch : std::uint8_t { WalkOff, Jump, DashJump, CrouchJump, DropThrough };

    Launch launch = Launch::WalkOff;
    Tick hold = never; ///< how long the first jump is held
    int direction = 1;
    Tick turn = never;  ///< when it steers back,
    bool stops = false; ///< and whether only until it falls straight
    AirMoves air;
    Tick airFrom = never; ///< the first of them waits for this, and each for the moment
    Moment moment;
    int wallJumps = 0;
    bool sameWall = false; ///< steers back to the wall that it jumped off

    bool operator==(const Plan&) const = default;
};

/// What a plan came to use.
struct Tally {
    int airJumps = 0;
    int dashes = 0;
    int wallJumps = 0;
    bool steered = false;
};

/// How many variations to try on an opening.
struct Breadth {
    Tick turnGap = never;        ///< between the ticks on which to steer back
    std::vector<Moment> moments; ///< in the order in which a jump passes them
    bool combines = false;       ///< whether dashes and short jumps are steered too
};

/// The ways to start a jump, simplest first. `riseTicks` is a full one's time to its apex.
std::vector<Plan> jumpOpenings(const Repertoire& repertoire, Tick riseTicks, int fineness = 1);

std::vector<AirMoves> airMoveChoices(const Repertoire& repertoire);

/// For take-offs along a run, where the place does most of the varying.
Breadth narrowBreadth(Tick airTicks);
/// For take-offs at the end of one.
Breadth wideBreadth(Tick airTicks, int fineness);

/// The plans that go highest and furthest.
std::vector<Plan> boldestPlans(const Repertoire& repertoire, Tick riseTicks);

/// How many presses had to be timed.
int effortOf(const Plan& plan, const Tally& tally);

/// A few words for a flight. `states` names the controller's moves in it, and `late` says that it
/// began past the edge.
std::string movesText(const Plan& plan, const Tally& tally, bool late,
                      std::span<const std::string_view> states);

} // namespace hangtime::reach
