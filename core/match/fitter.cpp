#include "core/match/fitter.h"

#include "core/model/mode.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hangtime::matching {
namespace {

// In misfit.
constexpr double featurePrice = 0.4;
constexpr double pushPrice = 0.25;
constexpr double sameMisfit = 0.2;

constexpr double roundingNoise = 0.15; // of a rounding step

double square(double value) {
    return value * value;
}

/// Of 1 + error² / `small`, with each square cut off at `large`.
double sumOfLogs(std::span<const double> errors, double small, double large) {
    double sum = 0;
    double product = 1; // saves most of the logarithms
    for (const double error : errors) {
        product *= 1 + std::min(square(error), large) / small;
        if (product > 1e200) {
            sum += std::log(product);
            product = 1;
        }
    }
    return sum + std::log(product);
}

} // namespace

Fitter::Fitter(const Gauge& gauge, const Setup& plain, Home home, Supervision supervision)
    : gauge_(gauge), freedoms_(plain.mode->fitting.along(gauge.axis())), plain_(plain),
      home_(std::move(home)), supervision_(std::move(supervision)),
      negligible_(5e-5 + track().floatError / track().size + roundingNoise * gauge.noise()) {
    supervision_.progress = {};
    evident_ = evidentConstants(gauge.evidence(), plain.mode->fitting);
    std::erase_if(evident_, [&](const Evident& evident) {
        return !isFree(evident.constant) ||
               !plain.mode->constants[evident.constant].limits.contains(evident.value);
    });
}

// Constants

const Constant& Fitter::constantOf(const Freedom& freedom) const {
    return plain_.mode->constants[freedom.constant];
}

Limits Fitter::limitsOf(const Freedom& freedom) const {
    const Limits& limits = constantOf(freedom).limits;
    const auto evident = std::ranges::find(evident_, freedom.constant, &Evident::constant);
    if (evident == evident_.end())
        return limits;
    return {std::max(limits.low, evident->range.low), std::min(limits.high, evident->range.high)};
}

double Fitter::unitOf(const Freedom& freedom) const {
    switch (constantOf(freedom).unit) {
    case Unit::Length: return track().size;
    case Unit::Speed:
    case Unit::AngularSpeed: return track().speed;
    case Unit::Accel:
    case Unit::AngularAccel: return track().accel;
    default: return 1;
    }
}

std::vector<double> Fitter::valuesToTry(const Freedom& freedom) const {
    const Limits limits = limitsOf(freedom);
    std::vector<double> values;
    if (freedom.kind == Freedom::Kind::Switch) {
        values.resize(static_cast<std::size_t>(limits.high) + 1);
        std::iota(values.begin(), values.end(), 0);
    }
    const bool inTicks = !freedom.isSmooth() && constantOf(freedom).unit == Unit::Duration;
    for (const double multiple : freedom.tries) {
        const double value = inTicks ? std::round(multiple * gauge_.tickRate()) / gauge_.tickRate()
                                     : multiple * unitOf(freedom);
        values.push_back(std::clamp(value, limits.low, limits.high));
    }
    return values;
}

double Fitter::finestStep(const Freedom& freedom) const {
    if (!isNumber(freedom))
        return 1;
    if (constantOf(freedom).unit == Unit::Duration)
        return 1 / gauge_.tickRate();
    if (constantOf(freedom).unit == Unit::Length)
        return track().size / 200;
    return track().accel / gauge_.tickRate() / (gauge_.seesPushes() ? 64 : 8);
}

bool Fitter::isFree(std::size_t constant) const {
    return std::ranges::count(freedoms_, constant, &Freedom::constant) > 0;
}

bool Fitter::isNumber(const Freedom& freedom) const {
    return constantOf(freedom).kind == Constant::Kind::Number;
}

bool Fitter::isActive(const Reading& reading, const Freedom& freedom) const {
    return (freedom.isNeeded() || reading[freedom] != plainValue(freedom)) &&
           reading.setup.uses(freedom.constant);
}

Freedoms Fitter::smoothOnes(const Reading& reading) const {
    Freedoms smooth;
    for (const Freedom& freedom : freedoms_)
        if (freedom.isSmooth() && isActive(reading, freedom))
            smooth.push_back(&freedom);
    return smooth;
}

Freedoms Fitter::steppedOnes(const Reading& reading) const {
    Freedoms stepped;
    for (const Freedom& freedom : freedoms_)
        if (!freedom.isSmooth() && isNumber(freedom) && isActive(reading, freedom))
            stepped.push_back(&freedom);
    return stepped;
}

int Fitter::changedSwitches(const Reading& reading) const {
    return static_cast<int>(std::ranges::count_if(freedoms_, [&](const Freedom& freedom) {
        return home_.isChosen && freedom.kind == Freedom::Kind::Switch &&
               reading[freedom] != home_.setup.values[freedom.constant];
    }));
}

// Scores

