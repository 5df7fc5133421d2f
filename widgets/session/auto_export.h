#pragma once

#include "widgets/session/job.h"
#include "widgets/session/workspace.h"

namespace hangtime {

/// Repeats the current preset's export after each edit, if it asks for that. Opening a preset
/// writes nothing, and a file that no export wrote is never replaced.
class AutoExport : public QObject {
    Q_OBJECT

public:
    explicit AutoExport(Workspace& workspace);

private:
    void follow();
    void write();

    Workspace& workspace_;
    Preset seen_;
    std::optional<Preset> due_;
    QTimer throttle_;
    Job job_;
};

} // namespace hangtime
