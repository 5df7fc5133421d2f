#include "widgets/session/auto_export.h"

#include "presets/export/folder.h"
#include "presets/text/strings.h"

namespace hangtime {
namespace {

bool exportsOnEveryChange(const Preset& preset) {
    return preset.lastExport && preset.lastExport->onEveryChange;
}

/// Exports with the same destination write the same files.
QString destinationOf(const Preset& preset) {
    return preset.lastExport->target + '\n' + preset.lastExport->folder + '\n' + preset.name;
}

void writeOwnExport(const Preset& preset, const QString& presetFile) {
    writeExport(exportFiles(preset, *preset.lastExport, presetFile), preset.lastExport->folder);
}

} // namespace

AutoExport::AutoExport(Workspace& workspace) : workspace_(workspace) {
    throttle_.setSingleShot(true);
    throttle_.setInterval(60); // ms
    connect(&throttle_, &QTimer::timeout, this, [this] {
        if (writes_.isBusy()) // a slow disk gets the newest values, not all of them
            throttle_.start();
        else
            writeWhatIsDue();
    });
    connect(&workspace, &Workspace::edited, this, &AutoExport::follow);
    connect(&workspace, &Workspace::saved, this,
            [this](const Document& document) { feeds_[&document].unsaved.clear(); });
    connect(&workspace, &Workspace::aboutToClose, this, &AutoExport::finish);
    connect(&workspace, &Workspace::changed, this, &AutoExport::stateChanged);
}

bool AutoExport::isOn() const {
    return exportsOnEveryChange(workspace_.preset());
}

bool AutoExport::isPaused() const {
    return currentFeed().paused;
}

void AutoExport::setPaused(bool paused) {
    flush();
    currentFeed().paused = paused;
    follow(workspace_.document());
    emit stateChanged();
}

QString AutoExport::problem() const {
    return currentFeed().problem;
}

void AutoExport::noteExport() {
    const Preset& preset = workspace_.preset();
    Feed& feed = currentFeed();
    feed.problem.clear();
    feed.exportedByHand = preset;
    if (exportsOnEveryChange(preset) && !workspace_.document().path().isEmpty())
        feed.unsaved.insert_or_assign(destinationOf(preset), preset);
    else
        feed.unsaved.erase(destinationOf(preset));
    emit stateChanged();
}

bool AutoExport::wouldTakeBack() const {
    return !currentFeed().unsaved.empty();
}

void AutoExport::follow(const Document& document) {
    feeds_[&document].due = true;
    if (!throttle_.isActive() && exportsOnEveryChange(document.preset()))
        throttle_.start();
}

void AutoExport::writeWhatIsDue() {
    for (auto& [document, feed] : feeds_) {
        const Preset& preset = document->preset();
        if (!std::exchange(feed.due, false) || feed.paused || !exportsOnEveryChange(preset))
            continue;
        if (document->isModified())
            feed.unsaved.insert_or_assign(destinationOf(preset), preset);
        else
            feed.unsaved.erase(destinationOf(preset));
        write(*document, preset);
    }
}

void AutoExport::write(const Document& document, const Preset& preset) {
    const auto work = [preset, path = document.path()] { writeOwnExport(preset, path); };
    writes_.add(work, [this, &document](const QString& problem) {
        feeds_[&document].problem = problem;
        if (!problem.isEmpty())
            emit workspace_.problem("Not exported: " + problem);
        emit stateChanged();
    });
}

void AutoExport::flush() {
    writeWhatIsDue();
    writes_.finish();
}

void AutoExport::finish(const Document& document) {
    flush();
    const Feed& feed = feeds_[&document];
    // A preset with no file has no saved values, so what was exported by hand stands for them.
    Preset kept = document.path().isEmpty() ? feed.exportedByHand.value_or(document.baseline())
                                            : document.baseline();
    for (const auto& [destination, exported] : feed.unsaved) {
        kept.name = exported.name;
        kept.lastExport = exported.lastExport;
        write(document, kept);
    }
    writes_.finish();
    feeds_.erase(&document);
}

void AutoExport::putBack(const QString& presetFile) {
    try {
        const Document saved(presetFile);
        if (exportsOnEveryChange(saved.preset()))
            writeOwnExport(saved.preset(), presetFile);
    } catch (const InputError& error) {
        emit workspace_.problem("Your game may still have the discarded values: " +
                                toQt(error.what()));
    }
}

} // namespace hangtime
