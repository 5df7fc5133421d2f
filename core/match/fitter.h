#pragma once

#include "core/match/evident.h"
#include "core/match/gauge.h"
#include "core/solve/descent.h"
#include "core/support/parallel.h"

#include <atomic>

namespace hangtime::matching {

/// One way to read the recording: a controller, and the guesses that go with it.
struct Reading {
    Setup setup;
    std::vector<Episode> episodes;
    // Set by `Fitter::measure`.
    std::vector<double> meanSquares; ///< of each episode's errors
    double worstError = 0;
    double pushMisfit = 0; ///< 0 if the recording hides its pushes

    double& operator[](const Freedom& freedom) { return setup.values[freedom.constant]; }
    double operator[](const Freedom& freedom) const { return setup.values[freedom.constant]; }
};

/// Whether only what looks good at first sight gets a full fit, or everything does.
enum class Effort : std::uint8_t { Promising, Thorough };

using Freedoms = std::vector<const Freedom*>;

/// The controller to stay near.
struct Home {
    Setup setup;
    bool isChosen = false; ///< it is a preset of the user's, and not the plain one
};

/// Scores readings by one gauge, and fits their numbers.
class Fitter {
public:
    /// `plain` is the controller that has no features.
    Fitter(const Gauge& gauge, const Setup& plain, Home home, Supervision supervision);

    const Gauge& gauge() const { return gauge_; }
    const Track& track() const { return gauge_.track(); }
    const Supervision& supervision() const { return supervision_; }
    /// Ticks played so far: a measure of work that is the same on every machine.
    std::size_t work() const { return work_; }

    // Constants

    const std::vector<Freedom>& freedoms() const { return freedoms_; }
    const Constant& constantOf(const Freedom& freedom) const;
    bool isFree(std::size_t constant) const;
    const Setup& home() const { return home_.setup; }
    const std::vector<Evident>& evident() const { return evident_; }
    double plainValue(const Freedom& freedom) const { return plain_.values[freedom.constant]; }
    /// The values that its `tries` stand for, or every setting of a switch.
    std::vector<double> valuesToTry(const Freedom& freedom) const;
    /// The least change in a constant that acts in steps which is worth a look.
    double finestStep(const Freedom& freedom) const;
    bool isNumber(const Freedom& freedom) const;
    bool isActive(const Reading& reading, const Freedom& freedom) const;
    /// The active numbers that have a slope, and those that act in steps.
    Freedoms smoothOnes(const Reading& reading) const;
    Freedoms steppedOnes(const Reading& reading) const;
    /// How many of the switches that the user's preset has set differ in the reading.
    int changedSwitches(const Reading& reading) const;

    // Scores

    void measure(Reading& reading) const;
    /// How badly a reading fits. Each episode counts by the logarithm of its error, so getting one
    /// right is a large gain, and one that nothing explains does little harm.
    double misfit(const Reading& reading) const { return misfit(reading, negligible_); }
    /// The misfit, and a price for each feature.
    double score(const Reading& reading) const;
    /// True if what is left is no more than the recording's own noise.
    bool explains(const Reading& reading) const;
    /// True if the two cannot be told apart, as controllers.
    bool isAsGood(const Reading& reading, const Reading& best) const;
    /// True if they cannot be told apart in the recording's last digit either.
    bool isAsExact(const Reading& reading, const Reading& best) const;

    // Fitting

    /// Descends on the `free` constants. Heights also settle the guesses. The misfit never rises.
    void refit(Reading& reading, const Freedoms& free, int rounds) const;
    /// Walks each constant that acts in steps to its best value, and refits the others.
    void slide(Reading& reading, Effort effort) const;
    /// Of the `free` constants, for errors of one typical size. Unbounded if one is left open.
    std::vector<double> standardErrorsOf(const Reading& reading, const Freedoms& free) const;

private:
    enum class View : std::uint8_t { Path, Pushes };

    static double misfit(const Reading& reading, double noise);
    Limits limitsOf(const Freedom& freedom) const;
    double unitOf(const Freedom& freedom) const;
    std::span<const Sample> replay(const Setup& setup, const Episode& episode) const;
    std::vector<Unknown> unknownsOf(const Reading& reading, const Freedoms& free) const;
    ResidualsOf residualsOf(const Reading& reading, const Freedoms& free, View view,
                            std::vector<double> weights) const;
    void descendOn(Reading& reading, const Freedoms& free, View view, std::vector<double> weights,
                   int steps) const;
    void fitPushes(Reading& reading, const Freedoms& free) const;
    void fitPath(Reading& reading, const Freedoms& free, double evenness) const;
    bool walk(Reading& reading, const Freedom& freedom, bool refitting) const;

    Gauge gauge_;
    const std::vector<Freedom>& freedoms_;
    const Setup& plain_;
    Home home_;
    std::vector<Evident> evident_;
    Supervision supervision_;
    double negligible_; ///< an error that says nothing about the controller
    mutable std::atomic<std::size_t> work_ = 0;
};

} // namespace hangtime::matching
