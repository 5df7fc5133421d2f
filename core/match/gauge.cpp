#include "core/match/gauge.h"

#include <algorithm>
#include <cmath>

namespace hangtime::matching {
namespace {

constexpr double errorMemory = 0.2; // s
constexpr double pixelSlack = 0.02; // of a pixel
constexpr double marginSlip = 0.5;  // of a margin: how far Godot shifts a take-off at a slant

} // namespace

Gauge::Gauge(const Evidence& evidence, Axis axis, Kind kind)
    : evidence_(evidence), axis_(axis), kind_(kind), track_(evidence.track(axis)),
      noise_(
          (track_.rounding * (kind == Kind::Pixels ? pixelSlack : 1) + marginSlip * track_.margin) /
          track_.size) {}

void Gauge::appendPathErrors(const Episode& episode, std::span<const Sample> samples,
                             std::vector<double>& errors) const {
    const std::size_t firstRow = episode.rows().first + 1;
    errors.resize(errors.size() + samples.size());
    const std::span<double> added = std::span(errors).last(samples.size());
    for (std::size_t tick = 0; tick < samples.size(); ++tick)
        added[tick] = positionAlong(samples[tick], axis_) - track_.values[firstRow + tick];

    if (kind_ == Kind::Pixels) {
        // On a wrong pixel, the error is how far the body is from being well inside the right one.
        const double inside = track_.rounding * (0.5 - 2 * pixelSlack);
        for (std::size_t tick = 0; tick < samples.size(); ++tick) {
            const Vec2 remainder = samples[tick].remainder;
            if (std::abs(added[tick]) < inside)
                added[tick] = 0;
            else
                added[tick] += (axis_ == Axis::Y ? remainder.y : remainder.x) -
                               std::copysign(inside, added[tick]);
        }
    } else if (axis_ == Axis::Y) {
        forgiveMargins(firstRow, added);
    } else if (kind_ == Kind::Moves) {
        fade(added);
    }
    const double perSize = 1 / track_.size;
    for (double& error : added)
        error *= perSize;
}

/// An engine's collision margin shifts a whole flight up to any ceiling, and so does rounding the
/// floor.
void Gauge::forgiveMargins(std::size_t firstRow, std::span<double> errors) const {
    constexpr std::size_t shortestFlight = 8; // ticks; a shorter one is shifted less
    const double margin = track_.tolerance() - track_.rounding / 2;
    for (std::size_t tick = 0; tick < errors.size();) {
        const std::size_t takeOff = tick;
        double sum = 0;
        for (; tick < errors.size() && !evidence_.grounded[firstRow + tick]; ++tick) {
            const bool bumps =
                track_.values[firstRow + tick] == evidence_.cues[firstRow + tick].ceiling;
            if (bumps && tick > takeOff)
                break;
            sum += errors[tick];
        }
        const double mean = sum / static_cast<double>(std::max(tick - takeOff, shortestFlight));
        const double shift = std::clamp(mean, -margin, margin);
        for (double& error : errors.subspan(takeOff, tick - takeOff))
            error -= shift;

        // A body may rest a little off the floor, or be about to land on it.
        for (; tick < errors.size() && evidence_.grounded[firstRow + tick]; ++tick) {
            const std::size_t row = firstRow + tick;
            const double fromFloor = errors[tick] + track_.values[row] - evidence_.ground[row];
            if (std::abs(fromFloor) < std::abs(errors[tick]))
                errors[tick] = fromFloor;
        }
    }
}

void Gauge::fade(std::span<double> errors) const {
    const double kept = std::exp(-1 / (errorMemory * evidence_.tickRate));
    double before = 0;
    double faded = 0;
    for (double& error : errors) {
        faded = faded * kept + (error - before);
        before = error;
        error = faded;
    }
}

double Gauge::typicalPush() const {
    constexpr double rampsASecond = 4; // from rest to full speed
    const double accel = axis_ == Axis::Y ? track_.accel : rampsASecond * track_.speed;
    return accel / (evidence_.tickRate * evidence_.tickRate) / track_.size;
}

void Gauge::appendPushErrors(const Episode& episode, std::span<const Sample> samples,
                             std::vector<double>& errors) const {
    const std::size_t firstRow = episode.rows().first + 1;
    const double perSize = 1 / track_.size;
    const double wrong = typicalPush();
    errors.resize(errors.size() + samples.size());
    const std::span<double> added = std::span(errors).last(samples.size());
    double lastError = 0;
    double lastStepError = 0;
    for (std::size_t tick = 0; tick < samples.size(); ++tick) {
        const std::size_t row = firstRow + tick;
        const double error = positionAlong(samples[tick], axis_) - track_.values[row];
        const double stepError = (error - lastError) * perSize;
        added[tick] = stepError - lastStepError;
        lastError = error;
        lastStepError = stepError;
        // A landing cuts a step short. A flight that the replay does not make is wrong throughout.
        if (axis_ == Axis::Y && (samples[tick].grounded || evidence_.grounded[row])) {
            added[tick] = evidence_.grounded[row] ? 0 : wrong;
            lastStepError = 0;
        }
    }
}

} // namespace hangtime::matching
