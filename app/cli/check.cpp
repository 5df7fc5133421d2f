#include "app/cli/check_options.h"
#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Exit check(const Arguments& arguments) {
    bool allPassed = true;
    QStringList results;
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
            results.append(
                json::inlineObject({json::member("preset", json::text(names[operand])),
                                    json::member("name", json::text(rule.name)),
                                    json::member("rule", json::text(text)),
                                    json::member("passed", json::flag(verdict.passed)),
                                    json::member("value", json::number(verdict.value)),
                                    json::member("margin", json::number(verdict.margin))}));
        }
    }
    if (arguments.wantsJson())
        printLine(json::object({json::member("passed", json::flag(allPassed)),
                                json::member("checks", json::list(results))}));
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
