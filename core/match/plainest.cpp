#include "core/match/plainest.h"

#include "core/controller/motion.h"
#include "core/match/changes.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace hangtime::matching {
namespace {

constexpr int mostDigits = 9;

int digitsOf(double value) {
    int digits = 1;
    while (digits < mostDigits && roundToDigits(value, digits) != value)
        ++digits;
    return digits;
}

/// The number with the fewest digits in a range, and of those the nearest to its middle.
double roundestIn(Limits range) {
    if (range.contains(0))
        return 0;
    const double middle = (range.low + range.high) / 2;
    int digits = 1;
    while (digits < mostDigits && !range.contains(roundToDigits(middle, digits)))
        ++digits;
    return roundToDigits(middle, digits);
}

/// Fixes one constant after another at a round value, and lets the rest make up for it.
class Rounder {
public:
    Rounder(const Fitter& fitter, const Reading& best)
        : fitter_(fitter), best_(best), reading_(best), free_(fitter.smoothOnes(best)) {
        const std::vector<double> errors = fitter.standardErrorsOf(best, free_);
        const Track& track = fitter.track();
        const double noise = std::sqrt(std::ranges::max(best.meanSquares)) +
                             (track.floatError + track.rounding / 3) / track.size;
        for (std::size_t index = 0; index < free_.size(); ++index)
            leeway_.emplace_back(free_[index], 20 * errors[index] * noise);
        // These go first, while the others are still free to follow.
        std::stable_partition(leeway_.begin(), leeway_.end(), [&](const auto& entry) {
            return thresholdOf(*entry.first) != nullptr;
        });
    }

    Reading rounded() {
        for (int digits = 1; digits < mostDigits && !free_.empty(); ++digits) {
            roundAllAtOnce(digits);
            for (const auto& [freedom, leeway] : leeway_)
                roundOne(*freedom, leeway, digits);
        }
        return reading_;
    }

private:
    /// In rounded positions, a scale and the threshold at which it acts make up for each other.
    const Freedom* thresholdOf(const Freedom& scale) const {
        const Freedoms stepped = fitter_.steppedOnes(reading_);
        const auto found =
            std::ranges::find(stepped, fitter_.constantOf(scale).usedWhen.key,
                              [&](const Freedom* each) { return fitter_.constantOf(*each).key; });
        return found != stepped.end() && fitter_.track().isCoarse() ? *found : nullptr;
    }

    /// Tries the threshold at each share of its value, with the `others` refitted.
    void refitThreshold(Reading& probe, const Freedom& threshold, const Freedoms& others) const {
        const Reading start = probe;
        for (const double share : {0.5, 0.7, 1.4, 2.0}) {
            Reading moved = start;
            moved[threshold] *= share;
            fitter_.refit(moved, others, 3);
            if (fitter_.misfit(moved) < fitter_.misfit(probe))
                probe = std::move(moved);
        }
    }

    std::vector<double> candidatesFor(const Freedom& freedom, int digits) const {
        std::vector<double> values;
        const auto isFixed = [&](std::size_t constant) {
            return std::ranges::find(free_, constant, &Freedom::constant) == free_.end();
        };
        if (digits == 1 && fitter_.home().uses(freedom.constant))
            values.push_back(fitter_.home().values[freedom.constant]);
        if (freedom.twin && isFixed(*freedom.twin) && reading_.setup.uses(*freedom.twin))
            values.push_back(reading_.setup.values[*freedom.twin]);
        if (digits == 1)
            values.push_back(0);
        if (digits == 1 && thresholdOf(freedom) != nullptr)
            values.push_back(fitter_.valuesToTry(freedom).front());
        values.push_back(roundToDigits(reading_[freedom], digits));
        return values;
    }

    /// This lands exactly on a tie, such as a speed of 0 at the apex, which one at a time can miss.
    void roundAllAtOnce(int digits) {
        if (digits < 3 || fitter_.track().isCoarse())
            return;
        Reading probe = reading_;
        for (const Freedom* freedom : free_)
            probe[*freedom] = roundToDigits(probe[*freedom], digits);
        fitter_.measure(probe);
        if (fitter_.isAsExact(probe, best_))
            reading_ = std::move(probe);
    }

