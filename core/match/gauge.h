#pragma once

#include "core/match/episode.h"

namespace hangtime::matching {

/// How far a replay is from the recording along one axis, in the track's typical sizes.
class Gauge {
public:
    enum class Kind : std::uint8_t {
        Moves,     ///< a sideways error fades, so that one wrong move spoils no other
        WholePath, ///< it counts for as long as it lasts
        Pixels,    ///< the same, but only what would round to another pixel is an error
    };

    Gauge(const Evidence& evidence, Axis axis, Kind kind);

    const Evidence& evidence() const { return evidence_; }
    Axis axis() const { return axis_; }
    const Track& track() const { return track_; }
    double tickRate() const { return evidence_.tickRate; }
    /// What rounding can add to an error.
    double noise() const { return noise_; }

    /// Each appends an error for each sample, which are of the episode's rows after its first.
    void appendPathErrors(const Episode& episode, std::span<const Sample> samples,
                          std::vector<double>& errors) const;

    /// A *push* is one tick's change of speed. A rule
    /// that acts a tick early moves the whole path after it, but spoils only a push or two, so
    /// pushes show how much of a controller is right. Rounded positions hide them.
    bool seesPushes() const { return !track_.isCoarse(); }
    double typicalPush() const;
    void appendPushErrors(const Episode& episode, std::span<const Sample> samples,
                          std::vector<double>& errors) const;

private:
    void forgiveMargins(std::size_t firstRow, std::span<double> errors) const;
    void fade(std::span<double> errors) const;

    const Evidence& evidence_;
    Axis axis_;
    Kind kind_;
    const Track& track_;
    double noise_;
};

} // namespace hangtime::matching
