#pragma once

#include "core/measure/checks.h"
#include "core/support/parallel.h"

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace hangtime {

/// The values that a free numeric knob's slider offers. They must be within its limits.
struct SliderSpan {
    std::size_t knob = 0;
    Limits span;
};

/// Every number, then every free numeric constant that has an effect, over its comfortable span.
std::vector<SliderSpan> slidersInUse(const Setup& setup);

/// In place of a check's index: a formula fails, so there is nothing to judge.
inline constexpr std::size_t brokenFormula = std::numeric_limits<std::size_t>::max();

/// The name of the check at `broken`, or words for `brokenFormula`.
std::string nameOfBroken(std::span<const Check> checks, std::size_t broken);

/// Values with one verdict. Both ends were judged, and may be the same value.
struct Stretch {
    Limits values;
    std::optional<std::size_t> broken; ///< the first check that fails; none if all pass

    bool operator==(const Stretch&) const = default;
};

/// What the checks say as one knob moves and the other free ones stay.
struct SafeRange {
    std::size_t knob = 0;
    /// In rising order, from one end of the span to the other. Neighbours are at most the
    /// resolution apart, or 1 for a whole number.
    std::vector<Stretch> stretches;

    /// The stretch that holds `value`, or else the nearest.
    const Stretch& at(double value) const;

    bool operator==(const SafeRange&) const = default;
};

// Shares of a span.
inline constexpr double sliderResolution = 1.0 / 8192;
inline constexpr double searchResolution = 1.0 / 128;

/// One range per slider, by every check but those that search the level.
std::vector<SafeRange> safeRanges(const Setup& setup, std::span<const Check> checks,
                                  std::span<const SliderSpan> sliders,
                                  const Supervision& supervision = {},
                                  double resolution = sliderResolution);

/// Applies the checks that search the level, if any, to the passing stretches of `ranges`, at
/// `searchResolution`. That is about ten searches a slider, so show `ranges` in the meantime.
std::vector<SafeRange> narrowedBySearches(const Setup& setup, std::span<const Check> checks,
                                          std::vector<SafeRange> ranges,
                                          const Supervision& supervision = {});

} // namespace hangtime
