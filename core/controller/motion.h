#pragma once

#include <algorithm>
#include <cstdint>

namespace hangtime {

/// The order of moving and applying gravity within an airborne tick.
enum class Integrator : std::uint8_t { MoveFirst, GravityFirst, Trapezoid };

/// The speed at which a tick moves, given the speeds before and after gravity.
constexpr double travelSpeed(Integrator integrator, double before, double after) {
    switch (integrator) {
    case Integrator::MoveFirst: return before;
    case Integrator::GravityFirst: return after;
    case Integrator::Trapezoid: break;
    }
    return (before + after) * 0.5;
}

/// Moves `value` toward `target` by at most `step`.
constexpr double approach(double value, double target, double step) {
    return std::min(std::max(target, value - step), value + step);
}

} // namespace hangtime
