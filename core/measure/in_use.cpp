#include "core/measure/in_use.h"

#include <algorithm>

namespace hangtime {

bool isInUse(const Setup& setup, const Outcome& outcome) {
    const auto isOn = [&](std::string_view key) { return !key.empty() && setup.get(key) != 0; };
    return outcome.usedWhen.front().empty() ||
           std::any_of(outcome.usedWhen.begin(), outcome.usedWhen.end(), isOn);
}

bool isInUse(const Setup& setup, const Scenario& scenario) {
    bool hasOutcomes = false;
    for (const Outcome& outcome : setup.mode->outcomes) {
        if (outcome.scenario != scenario.key)
            continue;
        if (isInUse(setup, outcome))
            return true;
        hasOutcomes = true;
    }
    return !hasOutcomes;
}

std::vector<std::size_t> outcomesInUse(std::span<const Setup> setups) {
    const Mode& mode = *setups.front().mode;
    std::vector<std::size_t> outcomes = mode.quickOutcomes();
    std::erase_if(outcomes, [&](std::size_t index) {
        return std::none_of(setups.begin(), setups.end(), [&](const Setup& setup) {
            return isInUse(setup, mode.outcomes[index]);
        });
    });
    return outcomes;
}

std::vector<std::size_t> outcomesInUse(const Setup& setup) {
    return outcomesInUse(std::span(&setup, 1));
}

std::vector<const Control*> controlsInUse(const Setup& setup) {
    std::vector<const Control*> controls;
    for (const Control& control : setup.mode->controls)
        if (control.works == nullptr || control.works(setup))
            controls.push_back(&control);
    return controls;
}

} // namespace hangtime
