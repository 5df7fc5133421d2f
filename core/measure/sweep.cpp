#include "core/measure/sweep.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>

namespace hangtime {
namespace {

bool searchesInEachCell(const SweepPlan& plan) {
    const Mode& mode = *plan.setup.mode;
    return mode.outcomes[plan.outcome].kind == Outcome::Kind::Search ||
           std::any_of(plan.checks.begin(), plan.checks.end(),
                       [&](const Check& check) { return searches(mode, check); });
}

} // namespace

SweepAxis evenAxis(const Setup& setup, std::size_t knob, double first, double last,
                   std::size_t count) {
    const Constant about = setup.about(knob);
    const std::string name(about.key);
    if (count < 1 || count > mostSweepCells)
        throw InputError(name + ": the number of values must be from 1 to " +
                         std::to_string(mostSweepCells));
    setup.requireFree(knob);
    const auto allowed = [&](double value) {
        if (const std::string cause = objectionTo(about, value); !cause.empty())
            throw InputError(name + ": " + cause);
        return value + 0.0; // never -0
    };
    SweepAxis axis = {knob, {allowed(first)}};
    last = allowed(last);
    const auto steps = static_cast<double>(count - 1);
    for (std::size_t index = 1; index < count; ++index) {
        const auto step = static_cast<double>(index);
        const double even = (first * (steps - step) + last * step) / steps;
        axis.values.push_back(step == steps ? last : allowed(roundToDigits(even, 15)));
    }
    Setup trial = setup;
    if (std::ranges::none_of(axis.values, [&](double at) { return trial.tryValue(knob, at); }))
        trial.set(knob, first); // which says why
    return axis;
}

bool SweepPlan::moveTo(std::size_t cell, Setup& copy) const {
    const double across = x.values[cell % columns()];
    if (!y)
        return copy.tryValue(x.knob, across);
    return copy.tryValues(std::array{x.knob, y->knob},
                          std::array{across, y->values[cell / columns()]});
}

std::optional<Setup> SweepPlan::setupAt(std::size_t cell) const {
    Setup copy = setup;
    return moveTo(cell, copy) ? std::optional(std::move(copy)) : std::nullopt;
}

void SweepPlan::validate() const {
    if (y && y->knob == x.knob)
        throw InputError(setup.nameOf(x.knob) + " is on both axes; choose another for one of them");
    if (rows() > 0 && columns() > mostSweepCells / rows())
        throw InputError(std::to_string(columns()) + " by " + std::to_string(rows()) +
                         " is more than the limit of " + std::to_string(mostSweepCells) + " cells");
}

std::vector<SweepCell> sweep(const SweepPlan& plan, const Supervision& supervision) {
    plan.validate();
    std::vector<SweepCell> cells(plan.columns() * plan.rows());
    // Copying a setup or a stop token writes to a count that all threads share. So a block of
    // cells has one setup, and only a search gets the token.
    const bool slow = searchesInEachCell(plan);
    const std::stop_token searchStop = slow ? supervision.stop : std::stop_token();
    const std::size_t blockSize = slow ? 1 : 1 + cells.size() / 512;
    const std::size_t blocks = (cells.size() + blockSize - 1) / blockSize;
    forEachInParallel(blocks, supervision, [&](std::size_t block) {
        Setup setup = plan.setup;
        const std::size_t end = std::min((block + 1) * blockSize, cells.size());
        for (std::size_t cell = block * blockSize; cell < end && !supervision.stop.stop_requested();
             ++cell) {
            if (!plan.moveTo(cell, setup))
                continue;
            Evaluation evaluation(setup, searchStop);
            const auto passes = [&](const Check& check) { return judge(check, evaluation).passed; };
            cells[cell] = {evaluation[plan.outcome],
                           std::all_of(plan.checks.begin(), plan.checks.end(), passes)};
        }
    });
    return cells;
}

} // namespace hangtime
