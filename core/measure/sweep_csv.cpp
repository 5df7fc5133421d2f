#include "core/measure/sweep_csv.h"

#include "core/support/text.h"

namespace hangtime {
namespace {

/// The CSV fields of an axis, each with its comma: the key, then every value.
std::vector<std::string> axisFields(const Setup& setup, const SweepAxis& axis) {
    const Constant about = setup.about(axis.knob);
    std::vector<std::string> fields = {setup.nameOf(axis.knob) + ','};
    for (const double value : axis.values)
        fields.push_back(valueText(about, value) + ',');
    return fields;
}

} // namespace

std::string sweepCsv(const SweepPlan& plan, std::span<const SweepCell> cells) {
    const Mode& mode = *plan.setup.mode;
    const std::vector<std::string> xs = axisFields(plan.setup, plan.x);
    const std::vector<std::string> ys =
        plan.y ? axisFields(plan.setup, *plan.y) : std::vector<std::string>(2);
    const bool judged = !plan.checks.empty();
    std::string text = xs[0] + ys[0];
    text.append(mode.outcomes[plan.outcome].key).append(judged ? ",checks\n" : "\n");
    for (std::size_t row = 0; row < plan.rows(); ++row) {
        for (std::size_t column = 0; column < plan.columns(); ++column) {
            const SweepCell& cell = cells[plan.cellAt(column, row)];
            text.append(xs[column + 1]).append(ys[row + 1]);
            if (cell.value)
                text.append(exactText(*cell.value));
            if (judged)
                text.append(cell.passed ? ",pass" : ",fail");
            text.push_back('\n');
        }
    }
    return text;
}

} // namespace hangtime
