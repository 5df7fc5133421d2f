#include "core/measure/frame_rates.h"

namespace hangtime {

std::vector<AtFrameRate> frameRateTable(const Setup& setup, std::span<const Check> checks,
                                        const Supervision& supervision) {
    std::vector<AtFrameRate> table(commonFrameRates.size());
    forEachInParallel(table.size(), supervision, [&](std::size_t index) {
        Setup stepped = setup;
        // Whatever sets the tick rate now, this asks what another would do to the formulas that use
        // it.
        if (!stepped.tryValue(tickRateIndex, commonFrameRates[index])) {
            table[index] = {stepped.tickRate(), {}, std::vector<Verdict>(checks.size())};
            return;
        }
        table[index] = {stepped.tickRate(), measureAll(stepped), {}};
        Evaluation evaluation(stepped, supervision.stop);
        for (const Check& check : checks)
            table[index].verdicts.push_back(judge(check, evaluation));
    });
    return table;
}

} // namespace hangtime
