#include "core/match/into_numbers.h"

#include "core/model/derivation.h"
#include "core/model/numbers.h"
#include "core/solve/descent.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace hangtime::matching {
namespace {

/// A value that a formula must give.
struct FormulaTarget {
    std::size_t constant = 0;
    double value = 0;
    double tolerance = 0;
};

/// Finds a setup's numbers from targets for its formulas.
class NumberFit {
public:
    NumberFit(const Setup& setup, std::span<const FormulaTarget> targets)
        : trial_(setup), targets_(targets) {
        std::set<std::size_t> numbers;
        for (const FormulaTarget& target : targets)
            for (const std::size_t knob : freeSourcesOf(setup, target.constant))
                if (setup.isNumber(knob))
                    numbers.insert(knob);
        knobs_.assign(numbers.begin(), numbers.end());
        for (const std::size_t knob : knobs_)
            values_.push_back(setup[knob]);
    }

    /// None if no numbers meet every target.
    std::optional<Setup> fitted() {
        const std::vector<double> before = values_;
        if (!settles(values_, 0) && !settlesAfterAStep())
            return std::nullopt;
        for (std::size_t place = 0; place < values_.size(); ++place)
            if (!pinPlainly(place, before[place]))
                return std::nullopt;
        return trial_.tryValues(knobs_, values_) ? std::optional(trial_) : std::nullopt;
    }

private:
    /// A count's formula has values only at whole numbers, so it has no slope to descend.
    bool settlesAfterAStep() {
        for (std::size_t place = 0; place < values_.size(); ++place) {
            for (const double step : {1, -1, 2, -2, 3, -3}) {
                std::vector<double> tried = values_;
                tried[place] += step;
                if (settles(tried, 0)) {
                    values_ = std::move(tried);
                    return true;
                }
            }
        }
        return false;
    }

    /// Fixes a number at what it was, or else with the fewest digits, as the later ones allow.
    bool pinPlainly(std::size_t place, double before) {
        constexpr int mostDigits = 15;
        const bool whole = trial_.about(knobs_[place]).kind == Constant::Kind::Count;
        for (int digits = 0; digits <= mostDigits; ++digits) {
            std::vector<double> tried = values_;
            tried[place] = digits == 0 ? before : roundToDigits(values_[place], digits);
            if ((!whole || tried[place] == std::floor(tried[place])) && settles(tried, place + 1)) {
                values_ = std::move(tried);
                return true;
            }
        }
        return false;
    }

    /// Moves the numbers from `first` on, until the targets are met if they can be.
    bool settles(std::vector<double>& values, std::size_t first) {
        std::vector<Unknown> unknowns;
        for (std::size_t place = first; place < values.size(); ++place)
            unknowns.push_back({values[place], values[place] != 0 ? std::abs(values[place]) : 1,
                                numberLimits.low, numberLimits.high});
        const auto missesAt = [&](std::span<const double> moved, std::vector<double>& misses) {
            std::ranges::copy(moved, values.begin() + static_cast<std::ptrdiff_t>(first));
            if (!trial_.tryValues(knobs_, values))
                return;
            for (const FormulaTarget& target : targets_)
                misses.push_back((trial_[target.constant] - target.value) / target.tolerance);
        };
        std::vector<double> misses;
        missesAt(unknowns.empty() ? std::vector<double>()
                                  : descend(unknowns, missesAt, {.enough = 1e-4}).values,
                 misses);
        return !misses.empty() &&
               std::ranges::all_of(misses, [](double miss) { return std::abs(miss) <= 1; });
    }

    Setup trial_;
    std::span<const FormulaTarget> targets_;
    std::vector<std::size_t> knobs_;
    std::vector<double> values_;
};

/// How closely the formulas must give the constants of a match.
struct Strictness {
    double shareOfBound = 0; ///< of the error that the recording leaves open
    bool holdsOpenOnes = false;
};

/// Takes on one formula at a time, so that two which disagree cost only the later one.
Setup explained(const Match& match, Setup setup, Strictness strictness) {
    const std::vector<Formula> formulas = setup.formulas;
    std::vector<std::size_t> plain;
    for (std::size_t constant = 0; constant < setup.values.size(); ++constant)
        if (setup.formulaOf(constant) == nullptr)
            plain.push_back(constant);
    const auto giveUp = [&](std::size_t constant) {
        std::erase_if(setup.formulas, [&](auto& formula) { return formula.constant == constant; });
        putKnob(setup, constant, match.setup[constant]);
        plain.push_back(constant);
    };
    const auto follow = [&] {
        while (const Formula* failed = deriveFrom(setup, plain))
            giveUp(failed->constant);
    };
    for (const std::size_t constant : plain)
        putKnob(setup, constant, match.setup[constant]);
    follow();

    std::vector<FormulaTarget> targets;
    for (const Formula& formula : formulas) {
        const auto finding =
            std::ranges::find(match.findings, formula.constant, &Finding::constant);
        const bool settled = finding != match.findings.end() && !finding->open;
        const bool matters =
            settled || (strictness.holdsOpenOnes && match.setup.uses(formula.constant));
        if (setup.formulaOf(formula.constant) == nullptr || !matters)
            continue;
        const double value = match.setup[formula.constant];
        const double allowed = settled ? finding->bound * strictness.shareOfBound : 0;
        const double rounding = 1e-9 * std::max(std::abs(value), 1.0);
        targets.push_back({formula.constant, value, std::max(allowed, rounding)});
        if (NumberFit(setup, targets).fitted())
            continue;
        targets.pop_back();
        giveUp(formula.constant);
        follow();
    }
    setup = NumberFit(setup, targets).fitted().value_or(setup);
    rebindFormulas(setup);
    return setup;
}

} // namespace

void putInNumbers(Match& match, const Setup& preset, const Recording& recording) {
    Setup setup;
    Verification verification;
    for (const Strictness strictness : {Strictness{1}, {0.2}, {0}, {0, true}}) {
        setup = explained(match, preset, strictness);
        verification = verifyRecording(setup, recording);
        if (verification.replays() || !match.matched())
            break;
    }
    for (const Formula& formula : preset.formulas)
        if (preset.formulaOf(formula.constant) != nullptr &&
            setup.formulaOf(formula.constant) == nullptr)
            match.notes.push_back("The recording does not bear out " +
                                  std::string(preset.about(formula.constant).key) + " = " +
                                  formula.text + ", so that formula is cleared.");
    match.setup = std::move(setup);
    match.verification = std::move(verification);
}

} // namespace hangtime::matching
