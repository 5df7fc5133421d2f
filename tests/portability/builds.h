#pragma once

#include "tests/support/programs.h"

#include <functional>

namespace hangtime::test {

/// Configures and builds with CMake, without Qt. Returns the step that failed, or the last.
Finished buildProject(const QString& source, const QString& build, const QStringList& options);

/// Plays the script at one path and writes its trace to the other. See tests/consumer/replay.c.
using Replay = std::function<Finished(const QString& script, const QString& trace,
                                      const QString& presetFile, const QString& levelFile)>;

/// Fails the current test unless the long run of each built-in preset hashes as the workbench's.
void compareLongRuns(const Replay& replay);

} // namespace hangtime::test

#define VERIFY_SUCCEEDS(program)                                                                   \
    do {                                                                                           \
        const hangtime::test::Finished ended = (program);                                          \
        QVERIFY2(ended.exitCode == 0, ended.log().right(3000));                                    \
    } while (false)
