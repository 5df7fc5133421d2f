#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit check(const Arguments& arguments) {
    bool allPassed = true;
    Json results = Json::array();
    Table table;
    table.add({"RESULT", "PRESET", "CHECK", "RULE", "VALUE", "MARGIN"});
    const QStringList names = arguments.operands();
    for (qsizetype operand = 0; operand < names.size(); ++operand) {
        const Preset preset = arguments.preset(operand);
        Evaluation evaluation(preset.setup);
        for (const Check& rule : requiredChecks(preset, arguments, operand)) {
            const Verdict verdict = judge(rule, evaluation);
            const QString text = toQt(ruleText(preset.mode(), rule));
            const std::string unit =
                preset.units().label(preset.mode().outcomes[rule.outcome].unit);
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
