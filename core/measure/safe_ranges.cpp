#include "core/measure/safe_ranges.h"

#include "core/model/numbers.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

/// How closely a span is looked at, in the knob's unit.
struct ScanSpacing {
    double everywhere = 0;
    double nearMiss = 0; ///< where a margin is small beside how much it varies
    double boundary = 0; ///< where the verdict changes
};

/// The checks at one value of the knob.
struct ScanPoint {
    double value = 0;
    std::optional<std::size_t> broken;
    /// Which side of its bound the broken check's outcome is on; 0 for no value. An `==` that fails
    /// on both sides may pass in between.
    int side = 0;
    std::vector<double> margins; ///< per check; NaN if there is none or it was not judged
};

/// Judges one knob's values, halving each gap until nothing is likely to hide in it.
class SpanScan {
public:
    SpanScan(Setup setup, std::size_t knob, std::span<const Check> checks, bool searching,
             std::stop_token stop)
        : setup_(std::move(setup)), knob_(knob), current_(setup_[knob]),
          whole_(setup_.about(knob).kind != Constant::Kind::Number), checks_(checks),
          searching_(searching), stop_(std::move(stop)) {}

    std::vector<Stretch> stretches(Limits span, const ScanSpacing& spacing) {
        if (whole_)
            span = {std::ceil(span.low), std::floor(span.high)};
        std::vector<ScanPoint> points = {judgeAt(span.low)};
        if (span.low < current_ && current_ < span.high)
            points.push_back(judgeAt(current_));
        if (span.low < span.high)
            points.push_back(judgeAt(span.high));
        while (splitGaps(points, spacing)) {
        }

        std::vector<Stretch> result;
        for (const ScanPoint& point : points) {
            if (result.empty() || result.back().broken != point.broken)
                result.push_back({{point.value, point.value}, point.broken});
            result.back().values.high = point.value;
        }
        return result;
    }

private:
    ScanPoint judgeAt(double value) {
        constexpr double none = std::numeric_limits<double>::quiet_NaN();
        Evaluation evaluation(setup_, searching_ ? stop_ : std::stop_token());
        ScanPoint point = {value, std::nullopt, 0, std::vector(checks_.size(), none)};
        if (!setup_.tryValue(knob_, value))
            point.broken = brokenFormula;
        for (std::size_t index = 0; index < checks_.size() && !point.broken; ++index) {
            if (searches(*setup_.mode, checks_[index]) != searching_)
                continue;
            const Verdict verdict = judge(checks_[index], evaluation);
            point.margins[index] = verdict.margin.value_or(none);
            if (verdict.passed)
                continue;
            point.broken = index;
            if (verdict.margin) {
                const Check isAbove = {.outcome = checks_[index].outcome,
                                       .comparison = Comparison::Above,
                                       .bound = checks_[index].bound};
                point.side = judge(isAbove, evaluation).passed ? 1 : -1;
            }
        }
        return point;
    }

    /// False once no gap needs it.
    bool splitGaps(std::vector<ScanPoint>& points, const ScanSpacing& spacing) {
        const std::size_t known = points.size();
        for (std::size_t gap = 0; gap + 1 < known && !stop_.stop_requested(); ++gap) {
            const ScanPoint& left = points[gap];
            const ScanPoint& right = points[gap + 1];
            if (right.value - left.value <= widestAllowed({points.data(), known}, gap, spacing))
                continue;
            const double middle = shortMiddle(left.value, right.value);
            if (left.value < middle && middle < right.value)
                points.push_back(judgeAt(middle));
        }
        std::inplace_merge(
            points.begin(), points.begin() + static_cast<std::ptrdiff_t>(known), points.end(),
            [](const ScanPoint& a, const ScanPoint& b) { return a.value < b.value; });
        return points.size() > known;
    }

    static double widestAllowed(std::span<const ScanPoint> points, std::size_t gap,
                                const ScanSpacing& spacing) {
        const bool verdictChanges = points[gap].broken != points[gap + 1].broken;
        const bool boundIsCrossed = points[gap].side * points[gap + 1].side < 0;
        if (verdictChanges || boundIsCrossed)
            return spacing.boundary;
        return nearlyChanges(points, gap) ? std::min(spacing.nearMiss, spacing.everywhere)
                                          : spacing.everywhere;
    }

