#pragma once

#include "app/cli/command.h"

// The options that name a constant or a number.
namespace hangtime::cli {

/// `--set` and `--unlock`, which every command with a preset takes.
QList<QCommandLineOption> settingOptions();
void applySettings(const Arguments& arguments, Setup& setup);

/// Refuses a knob that is locked or follows a formula, and names the option that would free it.
std::size_t freeKnob(const Setup& setup, const QString& name);

} // namespace hangtime::cli
