#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hangtime {

enum class Unit : std::uint8_t {
    None,
    Length,
    Speed,
    Accel,
    Duration,
    Rate, ///< per second
    Hertz,
    Angle,
    AngularSpeed,
    AngularAccel,
};

constexpr bool hasLength(Unit unit) {
    return unit == Unit::Length || unit == Unit::Speed || unit == Unit::Accel;
}

/// How values are shown or exported. They are always stored in the preset's length and seconds.
struct UnitSystem {
    std::string lengthName = "px";
    double lengthScale = 1; ///< shown lengths per stored length
    double tickRate = 0;    ///< above 0 to show speeds per tick and durations in ticks

    /// Multiply a stored value by this to show it.
    double factor(Unit unit) const;
    std::string label(Unit unit) const;
};

} // namespace hangtime
