#include "core/match/relations.h"

#include "core/match/formula_guesses.h"
#include "core/model/mode.h"
#include "core/model/numbers.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace hangtime {
namespace {

using matching::Estimate;
using matching::Response;

constexpr double leastMove = 2e-3; // of a constant; less is the fit's own noise

bool actsInSteps(const Mode& mode, std::size_t constant) {
    return std::ranges::any_of(mode.fitting.freedoms, [&](const std::vector<Freedom>& freedoms) {
        return std::ranges::any_of(freedoms, [&](const Freedom& freedom) {
            return freedom.constant == constant && !freedom.isSmooth();
        });
    });
}

Estimate estimateOf(const Match& match, std::size_t constant) {
    const auto finding = std::ranges::find(match.findings, constant, &Finding::constant);
    const bool isBound = finding != match.findings.end() && std::isfinite(finding->bound);
    return {match.setup.values[constant], isBound ? finding->bound : 0};
}

/// None unless the constant moved.
std::optional<Response> responseOf(const Match& before, const Experiment& experiment,
                                   std::size_t constant) {
    const Mode& mode = *before.setup.mode;
    if (!mode.constants[constant].isNumeric() || !before.setup.uses(constant) ||
        !experiment.match.setup.uses(constant))
        return std::nullopt;
    const Estimate from = estimateOf(before, constant);
    const Estimate to = estimateOf(experiment.match, constant);
    // A match keeps a value that it cannot rule out, so any move of a threshold is a real one.
    const double noise = actsInSteps(mode, constant) ? 0 : from.bound + to.bound;
    if (std::abs(to.value - from.value) <= noise + leastMove * std::abs(from.value))
        return std::nullopt;
    return Response{experiment.number, experiment.tried, to};
}

void noticeTruncation(const Match& before, Experiment& experiment) {
    for (std::size_t constant = 0; constant < before.setup.values.size(); ++constant) {
        const std::optional<Response> response = responseOf(before, experiment, constant);
        if (response && !actsInSteps(*before.setup.mode, constant) &&
            matching::showsTruncation(estimateOf(before, constant), *response)) {
            experiment.number.whole = true;
            experiment.tried = std::trunc(experiment.tried);
        }
    }
}

/// By how large a factor each constant moved, as a logarithm.
std::vector<double> effectOf(const Match& before, const Experiment& experiment) {
    std::vector<double> effect(before.setup.values.size());
    for (std::size_t constant = 0; constant < effect.size(); ++constant) {
        if (const std::optional<Response> response = responseOf(before, experiment, constant)) {
            const double factor = response->constant.value / before.setup.values[constant];
            effect[constant] = factor > 0 && std::isfinite(factor) ? std::log(factor) : 1;
        }
    }
    return effect;
}

/// Drops each unnamed literal whose effect is a mix of those before it, such as the 2 in
/// `2 * height / time`.
void dropRedundantLiterals(const Match& before, std::vector<Experiment>& experiments) {
    constexpr double leastNewShare = 0.05;
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    std::stable_partition(experiments.begin(), experiments.end(),
                          [](const Experiment& experiment) { return experiment.isNamed; });
    std::vector<std::vector<double>> directions; // at right angles to each other
    std::vector<Experiment> kept;
    for (Experiment& experiment : experiments) {
        std::vector<double> effect = effectOf(before, experiment);
        const double size = dot(effect, effect);
        for (const std::vector<double>& direction : directions) {
            const double along = dot(effect, direction) / dot(direction, direction);
            for (std::size_t constant = 0; constant < effect.size(); ++constant)
                effect[constant] -= along * direction[constant];
        }
        const bool isNew = dot(effect, effect) > leastNewShare * leastNewShare * size;
        if (isNew)
            directions.push_back(effect);
        if (isNew || experiment.isNamed)
            kept.push_back(std::move(experiment));
    }
    experiments = std::move(kept);
}

/// False too if `edit` is refused, as when a formula leaves its constant's limits.
template <class Edit>
bool replaysAfter(Setup setup, const Recording& recording, Edit edit) {
    try {
        edit(setup);
    } catch (const InputError&) {
        return false;
    }
    return verifyRecording(setup, recording).replays();
}

class FormulaFinder {
public:
    FormulaFinder(const Match& match, const Recording& recording,
                  std::span<const Experiment> experiments)
        : match_(match), recording_(recording), experiments_(experiments) {}

    /// With every number, as the game has them or as they were in one experiment.
    Setup withNumbers(Setup setup, const Experiment* changed = nullptr) const {
        for (const Experiment& experiment : experiments_) {
            Number number = experiment.number;
            number.value = &experiment == changed ? experiment.tried : number.value;
            addNumber(setup, number);
        }
        return setup;
    }

