#pragma once

#include "core/measure/checks.h"
#include "core/support/parallel.h"

#include <optional>
#include <span>
#include <vector>

namespace hangtime {

/// The values that a numeric constant's slider offers. They must be within its limits.
struct SliderSpan {
    std::size_t constant = 0;
    Limits span;
};

/// Every numeric constant that has an effect, over its comfortable span.
std::vector<SliderSpan> slidersInUse(const Setup& setup);

/// Values with one verdict. Both ends were judged, and may be the same value.
struct Stretch {
    Limits values;
    std::optional<std::size_t> broken; ///< the first check that fails; none if all pass

    bool operator==(const Stretch&) const = default;
};

/// What the checks say as one constant moves and the others stay.
struct SafeRange {
    std::size_t constant = 0;
    /// In rising order, from one end of the span to the other. Neighbours are at most the
    /// resolution apart, or 1 for a whole-number constant.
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