    void roundOne(const Freedom& freedom, double leeway, int digits) {
        if (std::ranges::find(free_, &freedom) == free_.end())
            return;
        Freedoms others = free_;
        std::erase(others, &freedom);
        const Freedom* threshold = digits == 1 ? thresholdOf(freedom) : nullptr;
        for (const double value : candidatesFor(freedom, digits)) {
            if ((std::abs(value - reading_[freedom]) > leeway && threshold == nullptr) ||
                !fitter_.constantOf(freedom).limits.contains(value))
                continue;
            Reading probe = reading_;
            probe[freedom] = value;
            fitter_.measure(probe);
            if (!fitter_.isAsExact(probe, best_))
                fitter_.refit(probe, others, 2);
            if (threshold != nullptr && !fitter_.isAsExact(probe, best_))
                refitThreshold(probe, *threshold, others);
            if (fitter_.isAsExact(probe, best_)) {
                reading_ = std::move(probe);
                free_ = others;
                return;
            }
        }
    }

    const Fitter& fitter_;
    const Reading& best_;
    Reading reading_;
    Freedoms free_;
    std::vector<std::pair<const Freedom*, double>> leeway_; ///< a value further off cannot fit
};

/// Readings that differ in one choice and fit as well.
std::vector<Reading> equalReadings(const Fitter& fitter, const Reading& reading) {
    std::vector<std::pair<const Freedom*, double>> changes;
    for (const Freedom& freedom : fitter.freedoms())
        if (fitter.constantOf(freedom).kind == Constant::Kind::Choice &&
            reading.setup.uses(freedom.constant))
            for (const double value : fitter.valuesToTry(freedom))
                if (value != reading[freedom])
                    changes.emplace_back(&freedom, value);

    std::vector<std::optional<Reading>> results(changes.size());
    forEachInParallel(changes.size(), fitter.supervision(), [&](std::size_t index) {
        results[index] = heldAt(fitter, reading, *changes[index].first, changes[index].second);
    });
    std::vector<Reading> equals;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        // A choice that changes nothing by itself is merely left open.
        Setup merelyOpen = reading.setup;
        merelyOpen.values[changes[index].first->constant] = changes[index].second;
        if (std::optional<Reading>& result = results[index];
            result && (result->setup != merelyOpen || result->meanSquares != reading.meanSquares))
            equals.push_back(std::move(*result));
    }
    return equals;
}

/// How much it takes to write a reading down: its features and their digits.
int lengthOf(const Fitter& fitter, const Reading& reading) {
    constexpr int digitsPerFeature = 2;
    // This order is told from the usual two only by its rounder numbers.
    constexpr auto rareOrder = static_cast<double>(Integrator::GravityJumpMove);
    int length = reading.setup.values[integratorIndex] == rareOrder ? 1 : 0;
    for (const Freedom& freedom : fitter.freedoms())
        if (fitter.isActive(reading, freedom) && freedom.constant != integratorIndex)
            length +=
                digitsPerFeature + (fitter.isNumber(freedom) ? digitsOf(reading[freedom]) : 0);
    return length;
}

} // namespace

Reading nearestToHome(const Fitter& fitter, Reading reading) {
    const auto moveTo = [&](const Freedom& freedom, double value) {
        if (reading[freedom] == value)
            return true;
        std::optional<Reading> moved = heldAt(fitter, reading, freedom, value);
        if (moved)
            reading = std::move(*moved);
        return moved.has_value();
    };
    const auto homeValue = [&](const Freedom& freedom) {
        return fitter.home().values[freedom.constant];
    };

    // Switches come first, since they decide which numbers there are.
    for (const bool numbers : {false, true})
        for (const Freedom& freedom : fitter.freedoms())
            if (fitter.isNumber(freedom) == numbers && !moveTo(freedom, homeValue(freedom)) &&
                !freedom.isNeeded())
                moveTo(freedom, fitter.plainValue(freedom));

    // A feature of the preset's that survives only by being fitted to do nothing is not the game's.
    for (const Freedom& dependent : fitter.freedoms()) {
        const std::string_view needs = fitter.constantOf(dependent).usedWhen.key;
        if (!fitter.isActive(reading, dependent) || reading[dependent] == homeValue(dependent))
            continue;
        for (const Freedom* feature : fitter.steppedOnes(reading))
            if (fitter.constantOf(*feature).key == needs &&
                moveTo(*feature, fitter.plainValue(*feature)))
                reading[dependent] = homeValue(dependent);
    }
    return reading;
}

