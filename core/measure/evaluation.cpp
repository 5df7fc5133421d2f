#include "core/measure/evaluation.h"

namespace hangtime {

std::optional<double> Evaluation::operator[](std::size_t outcome) {
    const Mode& mode = *setup_.mode;
    if (mode.outcomes[outcome].kind == Outcome::Kind::Search) {
        if (!measurements_[outcome] && setup_.stage->hasGoal()) {
            const Reach reach = mode.reach(setup_, {ReachQuery::Detail::Goal}, {stop_, {}, 1});
            if (!stop_.stop_requested())
                measurements_.set(outcome, reach.goal ? 1 : 0);
        }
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
