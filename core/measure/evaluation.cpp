#include "core/measure/evaluation.h"

namespace hangtime {
namespace {

/// No value if no level has a goal, if a level is missing, or after a stop request.
std::optional<bool> reachesAllGoals(const Setup& setup, const std::stop_token& stop) {
    std::optional<bool> reached;
    for (const StagePtr& stage : setup.stages()) {
        if (!stage)
            return std::nullopt;
        if (stage->hasGoal() && reached.value_or(true))
            reached = setup.mode->reachesGoals(setup.in(stage), stop);
    }
    return stop.stop_requested() ? std::nullopt : reached;
}

} // namespace

std::optional<double> Evaluation::operator[](std::size_t outcome) {
    const Mode& mode = *setup_.mode;
    if (mode.outcomes[outcome].kind == Outcome::Kind::Search) {
        if (!measurements_[outcome])
            if (const auto reached = reachesAllGoals(setup_, stop_))
                measurements_.set(outcome, *reached ? 1 : 0);
        return measurements_[outcome];
    }
    const std::size_t scenario = indexOfKey(mode.scenarios, mode.outcomes[outcome].scenario);
    const std::uint32_t bit = 1U << scenario;
    if ((scenariosRun_ & bit) == 0) {
        scenariosRun_ |= bit;
        mode.measure(setup_, scenario, measurements_);
    }
    return measurements_[outcome];
}

Measurements measureAll(const Setup& setup) {
    Evaluation evaluation(setup);
    Measurements measurements;
    for (const std::size_t outcome : setup.mode->quickOutcomes())
        if (const auto value = evaluation[outcome])
            measurements.set(outcome, *value);
    return measurements;
}

} // namespace hangtime
