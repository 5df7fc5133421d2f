#include "widgets/session/auto_export.h"

#include "presets/export/folder.h"

namespace hangtime {

AutoExport::AutoExport(Workspace& workspace) : workspace_(workspace), seen_(workspace.preset()) {
    throttle_.setSingleShot(true);
    throttle_.setInterval(60); // ms
    connect(&throttle_, &QTimer::timeout, this, &AutoExport::write);
    connect(&workspace, &Workspace::changed, this, &AutoExport::follow);
    connect(&workspace, &Workspace::switched, this, [this] {
        write();
        seen_ = workspace_.preset();
    });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        emit workspace_.problem("Not exported: " + message);
    });
}

void AutoExport::follow() {
    const Preset& preset = workspace_.preset();
    if (!preset.lastExport || !preset.lastExport->onEveryChange || preset == seen_)
        return;
    due_ = seen_ = preset;
    if (!throttle_.isActive())
        throttle_.start();
}

void AutoExport::write() {
    if (const std::optional<Preset> preset = std::exchange(due_, std::nullopt))
        job_.start(
            [preset](const Supervision& /*watch*/) {
                return writeExport(exportFiles(*preset, *preset->lastExport),
                                   preset->lastExport->folder);
            },
            [](const QStringList& /*paths*/) {});
}

} // namespace hangtime
