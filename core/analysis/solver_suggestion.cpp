// Chooses constants by trying them, so that no mode has to list what moves what.
#include "core/analysis/evaluation.h"
#include "core/analysis/solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace hangtime {
namespace {

constexpr double noEffect = 0.02;

/// What moving one constant does. Effects are per metric: relative change per relative change.
struct Lever {
    std::size_t constant = 0;
    std::vector<double> trend; ///< across the steps in which outcomes move
    std::vector<double> slope; ///< within one step

    /// The size of all its trends together.
    double disturbance() const {
        return std::sqrt(std::inner_product(trend.begin(), trend.end(), trend.begin(), 0.0));
    }
};

Outcomes outcomesWith(Setup setup, std::size_t constant, double value) {
    const Limits limits = setup.mode->constants[constant].limits;
    setup.values[constant] = std::clamp(value, limits.low, limits.high);
    return measureAll(setup);
}

/// Between the value divided and multiplied by `ratio`; `now` stands in for a side with no value.
std::vector<double> effectsOf(const Setup& setup, const Outcomes& now, std::size_t constant,
                              double ratio) {
    const Outcomes lowered = outcomesWith(setup, constant, setup.values[constant] / ratio);
    const Outcomes raised = outcomesWith(setup, constant, setup.values[constant] * ratio);
    std::vector<double> effects(setup.mode->metrics.size());
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const auto low = lowered[index] ? lowered[index] : now[index];
        const auto high = raised[index] ? raised[index] : now[index];
        if (low && high && low != high)
            effects[index] = (*high - *low) / (std::abs(*high) + std::abs(*low)) / std::log(ratio);
    }
    return effects;
}

/// Leaves out the tick rate, which is the engine's, and whole numbers, which cannot be fine-tuned.
std::vector<std::size_t> tunableConstants(const Setup& setup) {
    std::vector<std::size_t> tunable;
    for (std::size_t index = 0; index < setup.values.size(); ++index)
        if (index != tickRateIndex && setup.uses(index) &&
            setup.mode->constants[index].kind == Constant::Kind::Number)
            tunable.push_back(index);
    return tunable;
}

std::vector<Lever> leversOf(const Setup& setup, const Outcomes& now, double ratio) {
    std::vector<Lever> levers;
    for (const std::size_t constant : tunableConstants(setup)) {
        if (setup.values[constant] == 0) // switched off
            continue;
        Lever lever = {constant, effectsOf(setup, now, constant, ratio)};
        if (lever.disturbance() == 0)
            continue;
        lever.slope = effectsOf(setup, now, constant, 1 + 1e-6);
        // A nudge that happens to cross a step says nothing of the slope.
        std::replace_if(
            lever.slope.begin(), lever.slope.end(),
            [](double each) { return std::abs(each) > 100; }, 0);
        levers.push_back(std::move(lever));
    }
    return levers;
}

/// Of the levers that move the metric well, the one that does least else. Only one with a slope
/// can set a continuous outcome exactly, so those come first.
std::optional<Lever> bestLever(const std::vector<Lever>& levers, std::size_t metric) {
    for (const auto effects : {&Lever::slope, &Lever::trend}) {
        const auto strength = [&](const Lever& lever) {
            return std::abs((lever.*effects)[metric]);
        };
        double strongest = 0;
        for (const Lever& lever : levers)
            strongest = std::max(strongest, strength(lever));
        const auto fitness = [&](const Lever& lever) {
            constexpr double smallestDisturbance = 1.25; // or a weak specialist would always win
            return strength(lever) < 0.4 * strongest
                       ? 0
                       : strength(lever) / std::max(lever.disturbance(), smallestDisturbance);
        };
        if (strongest > noEffect)
            return *std::max_element(levers.begin(), levers.end(),
                                     [&](auto& a, auto& b) { return fitness(a) < fitness(b); });
    }
    return std::nullopt;
}

/// From now on, `taken` holds `metric` still: each other lever's effects are those that remain.
void holdWithLever(std::vector<Lever>& levers, const Lever& taken, std::size_t metric) {
    std::erase_if(levers, [&](const Lever& lever) { return lever.constant == taken.constant; });
    for (Lever& lever : levers) {
        for (const auto effects : {&Lever::slope, &Lever::trend}) {
            const std::vector<double>& held = taken.*effects;
            const double share = held[metric] == 0 ? 0 : (lever.*effects)[metric] / held[metric];
            for (std::size_t index = 0; index < held.size(); ++index)
                (lever.*effects)[index] -= share * held[index];
        }
    }
}

/// The constants that give the metric a value when moved alone, such as a gravity of 0.
std::vector<std::size_t> revivingConstants(const Setup& setup, std::size_t metric) {
    std::vector<std::size_t> reviving;
    for (const std::size_t constant : tunableConstants(setup)) {
        const double high = setup.comfortableSpan(constant).high;
        if (outcomesWith(setup, constant, high)[metric])
            reviving.push_back(constant);
    }
    return reviving;
}

void addStrongest(std::vector<Lever> levers, std::size_t metric, std::set<std::size_t>& chosen) {
    std::erase_if(levers, [&](const Lever& lever) {
        return chosen.contains(lever.constant) || std::abs(lever.trend[metric]) <= noEffect;
    });
    const auto weaker = [&](const Lever& a, const Lever& b) {
        return std::abs(a.trend[metric]) < std::abs(b.trend[metric]);
    };
    if (!levers.empty())
        chosen.insert(std::max_element(levers.begin(), levers.end(), weaker)->constant);
}

} // namespace

std::vector<std::size_t> suggestedConstants(const Setup& setup, std::span<const Want> wants,
                                            int spares) {
    std::set<std::size_t> metrics;
    for (const Want& want : wants) {
        if (setup.mode->metrics[want.metric].kind == Metric::Kind::Search)
            metrics.insert({metric::jumpHeight, metric::jumpDistance}); // what reach depends on
        else
            metrics.insert(want.metric);
    }
    const Outcomes now = measureAll(setup);
    const std::vector<Lever> allLevers = leversOf(setup, now, 1.2);
    std::vector<Lever> levers = allLevers;
    std::set<std::size_t> chosen;
    for (const std::size_t index : metrics) {
        if (!now[index]) {
            const std::vector<std::size_t> reviving = revivingConstants(setup, index);
            chosen.insert(reviving.begin(), reviving.end());
        } else if (const auto lever = bestLever(levers, index)) {
            chosen.insert(lever->constant);
            holdWithLever(levers, *lever, index);
        } else if (const auto coarse =
                       bestLever(leversOf(setup, now, 4), index)) { // on a wide plateau
            chosen.insert(coarse->constant);
        }
    }
    for (int spare = 0; spare < spares; ++spare)
        for (const std::size_t index : metrics)
            addStrongest(allLevers, index, chosen);
    return {chosen.begin(), chosen.end()};
}

} // namespace hangtime
