#include "core/measure/sweep.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>

namespace hangtime {
namespace {

void moveToCell(const SweepPlan& plan, std::size_t cell, Setup& setup) {
    setup.values[plan.x.constant] = plan.x.values[cell % plan.columns()];
    if (plan.y)
        setup.values[plan.y->constant] = plan.y->values[cell / plan.columns()];
}

bool searchesInEachCell(const SweepPlan& plan) {
    const Mode& mode = *plan.setup.mode;
    return mode.outcomes[plan.outcome].kind == Outcome::Kind::Search ||
           std::any_of(plan.checks.begin(), plan.checks.end(),
                       [&](const Check& check) { return searches(mode, check); });
}

} // namespace

SweepAxis evenAxis(const Setup& setup, std::size_t constant, double first, double last,
                   std::size_t count) {
    if (count < 1 || count > mostSweepCells)
        throw InputError(std::string(setup.mode->constants[constant].key) +
                         ": the number of values must be from 1 to " +
                         std::to_string(mostSweepCells));
    Setup trial = setup;
    trial.set(constant, first);
    trial.set(constant, last);
    SweepAxis axis = {constant, {first}};
    const auto steps = static_cast<double>(count - 1);
    for (std::size_t index = 1; index < count; ++index) {
        const auto step = static_cast<double>(index);
        const double even = (first * (steps - step) + last * step) / steps;
        trial.set(constant, step == steps ? last : roundToDigits(even, 15));
        axis.values.push_back(trial.values[constant]);
    }
    return axis;
}

Setup SweepPlan::setupAt(std::size_t cell) const {
    Setup result = setup;
    moveToCell(*this, cell, result);
    return result;
}

void SweepPlan::validate() const {
    if (y && y->constant == x.constant)
        throw InputError(std::string(setup.mode->constants[x.constant].key) +
                         " is on both axes; choose two different constants");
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
            moveToCell(plan, cell, setup);
            Evaluation evaluation(setup, searchStop);
            const auto passes = [&](const Check& check) { return judge(check, evaluation).passed; };
            cells[cell] = {evaluation[plan.outcome],
                           std::all_of(plan.checks.begin(), plan.checks.end(), passes)};
        }
    });
    return cells;
}

} // namespace hangtime
