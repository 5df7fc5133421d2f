#pragma once

#include "app/cli/command.h"

namespace hangtime::cli {

Command listCommand();
Command describeCommand();

Command measureCommand();
Command compareCommand();
Command traceCommand();
Command checkCommand();
Command reachCommand();
Command matchCommand();
Command verifyCommand();
Command connectCommand();

Command rangesCommand();
Command solveCommand();
Command sweepCommand();
Command ratesCommand();

Command linkCommand();
Command applyCommand();

Command saveCommand();
Command levelCommand();
Command refreshCommand();
Command exportCommand();
Command exampleCommand();

} // namespace hangtime::cli
