#include "core/match/evident.h"

#include "core/match/buttons.h"
#include "core/support/quantile.h"

#include <algorithm>
#include <cmath>

namespace hangtime::matching {
namespace {

/// The fewest rows from steering a body at rest to its first step. Rounding hides that step.
std::size_t steeringLag(const Evidence& evidence) {
    const Track& x = evidence.track(Axis::X);
    std::optional<std::size_t> least;
    for (std::size_t row = 2; row + longestLag < x.values.size() && !x.isCoarse(); ++row) {
        if (steering(evidence.cues[row].held) == 0 || steering(evidence.cues[row - 1].held) != 0 ||
            x.step(row - 1) != 0)
            continue;
        for (std::size_t lag = 0; lag < least.value_or(longestLag); ++lag)
            if (x.step(row + lag) != 0)
                least = lag;
    }
    return least.value_or(0);
}

/// The speed of the fastest fall, if it then stopped growing; otherwise 0.
double terminalSpeed(const Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    const std::size_t ticks = y.isCoarse() ? evidence.ticksIn(0.1) : 2;
    const auto fallTo = [&](std::size_t row) {
        double seconds = 0;
        for (std::size_t tick = 0; tick < ticks; ++tick)
            seconds += evidence.seconds(row - tick);
        return (y.values[row - ticks] - y.values[row]) / seconds;
    };
    const double leastGrowth = 0.3 * y.accel * static_cast<double>(ticks) / evidence.tickRate;
    double fastest = 0;
    double steady = 0;
    for (const Rows& flight : evidence.flights) {
        for (std::size_t row = flight.first + 2 * ticks; row < flight.last; ++row) {
            fastest = std::max(fastest, fallTo(row));
            if (std::abs(fallTo(row) - fallTo(row - ticks)) < leastGrowth / 2)
                steady = std::max(steady, fallTo(row));
        }
    }
    return steady > fastest - leastGrowth ? steady : 0;
}

/// The usual speed on the second tick of a held jump, or 0 if rounding hides it. A collision margin
/// can shift the first.
double takeOffSpeed(const Evidence& evidence) {
    const Track& y = evidence.track(Axis::Y);
    std::vector<double> speeds;
    for (const Rows& flight : evidence.flights) {
        const std::size_t row = flight.first + 2;
        if (!y.isCoarse() && row < flight.last && y.step(row - 1) > 0 &&
            holds(evidence.cues[row].held, action::jump))
            speeds.push_back(y.step(row) / evidence.seconds(row));
    }
    return median(std::move(speeds));
}

} // namespace

std::vector<Evident> evidentConstants(const Evidence& evidence, const Fitting& fitting) {
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    std::vector<Evident> evident;
    const auto add = [&](std::optional<std::size_t> constant, double value, double below,
                         double above) {
        if (constant && value > 0)
            evident.push_back({*constant, value, {value - below, value + above}});
    };
    const auto jumpLag = static_cast<double>(usualJumpLag(evidence).value_or(0));
    add(fitting.delayAlong(Axis::Y), jumpLag, unlimited, unlimited);
    add(fitting.delayAlong(Axis::X), static_cast<double>(steeringLag(evidence)), unlimited,
        unlimited);

    const Track& y = evidence.track(Axis::Y);
    const double noise = 2 * (y.rounding + y.floatError) * evidence.tickRate;
    const double mostGravity = 8 * y.accel / evidence.tickRate; // that two ticks can have taken off
    add(fitting.along(Axis::Y).front().constant, takeOffSpeed(evidence), noise,
        noise + mostGravity);

    const double fall = terminalSpeed(evidence);
    add(fitting.fallLimit, fall, fall * (y.isCoarse() ? 0.1 : 0.01), unlimited);
    return evident;
}

} // namespace hangtime::matching
