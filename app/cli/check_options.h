#pragma once

#include "app/cli/command.h"

#include <vector>

namespace hangtime::cli {

QCommandLineOption ruleOption();

/// The checks of the preset that `operand` names, then those given with --rule.
std::vector<Check> givenChecks(const Preset& preset, const Arguments& arguments,
                               qsizetype operand = 0);
/// The same, but throws InputError if there are none.
std::vector<Check> requiredChecks(const Preset& preset, const Arguments& arguments,
                                  qsizetype operand = 0);

} // namespace hangtime::cli
