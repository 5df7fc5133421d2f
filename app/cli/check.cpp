#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/game_levels.h"
#include "app/cli/output.h"
#include "core/reach/reach.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

/// Beside the verdict of a search: which of several levels failed, and why any answer may be wrong.
void explainSearch(const Preset& preset, const std::vector<GameLevel>& levels, bool passed) {
    for (const GameLevel& level : levels) {
        const QString name = levelName(level.source) + ": ";
        std::vector<std::string> caveats = level.stage->level.leftOut;
        if (!passed && level.stage->hasGoal()) {
            const Reach reach = findReach(preset.setup.in(level.stage));
            if (!reach.reachesEveryGoal() && levels.size() > 1)
                printMessage(name + "no route found to a goal");
            caveats = reach.caveats();
        }
        for (const std::string& caveat : caveats)
            printMessage(name + toQt(caveat));
    }
}

Exit check(const Arguments& arguments) {
    bool allPassed = true;
    Json results = Json::array();
    Table table;
    table.add({"RESULT", "PRESET", "CHECK", "RULE", "VALUE", "MARGIN"});
    const QStringList names = arguments.operands();
    for (qsizetype operand = 0; operand < names.size(); ++operand) {
        const Preset preset = presetInGame(arguments, operand);
        Evaluation evaluation(preset.setup);
        for (const Check& rule : requiredChecks(preset, arguments, operand)) {
            const Verdict verdict = judge(rule, evaluation);
            const QString text = toQt(ruleText(preset.mode(), rule));
            const std::string unit =
                preset.units().label(preset.mode().outcomes[rule.outcome].unit);
            if (searches(preset.mode(), rule))
                explainSearch(preset, levelsOf(arguments, preset), verdict.passed);
            allPassed = allPassed && verdict.passed;
            table.add({verdict.passed ? "pass" : "FAIL", names[operand], toQt(rule.name), text,
                       readable(verdict.value),
                       readable(verdict.margin) + (verdict.margin ? " " + toQt(unit) : "")});
            results.push_back({{"preset", names[operand]},
                               {"name", rule.name},
                               {"rule", text},
                               {"passed", verdict.passed},
                               {"value", verdict.value},
                               {"margin", verdict.margin}});
        }
    }
    if (arguments.wantsJson())
        printJson({{"passed", allPassed}, {"checks", results}});
    else
        table.print();
    return allPassed ? Exit::Done : Exit::Failed;
}

} // namespace

Command checkCommand() {
    return {"check",
            "PRESET...",
            "Run the checks, and show each one's margin",
            {ruleOption(), jsonOption()},
            check};
}

} // namespace hangtime::cli
