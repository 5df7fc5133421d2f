#pragma once

#include "core/model/outcome.h"
#include "core/scenarios/trial.h"

#include <array>
#include <optional>

namespace hangtime {

/// A mode's table of outcomes: those of the full jump, then its own.
template <class... Own>
constexpr auto withJumpOutcomes(Own... own) {
    constexpr auto ticks = Outcome::Kind::Ticks;
    static_assert(sizeof...(own) + outcome::jumpDistance < Measurements::capacity);
    return std::array{Outcome{"jump_height", "Jump height", Unit::Length, jumpScenario,
                              "The highest point of a held jump, as stepped."},
                      Outcome{"jump_height_formula", "Height by v²/2g", Unit::Length, jumpScenario,
                              "The textbook height, which a stepped game misses."},
                      Outcome{"time_to_apex", "Time to apex", Unit::Duration, jumpScenario,
                              "From take-off to the highest point.", ticks},
                      Outcome{"air_time", "Air time", Unit::Duration, jumpScenario,
                              "From take-off to the landing, on flat ground.", ticks},
                      Outcome{"jump_distance", "Jump distance", Unit::Length, jumpScenario,
                              "How far a held jump at full speed goes on flat ground."},
                      own...};
}

struct Flight {
    std::optional<double> height; ///< none if it never stops rising
    double apexTime = 0;
    bool landed = false;
};

/// Holds `first` for one tick and `rest` until the landing, calling `observe` after each tick.
template <class Traits, class Observe>
Flight fly(Trial<typename Traits::Controller>& trial, Input first, Input rest, Observe observe) {
    double peak = 0;
    Tick peakTick = 0;
    const auto landed = [&] {
        const double height = Traits::position(trial.state()).y;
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

template <class Traits>
Flight fly(Trial<typename Traits::Controller>& trial, Input first, Input rest) {
    return fly<Traits>(trial, first, rest, [] {});
}

/// Sets the outcomes that every mode has, from a flight that has just ended.
inline void reportJump(const Flight& flight, double seconds, double distance, double launchSpeed,
                       double gravity, Measurements& measurements) {
    if (gravity > 0)
        measurements.set(outcome::jumpHeightFormula, launchSpeed * launchSpeed / (2 * gravity));
    if (flight.height) {
        measurements.set(outcome::jumpHeight, *flight.height);
        measurements.set(outcome::timeToApex, flight.apexTime);
    }
    if (flight.landed) {
        measurements.set(outcome::airTime, seconds);
        measurements.set(outcome::jumpDistance, distance);
    }
}

} // namespace hangtime
