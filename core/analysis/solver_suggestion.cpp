// Chooses constants by trying them, so that no mode has to list what moves what.
#include "core/analysis/evaluation.h"
#include "core/analysis/solver.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace hangtime {
namespace {

/// What moving one constant does. Effects are per metric: relative change per relative change.
struct Lever {
    std::size_t constant = 0;
    std::vector<double> trend; ///< across the steps in which outcomes move
    std::vector<double> slope; ///< within one step
    double disturbance = 0;    ///< the size of all its trends together
};

Outcomes outcomesWith(Setup setup, std::size_t constant, double value) {
    const Limits limits = setup.mode->constants[constant].limits;
    setup.values[constant] = std::clamp(value, limits.low, limits.high);
    return measureAll(setup);
}

std::vector<double> effectsOf(const Setup& setup, std::size_t constant, double ratio) {
    const Outcomes low = outcomesWith(setup, constant, setup.values[constant] / ratio);
    const Outcomes high = outcomesWith(setup, constant, setup.values[constant] * ratio);
    std::vector<double> effects(setup.mode->metrics.size());
    for (std::size_t index = 0; index < effects.size(); ++index)
        if (low[index] && high[index] && low[index] != high[index])
            effects[index] = (*high[index] - *low[index]) /
                             (std::abs(*high[index]) + std::abs(*low[index])) / std::log(ratio);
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

std::vector<Lever> leversOf(const Setup& setup, double ratio) {
    std::vector<Lever> levers;
    for (const std::size_t constant : tunableConstants(setup)) {
        if (setup.values[constant] == 0) // switched off
            continue;
        Lever lever = {constant, effectsOf(setup, constant, ratio)};
        for (const double effect : lever.trend)
            lever.disturbance = std::hypot(lever.disturbance, effect);
        if (lever.disturbance == 0)
            continue;
        lever.slope = effectsOf(setup, constant, 1 + 1e-6);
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
    constexpr double noEffect = 0.02;
    for (const auto effects : {&Lever::slope, &Lever::trend}) {
        const auto strength = [&](const Lever& lever) {
            return std::abs((lever.*effects)[metric]);
        };
        double strongest = 0;
        for (const Lever& lever : levers)
            strongest = std::max(strongest, strength(lever));
        const auto fitness = [&](const Lever& lever) {
            return strength(lever) < 0.4 * strongest ? 0 : strength(lever) / lever.disturbance;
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

} // namespace

std::vector<std::size_t> suggestedConstants(const Setup& setup, std::span<const Want> wants) {
    std::set<std::size_t> metrics;
    for (const Want& want : wants) {
        if (setup.mode->metrics[want.metric].kind == Metric::Kind::Search)
            metrics.insert({metric::jumpHeight, metric::jumpDistance}); // what reach depends on
        else
            metrics.insert(want.metric);
    }
    const Outcomes now = measureAll(setup);
    std::vector<Lever> levers = leversOf(setup, 1.2);
    std::set<std::size_t> chosen;
    for (const std::size_t index : metrics) {
        if (!now[index]) {
            const std::vector<std::size_t> reviving = revivingConstants(setup, index);
            chosen.insert(reviving.begin(), reviving.end());
        } else if (const auto lever = bestLever(levers, index)) {
            chosen.insert(lever->constant);
            holdWithLever(levers, *lever, index);
        } else if (const auto coarse = bestLever(leversOf(setup, 4), index)) { // on a wide plateau
            chosen.insert(coarse->constant);
        }
    }
    return {chosen.begin(), chosen.end()};
}

} // namespace hangtime
