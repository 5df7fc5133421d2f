#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/knob_options.h"
#include "app/cli/output.h"
#include "core/measure/sweep_csv.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

std::size_t parseCountUpTo(const QString& text, std::size_t most) {
    const std::size_t count = text.toULongLong(); // 0 if it is not a whole number
    if (count < 1 || count > most)
        refuse(inQuotes(text) + QString(" is not a whole number from 1 to %1").arg(most));
    return count;
}

SweepAxis axisOption(const Setup& setup, const Arguments& arguments, const QString& option) {
    const QString text = arguments.one(option);
    return within(arguments.operands().first() + ": --" + option, [&] {
        const auto [key, range] = splitAssignment(text, "KEY=LO:HI:N");
        const QStringList parts = range.split(':');
        if (parts.size() != 3)
            refuse(inQuotes(text) + " is not of the form KEY=LO:HI:N");
        const std::size_t index = freeKnob(setup, key);
        const Constant about = setup.about(index);
        const double first = parseValue(about, parts[0].toStdString());
        const double last = parseValue(about, parts[1].toStdString());
        return evenAxis(setup, index, first, last,
                        within(key, [&] { return parseCountUpTo(parts[2], mostSweepCells); }));
    });
}

std::vector<SweepCell> sweepWithProgress(const SweepPlan& plan, const Arguments& arguments) {
    constexpr std::size_t mostThreads = 256;
    ProgressLine progress("Sweeping");
    Supervision supervision = {.progress = [&](double share) { progress.show(share); }};
    if (arguments.has("threads")) {
        const QString text = arguments.one("threads");
        supervision.threads = static_cast<unsigned>(
            within("--threads", [&] { return parseCountUpTo(text, mostThreads); }));
    }
    return sweep(plan, supervision);
}

Exit runSweep(const Arguments& arguments) {
    const Preset preset = presetInGame(arguments);
    const QString outcome = arguments.one("outcome");
    SweepPlan plan = {preset.setup,
                      within(arguments.operands().first() + ": --outcome",
                             [&] { return preset.mode().outcomeIndex(outcome.toStdString()); }),
                      axisOption(preset.setup, arguments, "x")};
    if (arguments.has("y"))
        plan.y = axisOption(preset.setup, arguments, "y");
    if (arguments.has("checks") || arguments.has("rule"))
        plan.checks = requiredChecks(preset, arguments);
    print(sweepCsv(plan, sweepWithProgress(plan, arguments)));
    return Exit::Done;
}

} // namespace

Command sweepCommand() {
    return {"sweep",
            "PRESET",
            "Print an outcome over one or two constants or numbers as CSV",
            {{"x", "A constant or number, and N even values for it from LO to HI.", "KEY=LO:HI:N"},
             {"y", "A second one.", "KEY=LO:HI:N"},
             {QStringList{"outcome", "metric"}, "The outcome to measure in each cell.", "OUTCOME"},
             {"checks", "Add a column that says whether every check passes."},
             ruleOption(),
             {"threads", "Use this many threads instead of every core.", "N"}},
            runSweep};
}

} // namespace hangtime::cli
