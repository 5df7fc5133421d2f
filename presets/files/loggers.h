#pragma once

#include <QString>

#include <vector>

namespace hangtime {

/// A script that a user adds to their game, and that writes a recording of their play.
struct Logger {
    QString engine;
    QString fileName;     ///< what to save it as
    QString instructions; ///< where it goes and where the recording lands, in Markdown
    QString text;
};

const std::vector<Logger>& loggers();

} // namespace hangtime
