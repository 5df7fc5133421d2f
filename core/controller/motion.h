#pragma once

#include "geometry.h"

#include <cstdint>

namespace hangtime {

/// The order of a tick's statements.
enum class Integrator : std::uint8_t {
    MoveFirst,       ///< jump, move, gravity
    GravityFirst,    ///< jump, gravity, move
    Trapezoid,       ///< jump, half of gravity, move, the other half
    GravityJumpMove, ///< gravity, jump, move
};

/// The speed at which a tick moves, given the speeds before and after gravity.
constexpr double travelSpeed(Integrator integrator, double before, double after) {
    if (integrator == Integrator::MoveFirst)
        return before;
    return integrator == Integrator::Trapezoid ? (before + after) * 0.5 : after;
}

/// Moves `value` toward `target` by at most `step`.
constexpr double approach(double value, double target, double step) {
    return smaller(larger(target, value - step), value + step);
}

/// The nearest whole number, and the even one at a tie.
constexpr double roundToEven(double value) {
    constexpr double whole = 0x1p52; // no number this large has a fraction, so adding it rounds
    if (value >= whole || value <= -whole)
        return value;
    return value < 0 ? value - whole + whole : value + whole - whole;
}

} // namespace hangtime
