#pragma once

#include "core/controller/geometry.h"
#include "core/match/recording.h"
#include "core/match/recording_precision.h"

#include <optional>

namespace hangtime {

/// An arc to draw, from its take-off at (0, 0). Heights are up, whichever way the game counts.
struct JumpCurve {
    std::vector<Vec2> overTime;     ///< (seconds, height), a point per tick
    std::vector<Vec2> overDistance; ///< (distance, height); empty if x was not logged
};

/// Tick 0 of a jump is the last row before it rises.
struct RecordedJump {
    double startTime = 0; ///< on the recording's clock
    JumpCurve curve;      ///< up to the landing
    std::size_t apexTick = 0;
    std::size_t freeTicks = 0; ///< ticks flown before anything was touched
    double margin = 0;         ///< how far off the height at rest may be
    /// The first tick whose row shows jump let go, if the button was logged.
    std::optional<std::size_t> releaseRow;
    bool bumped = false;  ///< stopped dead on the way up
    bool fromAir = false; ///< launched during another flight

    double height(std::size_t tick) const { return curve.overTime[tick].y; }
    double peak() const { return height(apexTick); }
    /// True if it flew freely past its apex.
    bool isWhole() const { return freeTicks > apexTick; }
};

struct FoundJumps {
    std::vector<RecordedJump> jumps;
    RecordedClock clock;
    bool yIsDown = false;
    double rounding = 0; ///< the step in which heights were logged
    double drift = 0;    ///< the part of it that 32-bit floats alone would cause
    /// Rises that are no jump: climbs, springs, and flights whose start or top is missing.
    std::size_t otherRises = 0;
    /// Lengths per tick, anywhere in the recording, so also after walking off a ledge.
    double fastestFall = 0;
    double fastestSteadyFall = 0;
};

/// A fall counts as steady if its speed holds for this many ticks.
inline constexpr std::size_t steadyFallTicks = 6;

/// Needs no preset, and takes time in proportion to the recording's length.
FoundJumps findJumps(const Recording& recording);

} // namespace hangtime