Limits plateauOf(const Fitter& fitter, const Reading& reading, const Freedom& freedom) {
    const Constant& constant = fitter.constantOf(freedom);
    const bool inTicks = constant.unit == Unit::Duration || constant.kind != Constant::Kind::Number;
    const double finest = fitter.finestStep(freedom) / (inTicks ? 1 : 16);
    const double centre =
        inTicks ? std::round(reading[freedom] / finest) * finest : reading[freedom];
    const double farthest = 2 * std::ranges::max(fitter.valuesToTry(freedom)) + std::abs(centre);
    Reading probe = reading;
    const auto fitsAt = [&](double offset) {
        probe[freedom] = centre + offset;
        if (std::abs(offset) > farthest || !constant.limits.contains(probe[freedom] + finest / 1e6))
            return false;
        fitter.measure(probe);
        return fitter.isAsExact(probe, reading);
    };
    const auto reach = [&](double step) {
        double known = 0;
        double stride = 1;
        for (; fitsAt((known + stride) * step); stride *= 2)
            known += stride;
        while ((stride /= 2) >= 1)
            known += fitsAt((known + stride) * step) ? stride : 0;
        return known * step;
    };
    const double slack = constant.unit == Unit::Duration ? 0.49 * finest : 0; // rounds to the tick
    return {std::max(centre + reach(-finest) - slack, constant.limits.low),
            centre + reach(finest) + slack};
}

Reading inRoundNumbers(const Fitter& fitter, const Reading& reading) {
    Reading best = reading;
    fitter.refit(best, fitter.smoothOnes(best), 3);
    Reading rounded = Rounder(fitter, best).rounded();
    for (const Freedom* freedom : fitter.smoothOnes(rounded)) {
        const double twin = rounded.setup.values[freedom->twin.value_or(freedom->constant)];
        if (std::abs(rounded[*freedom] - twin) < 3e-6 * twin)
            rounded[*freedom] = twin;
    }
    fitter.measure(rounded);

    for (const Freedom* stepped : fitter.steppedOnes(rounded)) {
        const Freedom& freedom = *stepped;
        Limits plateau = plateauOf(fitter, rounded, freedom);
        const double value = rounded[freedom];
        const double finest = fitter.finestStep(freedom);
        const bool breaksTie = fitter.constantOf(freedom).limits.low < 0 &&
                               std::min(std::abs(plateau.low), std::abs(plateau.high)) < finest;
        // Where only one end is known, stay near it.
        plateau.high = std::min(plateau.high, 2 * std::abs(plateau.low) + 4 * finest);

        const double hair = std::copysign(std::pow(10, std::floor(std::log10(finest)) - 1), value);
        for (const double candidate :
             {fitter.home().values[freedom.constant], fitter.plainValue(freedom),
              breaksTie ? hair : roundestIn(plateau)}) {
            Reading probe = rounded;
            probe[freedom] = candidate;
            fitter.measure(probe);
            if (fitter.isAsExact(probe, best)) {
                rounded = std::move(probe);
                break;
            }
        }
    }
    return rounded;
}

std::vector<Reading>::iterator plainestAmong(const Fitter& fitter, std::vector<Reading>& readings) {
    return std::ranges::min_element(readings, {}, [&](const Reading& each) {
        return std::pair(fitter.changedSwitches(each), lengthOf(fitter, each));
    });
}

Readings plainestOf(const Fitter& fitter, const Reading& reading) {
    std::vector<Reading> readings = equalReadings(fitter, reading);
    readings.insert(readings.begin(), reading);
    forEachInParallel(readings.size(), fitter.supervision(), [&](std::size_t index) {
        readings[index] = inRoundNumbers(fitter, readings[index]);
    });

    const auto plainest = plainestAmong(fitter, readings);
    Reading chosen = std::move(*plainest);
    readings.erase(plainest);
    return {std::move(chosen), std::move(readings)};
}

} // namespace hangtime::matching