    std::optional<std::string> formulaFor(std::size_t constant) const {
        std::vector<Response> responses;
        for (const Experiment& experiment : experiments_)
            if (const std::optional<Response> response = responseOf(match_, experiment, constant))
                responses.push_back(*response);
        if (responses.empty())
            return std::nullopt;

        const Mode& mode = *match_.setup.mode;
        std::vector<std::string> guesses;
        const auto add = [&](const std::vector<std::string>& more) {
            guesses.insert(guesses.end(), more.begin(), more.end());
        };
        if (mode.constants[constant].unit == Unit::Duration && actsInSteps(mode, constant))
            for (const Response& response : responses)
                add(matching::guessTickFormulas(response.number));
        // A line can be drawn through any two points, and a threshold's are vague.
        const bool allowsSums =
            !actsInSteps(mode, constant) || mode.constants[constant].kind == Constant::Kind::Count;
        // One experiment's match may have moved it only to make up for something else.
        for (std::size_t alone = 0; responses.size() > 1 && alone < responses.size(); ++alone)
            add(matching::guessFormulas(estimateOf(match_, constant), {&responses[alone], 1},
                                        allowsSums));
        add(matching::guessFormulas(estimateOf(match_, constant), responses, allowsSums));

        if (holdsThroughout(constant, exactText(match_.setup.values[constant])))
            return std::nullopt; // it only wandered, for want of a say
        const auto found = std::ranges::find_if(
            guesses, [&](const std::string& text) { return holdsThroughout(constant, text); });
        return found == guesses.end() ? std::nullopt : std::optional(*found);
    }

private:
    /// Each recording must still replay with this one of its constants from the formula.
    bool holdsThroughout(std::size_t constant, const std::string& text) const {
        const auto useFormula = [&](Setup& setup) { setFormula(setup, constant, text); };
        const auto holdsIn = [&](const Experiment& experiment) {
            return !experiment.match.matched() ||
                   replaysAfter(withNumbers(experiment.match.setup, &experiment),
                                experiment.recording, useFormula);
        };
        return replaysAfter(withNumbers(match_.setup), recording_, useFormula) &&
               std::ranges::all_of(experiments_, holdsIn);
    }

    const Match& match_;
    const Recording& recording_;
    std::span<const Experiment> experiments_;
};

} // namespace

double valueToTry(const Number& number, std::size_t variant) {
    // Less, not more, since many numbers are shares that may not pass 1.
    constexpr std::array factors = {0.71, 0.87, 0.79, 0.93, 0.83};
    constexpr double largeValue = 10;
    const double value = number.value * factors[variant % factors.size()];
    if (number.whole)
        return std::round(value) != number.value ? std::round(value)
                                                 : number.value + std::copysign(1, value);
    // A large fraction shows whether the game truncates it.
    return std::abs(value) < largeValue ? roundToDigits(value, 4)
                                        : std::trunc(value) + std::copysign(0.75, value);
}

Relations findRelations(const Match& match, const Recording& recording,
                        std::vector<Experiment> experiments) {
    std::erase_if(experiments, [&](const Experiment& experiment) {
        return verifyRecording(match.setup, experiment.recording).replays();
    });
    for (Experiment& experiment : experiments)
        noticeTruncation(match, experiment);
    dropRedundantLiterals(match, experiments);

    Relations relations;
    for (bool explainsAll = false; !explainsAll;) {
        const FormulaFinder finder(match, recording, experiments);
        relations.setup = finder.withNumbers(match.setup);
        for (std::size_t constant = 0; constant < match.setup.values.size(); ++constant)
            if (const std::optional<std::string> text = finder.formulaFor(constant))
                setFormula(relations.setup, constant, *text);

        // A number that goes may have stood in the way of another's formula.
        const auto isUnexplained = [&](const Experiment& experiment) {
            return !replaysAfter(relations.setup, experiment.recording, [&](Setup& setup) {
                setNumber(setup, experiment.number.name, experiment.tried);
            });
        };
        const auto last = std::find_if(experiments.rbegin(), experiments.rend(), isUnexplained);
        explainsAll = last == experiments.rend();
        if (explainsAll)
            continue;
        relations.unexplained.push_back(last->number.name);
        experiments.erase(std::prev(last.base()));
    }
    return relations;
}

std::optional<std::vector<std::string>> numbersProvedWrong(const Setup& setup,
                                                           std::span<const Number> changed,
                                                           const Recording& recording) {
    Setup predicted = setup;
    try {
        setNumbers(predicted, changed);
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (verifyRecording(predicted, recording).replays())
        return std::vector<std::string>();

    const Match actual = refitRecording(withoutFormulas(predicted), recording);
    std::set<std::string> names;
    for (const Formula& formula : predicted.formulas) {
        const Estimate found = estimateOf(actual, formula.constant);
        const double miss = std::abs(found.value - predicted.values[formula.constant]);
        // The later that a number comes, the less likely it is to be one of the main ones.
        const std::size_t last = std::ranges::max(formula.inputs);
        if (miss > found.bound + leastMove * std::abs(found.value) && predicted.isNumber(last) &&
            !actsInSteps(*setup.mode, formula.constant))
            names.insert(predicted.nameOf(last));
    }
    if (names.empty())
        return std::nullopt;
    return std::vector(names.begin(), names.end());
}

} // namespace hangtime
