#pragma once

#include "core/model/units.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace hangtime {

/// A scripted run, such as a full jump, from which outcomes are read.
struct Scenario {
    std::string_view key;
    std::string_view label;
};

/// Every mode has these.
inline constexpr std::string_view jumpScenario = "jump";
inline constexpr std::string_view demoScenario = "demo";

struct Outcome {
    enum class Kind : std::uint8_t {
        Smooth,
        Ticks,  ///< a duration that moves in whole ticks
        Search, ///< found by searching the level: slow, so measured only when asked for by name
    };

    std::string_view key;
    std::string_view label;
    Unit unit = Unit::None;
    std::string_view scenario;
    std::string_view help;
    Kind kind = Kind::Smooth;
    /// It is shown only while one of these constants is not 0. With none, it always is.
    std::array<std::string_view, 3> usedWhen;
    bool costly = false; ///< a search of many flights, which the solver runs only if it is wanted

    constexpr Outcome searched() const {
        Outcome outcome = *this;
        outcome.costly = true;
        return outcome;
    }

    template <class... Keys>
    constexpr Outcome onlyWith(Keys... keys) const {
        Outcome outcome = *this;
        outcome.usedWhen = {keys...};
        return outcome;
    }
};

/// Every mode's table of outcomes starts with these.
namespace outcome {
inline constexpr std::size_t jumpHeight = 0;
inline constexpr std::size_t jumpHeightFormula = 1;
inline constexpr std::size_t timeToApex = 2;
inline constexpr std::size_t airTime = 3;
inline constexpr std::size_t jumpDistance = 4;
} // namespace outcome

/// The outcomes of one setup. One that does not exist (the jump never lands) has no value.
class Measurements {
public:
    static constexpr std::size_t capacity = 32;

    Measurements() { values_.fill(std::numeric_limits<double>::quiet_NaN()); }

    void set(std::size_t outcome, double value) { values_[outcome] = value; }
    std::optional<double> operator[](std::size_t outcome) const {
        return std::isfinite(values_[outcome]) ? std::optional(values_[outcome]) : std::nullopt;
    }

private:
    std::array<double, capacity> values_{};
};

} // namespace hangtime
