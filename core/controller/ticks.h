#pragma once

#include <cmath>
#include <cstdint>

namespace hangtime {

using Tick = std::int64_t;

/// A duration in whole ticks, rounded to nearest.
inline Tick toTicks(double seconds, double tickRate) {
    return std::llround(seconds * tickRate);
}

/// Seconds since tick 0.
constexpr double timeOf(Tick tick, double tickRate) {
    return static_cast<double>(tick) / tickRate;
}

/// Coyote time and the jump buffer, as the first ticks on which each has run out.
struct JumpWindows {
    Tick coyoteEnd = 0;
    Tick bufferEnd = 0;

    /// Call on each tick that begins on the ground.
    void stand(Tick now, Tick coyoteTicks) { coyoteEnd = now + coyoteTicks + 1; }
    void press(Tick now, Tick bufferTicks) { bufferEnd = now + bufferTicks + 1; }
    bool wantsJump(Tick now) const { return now < bufferEnd; }
    bool hasFooting(Tick now) const { return now < coyoteEnd; }
    void useUp() {
        coyoteEnd = 0;
        bufferEnd = 0;
    }

    bool operator==(const JumpWindows&) const = default;
};

} // namespace hangtime
