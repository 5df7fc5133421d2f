#pragma once

#include "core/analysis/metric.h"
#include "core/modes/common/trial.h"

#include <array>
#include <optional>

namespace hangtime {

/// A mode's table of metrics: those of the full jump, then its own.
template <class... Own>
constexpr auto withJumpMetrics(Own... own) {
    constexpr auto ticks = Metric::Kind::Ticks;
    static_assert(sizeof...(own) + metric::jumpDistance < Outcomes::capacity);
    return std::array{Metric{"jump_height", "Jump height", Unit::Length, jumpScenario,
                             "The highest point of a held jump, as stepped."},
                      Metric{"jump_height_formula", "Height by v²/2g", Unit::Length, jumpScenario,
                             "The textbook height, which a stepped game misses."},
                      Metric{"time_to_apex", "Time to apex", Unit::Duration, jumpScenario,
                             "From the press to the highest point.", ticks},
                      Metric{"air_time", "Air time", Unit::Duration, jumpScenario,
                             "From the press to the landing, on flat ground.", ticks},
                      Metric{"jump_distance", "Jump distance", Unit::Length, jumpScenario,
                             "How far a held jump at full speed goes on flat ground."},
                      own...};
}

/// The position of a metric in its table. A wrong key does not compile.
template <std::size_t Size>
consteval std::size_t metricAt(const std::array<Metric, Size>& metrics, std::string_view key) {
    return static_cast<std::size_t>(&metrics.at(indexOfKey(metrics, key)) - metrics.data());
}

struct Flight {
    std::optional<double> height; ///< none if it never stops rising
    double apexTime = 0;
    bool landed = false;
};

/// Holds `first` for one tick and `rest` until the landing, calling `observe` after each tick.
template <class Rules, class Observe>
Flight fly(Trial<typename Rules::Controller>& trial, Input first, Input rest, Observe observe) {
    double peak = 0;
    Tick peakTick = 0;
    const auto landed = [&] {
        const double height = Rules::position(trial.state()).y;
        if (height > peak * (1 + 1e-12)) { // two level ticks at the top: the first is the apex
            peak = height;
            peakTick = trial.ticks();
        }
        observe();
        return trial.state().grounded;
    };
    trial.tick(first);
    Flight flight;
    flight.landed = landed() || trial.holdUntil(rest, landed);
    if (peakTick < trial.ticks())
        flight.height = peak;
    flight.apexTime = static_cast<double>(peakTick) / trial.setup().tickRate();
    return flight;
}

template <class Rules>
Flight fly(Trial<typename Rules::Controller>& trial, Input first, Input rest) {
    return fly<Rules>(trial, first, rest, [] {});
}

/// Sets the metrics that every mode has, from a flight that has just ended.
inline void reportJump(const Flight& flight, double seconds, double distance, double launchSpeed,
                       double gravity, Outcomes& outcomes) {
    if (gravity > 0)
        outcomes.set(metric::jumpHeightFormula, launchSpeed * launchSpeed / (2 * gravity));
    if (flight.height) {
        outcomes.set(metric::jumpHeight, *flight.height);
        outcomes.set(metric::timeToApex, flight.apexTime);
    }
    if (flight.landed) {
        outcomes.set(metric::airTime, seconds);
        outcomes.set(metric::jumpDistance, distance);
    }
}

} // namespace hangtime
