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

/// What to do from a take-off on. It refers to events, so it suits any scale and tick rate.
struct Plan {
    enum class Launch : std::uint8_t { WalkOff, Jump, DashJump, DropThrough };
    /// When to use a move in the air: `Level` and `Low` are on the way down, at and below the
    /// height of the take-off.
    enum class Moment : std::uint8_t { Rising, Apex, Level, Low };
    enum class Steer : std::uint8_t { Onward, Stop, Back };

    Launch launch = Launch::WalkOff;
    Tick hold = never; ///< how long the first jump is held
    int airJumps = 0;
    int dashes = 0;
    Moment moment = Moment::Apex;
    int wallJumps = 0;
    bool sameWall = false; ///< steers back to the wall that it jumped off
    Steer steer = Steer::Onward;
    int direction = 1;
    Tick turn = never; ///< when `steer` begins

    bool usesAirMoves() const { return airJumps > 0 || dashes > 0; }
    auto operator<=>(const Plan&) const = default;
};

/// What a plan came to use.
struct Tally {
    int airJumps = 0;
    int dashes = 0;
    int wallJumps = 0;
    bool steered = false;
    bool metWall = false;
};

/// The plans that begin with `launch` and hold their direction, simplest first. `riseTicks` is a
/// full jump's time to its apex.
std::vector<Plan> openings(Plan::Launch launch, const Repertoire& repertoire, Tick riseTicks);

/// How many presses had to be timed.
int effortOf(const Plan& plan, const Tally& tally);

/// A few words for a flight. `states` names the controller's moves in it, and `late` says that it
/// began past the edge.
std::string movesText(const Plan& plan, const Tally& tally, bool late,
                      std::span<const std::string_view> states);

} // namespace hangtime::reach
