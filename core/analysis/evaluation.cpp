#include "core/analysis/evaluation.h"

namespace hangtime {

std::optional<double> Evaluation::operator[](std::size_t metric) {
    const Mode& mode = *setup_.mode;
    if (mode.metrics[metric].kind == Metric::Kind::Search) {
        if (!outcomes_[metric] && setup_.stage->level.goal) {
            const Reach reach = mode.reach(setup_, {ReachQuery::Detail::Goal}, {stop_, {}, 1});
            if (!stop_.stop_requested())
                outcomes_.set(metric, reach.goal ? 1 : 0);
        }
        return outcomes_[metric];
    }
    const std::size_t scenario = indexOfKey(mode.scenarios, mode.metrics[metric].scenario);
    const std::uint32_t bit = 1U << scenario;
    if ((scenariosRun_ & bit) == 0) {
        scenariosRun_ |= bit;
        mode.measure(setup_, scenario, outcomes_);
    }
    return outcomes_[metric];
}

Outcomes measureAll(const Setup& setup) {
    Evaluation evaluation(setup);
    Outcomes outcomes;
    for (const std::size_t metric : setup.mode->quickMetrics())
        if (const auto value = evaluation[metric])
            outcomes.set(metric, *value);
    return outcomes;
}

} // namespace hangtime