std::span<const Sample> Fitter::replay(const Setup& setup, const Episode& episode) const {
    thread_local std::vector<Sample> samples;
    work_ += episode.rows().ticks();
    return episode.replay(setup, samples);
}

void Fitter::measure(Reading& reading) const {
    thread_local std::vector<double> errors;
    const double doubtful = square(0.03 * gauge_.typicalPush() + 4 * gauge_.noise());
    reading.meanSquares.clear();
    reading.worstError = 0;
    reading.pushMisfit = 0;
    for (const Episode& episode : reading.episodes) {
        const std::span<const Sample> samples = replay(reading.setup, episode);
        errors.clear();
        gauge_.appendPathErrors(episode, samples, errors);
        double squares = 0;
        for (const double error : errors) {
            squares += square(error);
            reading.worstError = std::max(reading.worstError, std::abs(error));
        }
        reading.meanSquares.push_back(squares / static_cast<double>(errors.size()));

        errors.clear();
        if (gauge_.seesPushes())
            gauge_.appendPushErrors(episode, samples, errors);
        reading.pushMisfit += sumOfLogs(errors, doubtful, square(2 * gauge_.typicalPush()));
    }
}

double Fitter::misfit(const Reading& reading, double noise) {
    double sum = pushPrice * reading.pushMisfit;
    for (const double meanSquare : reading.meanSquares)
        sum += std::log(meanSquare + square(noise));
    return sum;
}

double Fitter::score(const Reading& reading) const {
    double features = 2 * changedSwitches(reading);
    for (const Freedom& freedom : freedoms_) {
        // No order of a tick is simpler than another.
        const double price = constantOf(freedom).rare ? 1.2 : 1;
        if (isActive(reading, freedom))
            features += freedom.constant == integratorIndex ? 0.1 : price;
    }
    return misfit(reading) + featurePrice * features;
}

bool Fitter::explains(const Reading& reading) const {
    // A height is rounded by half a step at most. A sideways error has that twice, at its start
    // too.
    const double rounding = gauge_.noise() * (gauge_.axis() == Axis::Y ? 0.7 : 1);
    const double drift = track().floatError / track().size;
    return reading.worstError <= 3e-4 + rounding + drift &&
           std::ranges::max(reading.meanSquares) <= square(5e-5 + 0.4 * (gauge_.noise() + drift));
}

bool Fitter::isAsGood(const Reading& reading, const Reading& best) const {
    return misfit(reading) <= misfit(best) + sameMisfit;
}

bool Fitter::isAsExact(const Reading& reading, const Reading& best) const {
    // Rounding errors average out, so a small rise in the misfit is telling. A game's own
    // arithmetic drifts, and the fit has followed some of that drift.
    const double leftOver = std::sqrt(std::ranges::max(best.meanSquares));
    const double drift = std::min(track().floatError / track().size, 30 * leftOver) + 1e-7;
    const double rounding = track().rounding > track().floatError ? gauge_.noise() : 0;
    const double noise = drift + roundingNoise * rounding;
    const double allowance =
        sameMisfit + 0.3 * square(drift / noise) * static_cast<double>(best.episodes.size());
    return misfit(reading, noise) <= misfit(best, noise) + allowance;
}

// Fitting

std::vector<Unknown> Fitter::unknownsOf(const Reading& reading, const Freedoms& free) const {
    std::vector<Unknown> unknowns;
    for (const Freedom* freedom : free) {
        const Limits limits = limitsOf(*freedom);
        const double value = std::clamp(reading[*freedom], limits.low, limits.high);
        const double leastScale = std::ranges::max(valuesToTry(*freedom)) / 20;
        unknowns.push_back({value, std::max(std::abs(value), leastScale), limits.low, limits.high});
    }
    return unknowns;
}

/// There is a weight for each tick, or none.
ResidualsOf Fitter::residualsOf(const Reading& reading, const Freedoms& free, View view,
                                std::vector<double> weights) const {
    return [this, &reading, &free, view, weights = std::move(weights), setup = reading.setup](
               std::span<const double> values, std::vector<double>& errors) mutable {
        for (std::size_t index = 0; index < values.size(); ++index)
            setup.values[free[index]->constant] = values[index];
        for (const Episode& episode : reading.episodes) {
            if (view == View::Path)
                gauge_.appendPathErrors(episode, replay(setup, episode), errors);
            else
                gauge_.appendPushErrors(episode, replay(setup, episode), errors);
        }
        for (std::size_t tick = 0; tick < weights.size(); ++tick)
            errors[tick] *= weights[tick];
    };
}

void Fitter::descendOn(Reading& reading, const Freedoms& free, View view,
                       std::vector<double> weights, int steps) const {
    const Descent descent =
        descend(unknownsOf(reading, free), residualsOf(reading, free, view, std::move(weights)),
                {.mostSteps = steps,
                 .leastGain = 0.02,
                 .longestStep = 0.8,
                 .widths = {1e-7},
                 .stop = supervision_.stop});
    for (std::size_t index = 0; index < free.size(); ++index)
        reading[*free[index]] = descent.values[index];
}

