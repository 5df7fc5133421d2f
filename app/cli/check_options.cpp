#include "app/cli/check_options.h"

#include "presets/text/strings.h"

namespace hangtime::cli {

QCommandLineOption ruleOption() {
    return {"rule", "A further check, such as 'jump_height >= 300'. Repeatable.", "RULE"};
}

std::vector<Check> givenChecks(const Preset& preset, const Arguments& arguments,
                               qsizetype operand) {
    std::vector<Check> checks = preset.checks;
    for (const QString& rule : arguments.all("rule"))
        checks.push_back(within(arguments.operands().at(operand),
                                [&] { return parseCheck(preset.mode(), rule.toStdString()); }));
    return checks;
}

std::vector<Check> requiredChecks(const Preset& preset, const Arguments& arguments,
                                  qsizetype operand) {
    std::vector<Check> checks = givenChecks(preset, arguments, operand);
    if (checks.empty())
        refuse(arguments.operands().at(operand) +
               ": checks: it has none; add some, or give --rule");
    return checks;
}

} // namespace hangtime::cli
