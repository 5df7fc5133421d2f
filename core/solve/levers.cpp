#include "core/solve/levers.h"

#include "core/measure/evaluation.h"
#include "core/measure/in_use.h"
#include "core/model/numbers.h"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr double noEffect = 0.02;

/// What moving one knob does. Effects are per outcome: relative change per relative change.
struct Lever {
    std::size_t knob = 0;
    std::vector<double> trend; ///< across the steps in which outcomes move
    std::vector<double> slope; ///< within one step

    /// The size of all its trends together.
    double disturbance() const {
        constexpr double largest = 2; // an outcome near 0 changes by any share
        double squares = 0;
        for (const double each : trend)
            squares += std::min(each * each, largest * largest);
        return std::sqrt(squares);
    }
};

/// Where knobs are tried out, and what is watched meanwhile.
struct Probe {
    Setup setup;
    std::vector<std::size_t> knobs;
    std::vector<std::size_t> watched; ///< outcomes
    Measurements now;

    Measurements with(std::size_t knob, double value) const {
        Measurements measurements;
        Setup changed = setup;
        if (!setup.about(knob).limits.contains(value) || !changed.tryValue(knob, value))
            return measurements;
        Evaluation evaluation(changed);
        for (const std::size_t outcome : watched)
            if (const auto measured = evaluation[outcome])
                measurements.set(outcome, *measured);
        return measurements;
    }
};

/// Leaves out the tick rate, which is the engine's; counts, which cannot be fine-tuned; rare
/// constants that the game may not have; and numbers that no formula uses.
bool isWorthTrying(const Setup& setup, std::size_t knob) {
    const std::vector<std::size_t> followers = followersOf(setup, knob);
    if (knob == tickRateIndex || std::ranges::count(followers, tickRateIndex) > 0)
        return false;
    return setup.isNumber(knob)
               ? !followers.empty()
               : setup.about(knob).kind == Constant::Kind::Number && setup.shows(knob);
}

Probe probeOf(const Setup& setup, const Indices& wanted, const Indices& taken) {
    const Mode& mode = *setup.mode;
    Probe probe = {setup};
    for (const std::size_t knob : slidingKnobs(setup))
        if (isWorthTrying(setup, knob) && !taken.contains(knob))
            probe.knobs.push_back(knob);
    for (const std::size_t index : mode.quickOutcomes())
        if (wanted.contains(index) ||
            (isInUse(setup, mode.outcomes[index]) && !mode.outcomes[index].costly))
            probe.watched.push_back(index);
    probe.now = probe.with(tickRateIndex, setup.tickRate());
    return probe;
}

/// One effect from those of lowering and of raising. Where they disagree, one side has met a clamp
/// or a jump, which counts for little.
double agreedEffect(std::optional<double> below, std::optional<double> above) {
    if (!below || !above)
        return below.value_or(above.value_or(0));
    const auto [weak, strong] =
        std::minmax(*below, *above, [](double a, double b) { return std::abs(a) < std::abs(b); });
    const bool agree = weak * strong > 0 && std::abs(strong) < 3 * std::abs(weak);
    if (agree)
        return (weak + strong) / 2;
    const double discounted = std::min(std::abs(strong) / 4, 0.2);
    return std::copysign(std::max(std::abs(weak), discounted), strong);
}

/// The effects of dividing and multiplying a knob by `ratio`.
std::vector<double> effectsOf(const Probe& probe, std::size_t knob, double ratio) {
    const auto effect = [&](std::optional<double> from,
                            std::optional<double> to) -> std::optional<double> {
        if (!from || !to)
            return std::nullopt;
        const double size = (std::abs(*from) + std::abs(*to)) / 2;
        return size == 0 ? 0 : (*to - *from) / size / std::log(ratio);
    };
    const Measurements lowered = probe.with(knob, probe.setup[knob] / ratio);
    const Measurements raised = probe.with(knob, probe.setup[knob] * ratio);
    std::vector<double> effects(probe.setup.mode->outcomes.size());
    for (std::size_t index = 0; index < effects.size(); ++index)
        effects[index] = agreedEffect(effect(lowered[index], probe.now[index]),
                                      effect(probe.now[index], raised[index]));
    return effects;
}

std::vector<Lever> leversOf(const Probe& probe, double ratio) {
    std::vector<Lever> levers;
    for (const std::size_t knob : probe.knobs) {
        if (probe.setup[knob] == 0) // switched off
            continue;
        Lever lever = {knob, effectsOf(probe, knob, ratio)};
        if (lever.disturbance() == 0)
            continue;
        lever.slope = effectsOf(probe, knob, 1 + 1e-6);
        // A duration has no slope: the nudge either does nothing or crosses a whole tick.
        for (std::size_t index = 0; index < lever.slope.size(); ++index)
            if (probe.setup.mode->outcomes[index].kind == Outcome::Kind::Ticks)
                lever.slope[index] = 0;
        levers.push_back(std::move(lever));
    }
    return levers;
}

/// Of the levers that move the outcome well, the one that does least else. Only one with a slope
/// can set a continuous outcome exactly, so those come first.
std::optional<Lever> bestLever(const std::vector<Lever>& levers, std::size_t outcome) {
    for (const auto effects : {&Lever::slope, &Lever::trend}) {
        const auto strength = [&](const Lever& lever) {
            return std::abs((lever.*effects)[outcome]);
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

/// From now on, `taken` holds `outcome` still: each other lever's effects are those that remain.
void holdWithLever(std::vector<Lever>& levers, const Lever& taken, std::size_t outcome) {
    std::erase_if(levers, [&](const Lever& lever) { return lever.knob == taken.knob; });
    for (Lever& lever : levers) {
        for (const auto effects : {&Lever::slope, &Lever::trend}) {
            const std::vector<double>& held = taken.*effects;
            const double share = held[outcome] == 0 ? 0 : (lever.*effects)[outcome] / held[outcome];
            for (std::size_t index = 0; index < held.size(); ++index)
                (lever.*effects)[index] -= share * held[index];
        }
    }
}

/// For an outcome that has no value or stands on a wide plateau, perhaps because a knob is 0.
Indices distantLevers(const Probe& probe, std::size_t outcome) {
    constexpr double wideRatio = 4;
    if (probe.now[outcome])
        if (const auto lever = bestLever(leversOf(probe, wideRatio), outcome))
            return {lever->knob};
    Indices found;
    for (const std::size_t knob : probe.knobs) {
        const Limits span = probe.setup.comfortableSpan(knob);
        const double endOfSlider = span.high > 0 ? span.high : span.low;
        const auto value = probe.with(knob, endOfSlider)[outcome];
        if (value && value != probe.now[outcome])
            found.insert(knob);
    }
    return found;
}

} // namespace

Indices suggestedKnobs(const Setup& setup, const Indices& outcomes, const Indices& taken) {
    Indices quick;
    for (const std::size_t index : outcomes) {
        if (setup.mode->outcomes[index].kind == Outcome::Kind::Search)
            quick.insert({outcome::jumpHeight, outcome::jumpDistance}); // what reach depends on
        else
            quick.insert(index);
    }
    const Probe probe = probeOf(setup, quick, taken);
    std::vector<Lever> levers = leversOf(probe, 1.2);
    Indices chosen;
    for (const std::size_t index : quick) {
        if (const auto lever = bestLever(levers, index)) {
            chosen.insert(lever->knob);
            holdWithLever(levers, *lever, index);
        } else {
            chosen.merge(distantLevers(probe, index));
        }
    }
    return chosen;
}

} // namespace hangtime