/// Weights that shrink with the error pass over the pushes that a missing rule spoils.
void Fitter::fitPushes(Reading& reading, const Freedoms& free) const {
    for (const double outlier : {0.5, 0.05}) {
        std::vector<double> weights;
        residualsOf(reading, free, View::Pushes, {})({}, weights);
        const double floor = square(outlier * gauge_.typicalPush());
        for (double& weight : weights)
            weight = 1 / std::sqrt(square(weight) + floor);
        descendOn(reading, free, View::Pushes, std::move(weights), 1);
    }
}

/// Least squares with these weights goes down the slope of the misfit. `evenness` keeps the
/// episodes that fit from pinning everything in place.
void Fitter::fitPath(Reading& reading, const Freedoms& free, double evenness) const {
    const double floor = square(negligible_) + evenness * std::ranges::max(reading.meanSquares);
    std::vector<double> weights;
    for (std::size_t index = 0; index < reading.episodes.size(); ++index) {
        const std::size_t ticks = reading.episodes[index].rows().ticks();
        const double squares = static_cast<double>(ticks) * (reading.meanSquares[index] + floor);
        weights.insert(weights.end(), ticks, 1 / std::sqrt(squares));
    }
    descendOn(reading, free, View::Path, std::move(weights), gauge_.seesPushes() ? 1 : 2);
}

void Fitter::refit(Reading& reading, const Freedoms& free, int rounds) const {
    constexpr std::size_t guessReach = 2; // ticks
    const double noise = negligible_ / 1000;
    measure(reading);
    // The way to a better fit may lead through a worse one, so the trial goes on by itself.
    Reading trial = reading;
    const auto gainOfTrial = [&] {
        if (gauge_.axis() == Axis::Y)
            for (Episode& episode : trial.episodes)
                episode.settleGuesses(trial.setup, guessReach);
        measure(trial);
        const double gain = misfit(reading, noise) - misfit(trial, noise);
        if (gain > 0)
            reading = trial;
        return gain;
    };

    if (gauge_.seesPushes()) {
        for (int round = 0; round < rounds && !explains(reading); ++round) {
            fitPushes(trial, free);
            if (gainOfTrial() < 5 * sameMisfit)
                break;
        }
    }
    for (int round = 0; round < rounds; ++round) {
        fitPath(trial, free, round == 0 && !gauge_.seesPushes() ? 1e-3 : 0);
        const double gain = gainOfTrial();
        if (std::abs(gain) < sameMisfit || (gain < 0 && gauge_.seesPushes()))
            break;
    }
}

/// Steps either way while that helps, with ever shorter strides. True if it moved.
bool Fitter::walk(Reading& reading, const Freedom& freedom, bool refitting) const {
    const double start = reading[freedom];
    const double finest = finestStep(freedom);
    const Limits& limits = constantOf(freedom).limits;
    const auto improves = [&](double by) {
        Reading probe = reading;
        probe[freedom] = std::clamp(reading[freedom] + by, limits.low, limits.high);
        measure(probe);
        if (refitting && probe.meanSquares != reading.meanSquares)
            refit(probe, smoothOnes(probe), 1);
        const bool better = misfit(probe) < misfit(reading) - sameMisfit / 10;
        if (better)
            reading = std::move(probe);
        return better;
    };

    const double longestStride = std::max(std::abs(start) / finest / 2, 2.0);
    for (auto stride = static_cast<long>(std::min(longestStride, 1e6));
         stride > 0 && !explains(reading);) {
        const double by = static_cast<double>(stride) * finest;
        if (!improves(by) && !improves(-by))
            stride = refitting ? stride / 2 : stride * 2 / 3;
    }
    return reading[freedom] != start;
}

void Fitter::slide(Reading& reading, Effort effort) const {
    constexpr int mostRounds = 3;
    // Pushes show each tick that a step puts right. A path only does once the rest has followed.
    const int pushRounds = gauge_.seesPushes() ? mostRounds : 0;
    for (const Freedom* freedom : steppedOnes(reading)) {
        for (int round = 0; round < pushRounds && walk(reading, *freedom, false); ++round)
            refit(reading, smoothOnes(reading), 2);
        if (pushRounds == 0 || effort == Effort::Thorough)
            walk(reading, *freedom, true);
    }
}

std::vector<double> Fitter::standardErrorsOf(const Reading& reading, const Freedoms& free) const {
    const std::vector<Unknown> unknowns = unknownsOf(reading, free);
    const ResidualsOf residuals = residualsOf(reading, free, View::Path, {});
    return standardErrors(unknowns, residuals, descend(unknowns, residuals, {.mostSteps = 0}));
}

} // namespace hangtime::matching
