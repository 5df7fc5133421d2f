#include "core/match/recording_precision.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace hangtime {
namespace {

constexpr std::array commonTickRates = {20.0, 24.0, 25.0,  30.0,  40.0,  50.0,  60.0,
                                        75.0, 90.0, 100.0, 120.0, 144.0, 165.0, 240.0};

double largestMagnitude(std::span<const double> values) {
    double largest = 0;
    for (const double value : values)
        largest = std::max(largest, std::abs(value));
    return largest;
}

/// A least-squares line through time against row, with one slope for all stretches.
struct Beat {
    double period = 0;
    double scatter = 0; ///< s, of a row about the line
    double periodError = 0;
};

Beat fitBeat(std::span<const std::span<const double>> stretches) {
    const auto sum = [&](auto term) { // over rows and times, each taken from its stretch's mean
        double total = 0;
        for (const std::span<const double> times : stretches) {
            const auto count = static_cast<double>(times.size());
            const double mean =
                std::accumulate(times.begin(), times.end(), 0.0,
                                [&](double sofar, double time) { return sofar + time - times[0]; });
            for (std::size_t row = 0; row < times.size(); ++row)
                total += term(static_cast<double>(row) - (count - 1) / 2,
                              times[row] - times[0] - mean / count);
        }
        return total;
    };
    const double spread = sum([](double row, double) { return row * row; });
    const double period = sum([](double row, double time) { return row * time; }) / spread;
    const double scatter =
        std::sqrt(sum([&](double row, double time) { return std::pow(time - row * period, 2); }) /
                  sum([](double, double) { return 1; }));
    return {period, scatter, scatter / std::sqrt(spread)};
}

} // namespace

double floatDrift(std::span<const double> values) {
    return 4 * std::numeric_limits<float>::epsilon() * largestMagnitude(values);
}

double roundingStep(std::span<const double> values) {
    constexpr int finest = 9;
    int decimals = 0;
    int digits = 1;
    for (const double value : values) {
        const auto hasMoreDecimals = [&] {
            const double scale = std::pow(10.0, decimals);
            return std::round(value * scale) / scale != value;
        };
        while (decimals < finest && hasMoreDecimals())
            ++decimals;
        while (digits < finest && roundToDigits(value, digits) != value)
            ++digits;
    }
    // Some printers keep a count of decimals, and others a count of digits.
    const double lastDigit = std::floor(std::log10(largestMagnitude(values))) + 1 - digits;
    return std::max(std::pow(10.0, std::max<double>(-decimals, lastDigit)), floatDrift(values));
}

double shortestWithin(double value, double error) {
    for (int digits = 1; digits < std::numeric_limits<double>::digits10; ++digits)
        if (const double rounded = roundToDigits(value, digits); std::abs(rounded - value) <= error)
            return rounded;
    return value;
}

RecordedClock readClock(std::span<const double> all,
                        std::span<const std::span<const double>> stretches) {
    const Beat local = fitBeat(stretches);
    const Beat whole = fitBeat(std::array{all});
    const Beat& beat = whole.scatter <= 1.5 * local.scatter ? whole : local;
    if (!(beat.period > 0))
        return {};

    constexpr double leastError = 1e-4; // games add up steps such as 0.016667
    const double rate = 1 / beat.period;
    const double error = std::max(4 * beat.periodError * rate, leastError);
    const double common =
        *std::min_element(commonTickRates.begin(), commonTickRates.end(), [&](double a, double b) {
            return std::abs(a - rate) < std::abs(b - rate);
        });
    return {std::abs(common - rate) <= error * rate ? common : shortestWithin(rate, error * rate),
            error, local.scatter > std::max(0.4 * roundingStep(all), beat.period / 1000)};
}

} // namespace hangtime