    /// True if a margin that decides this gap ends in it, or moves nearby by more than its size.
    static bool nearlyChanges(std::span<const ScanPoint> points, std::size_t gap) {
        if (points[gap].side != points[gap + 1].side)
            return true;
        const std::size_t first = gap == 0 ? 0 : gap - 1;
        const std::size_t last = std::min(gap + 2, points.size() - 1);
        for (std::size_t check = 0; check < points[gap].margins.size(); ++check) {
            const bool anotherDecides = points[gap].broken && points[gap].broken != check;
            if (anotherDecides)
                continue;
            const auto margin = [&](std::size_t index) { return points[index].margins[check]; };
            const double room = std::min(std::abs(margin(gap)), std::abs(margin(gap + 1)));
            for (std::size_t index = first; index < last; ++index)
                if (std::abs(margin(index + 1) - margin(index)) > room)
                    return true;
        }
        return false;
    }

    /// A number with few digits near the middle, so that boundaries read well.
    double shortMiddle(double low, double high) const {
        const double middle = (low + high) / 2;
        if (whole_)
            return std::floor(middle);
        // Rounding at this place moves the middle by a tenth of the gap at most.
        const double lastPlace = std::floor(std::log10((high - low) / 5));
        const double firstPlace = std::floor(std::log10(std::abs(middle)));
        const double digits = std::clamp(firstPlace - lastPlace + 1, 1.0, 17.0);
        return roundToDigits(middle, static_cast<int>(digits));
    }

    Setup setup_;
    std::size_t knob_;
    double current_;
    bool whole_;
    std::span<const Check> checks_;
    bool searching_; ///< judges only the checks that search, or only the others
    std::stop_token stop_;
};

} // namespace

std::vector<SliderSpan> slidersInUse(const Setup& setup) {
    std::vector<SliderSpan> sliders;
    for (const std::size_t knob : slidingKnobs(setup))
        if (setup.shows(knob))
            sliders.push_back({knob, setup.comfortableSpan(knob)});
    return sliders;
}

std::string nameOfBroken(std::span<const Check> checks, std::size_t broken) {
    return broken == brokenFormula ? "a formula" : checks[broken].name;
}

const Stretch& SafeRange::at(double value) const {
    const auto distance = [&](const Stretch& stretch) {
        return std::max(stretch.values.low - value, value - stretch.values.high);
    };
    return *std::min_element(stretches.begin(), stretches.end(),
                             [&](auto& a, auto& b) { return distance(a) < distance(b); });
}

std::vector<SafeRange> safeRanges(const Setup& setup, std::span<const Check> checks,
                                  std::span<const SliderSpan> sliders,
                                  const Supervision& supervision, double resolution) {
    std::vector<SafeRange> ranges(sliders.size());
    forEachInParallel(sliders.size(), supervision, [&](std::size_t index) {
        const SliderSpan& slider = sliders[index];
        const double width = slider.span.high - slider.span.low;
        SpanScan scan(setup, slider.knob, checks, false, supervision.stop);
        const ScanSpacing spacing = {
            .everywhere = width / 48, .nearMiss = width / 512, .boundary = width * resolution};
        ranges[index] = {slider.knob, scan.stretches(slider.span, spacing)};
    });
    return ranges;
}

std::vector<SafeRange> narrowedBySearches(const Setup& setup, std::span<const Check> checks,
                                          std::vector<SafeRange> ranges,
                                          const Supervision& supervision) {
    forEachInParallel(ranges.size(), supervision, [&](std::size_t index) {
        std::vector<Stretch>& stretches = ranges[index].stretches;
        const double width = stretches.back().values.high - stretches.front().values.low;
        const ScanSpacing spacing = {
            .everywhere = width / 3, .nearMiss = width, .boundary = width * searchResolution};
        SpanScan scan(setup, ranges[index].knob, checks, true, supervision.stop);
        std::vector<Stretch> narrowed;
        for (const Stretch& stretch : stretches) {
            const std::vector<Stretch> parts =
                stretch.broken ? std::vector{stretch} : scan.stretches(stretch.values, spacing);
            narrowed.insert(narrowed.end(), parts.begin(), parts.end());
        }
        stretches = std::move(narrowed);
    });
    return ranges;
}

} // namespace hangtime
