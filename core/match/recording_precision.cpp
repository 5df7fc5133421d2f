#include "core/match/recording_precision.h"

#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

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

Beat fitBeat(const std::vector<std::span<const double>>& stretches) {
    // Rows and times, each taken from the middle of its stretch.
    std::vector<std::pair<double, double>> points;
    for (const std::span<const double> times : stretches) {
        const auto count = static_cast<double>(times.size());
        double meanTime = 0;
        for (const double time : times)
            meanTime += (time - times[0]) / count;
        for (std::size_t row = 0; row < times.size(); ++row)
            points.emplace_back(static_cast<double>(row) - (count - 1) / 2,
                                times[row] - times[0] - meanTime);
    }

    double spread = 0;
    double covariance = 0;
    for (const auto& [row, time] : points) {
        spread += row * row;
        covariance += row * time;
    }
    const double period = covariance / spread;
    double squares = 0;
    for (const auto& [row, time] : points)
        squares += (time - row * period) * (time - row * period);
    const double scatter = std::sqrt(squares / static_cast<double>(points.size()));
    return {period, scatter, scatter / std::sqrt(spread)};
}

double longestUsualStep(std::span<const double> time) {
    std::vector<double> steps;
    for (std::size_t row = 1; row < time.size(); ++row)
        steps.push_back(time[row] - time[row - 1]);
    std::ranges::sort(steps);
    const double shortStep = steps[steps.size() / 10];
    const double longStep = steps[steps.size() * 9 / 10];
    return 1.5 * longStep + (longStep - shortStep);
}

/// A common tick rate within `error` of `rate`, or else the number with the fewest digits.
double plainestRate(double rate, double error) {
    const auto distance = [&](double other) { return std::abs(other - rate); };
    const double common = std::ranges::min(commonTickRates, {}, distance);
    if (distance(common) <= error)
        return common;
    int digits = 1;
    while (digits < 9 && distance(roundToDigits(rate, digits)) > error)
        ++digits;
    return roundToDigits(rate, digits);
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

RecordedClock readClock(std::span<const double> time) {
    const double longestStep = longestUsualStep(time);
    std::vector<std::span<const double>> stretches;
    for (std::size_t first = 0, row = 1; row <= time.size(); ++row) {
        if (row == time.size() || time[row] - time[row - 1] > longestStep) {
            stretches.push_back(time.subspan(first, row - first));
            first = row;
        }
    }
    const Beat beat = fitBeat(stretches);
    if (!(beat.period > 0))
        return {};

    // Games add up steps such as 0.016667, and frames of uneven length wander off any line.
    const bool jitters = beat.scatter > std::max(0.4 * roundingStep(time), beat.period / 1000);
    const double leastError = jitters ? 0.02 : 1e-4;
    const double rate = 1 / beat.period;
    const double error = std::max(4 * beat.periodError * rate, leastError);
    return {plainestRate(rate, error * rate), longestStep, jitters};
}

} // namespace hangtime
