#include "app/window/file_actions.h"

#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/files/tape_file.h"
#include "presets/text/json_reader.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/map_dialog.h"

#include <QMenu>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

namespace hangtime {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecentFiles = 10;

void remember(const QString& path) {
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    settings.setValue(recentKey, recent.mid(0, mostRecentFiles));
}

bool isLevelFile(const QString& path) {
    const QByteArray bytes = readFile(path, largestPresetFile);
    return isLevel(within(path, [&] { return parseJson(bytes); }));
}

} // namespace

FileActions::FileActions(QWidget& window, Workspace& workspace, Player& player)
    : window_(window), workspace_(workspace), player_(player) {
    connect(&workspace, &Workspace::conflicted, this, &FileActions::askAboutConflict);
}

void FileActions::open(const QString& path) {
    if (attempt(&window_, [&] { openByKind(path); }))
        remember(path);
}

void FileActions::openByKind(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QStringList{"csv", "tsv", "log"}.contains(suffix))
        emit recordingChosen(path);
    else if (suffix == "tape" || suffix == "txt")
        openTape(path);
    else if (isMapFile(path))
        openMap(path);
    else if (isLevelFile(path))
        openLevel(path);
    else
        workspace_.openFile(path);
}

void FileActions::chooseAndOpen() {
    const QString path = askFileToOpen(&window_, "Open",
                                       "Presets, levels, maps, takes and recordings (*.json *.tmx "
                                       "*.tmj *.ldtk *.tape *.csv);;All files (*)");
    if (!path.isEmpty())
        open(path);
}

void FileActions::chooseAndOpenLevel() {
    const QString path =
        askFileToOpen(&window_, "Open Level or Map",
                      "Levels and maps (*.json *.tmx *.tmj *.ldtk);;All files (*)");
    if (!path.isEmpty())
        open(path);
}

void FileActions::chooseAndOpenTape() {
    const QString path =
        askFileToOpen(&window_, "Open Take", "Tapes (*.tape *.txt);;All files (*)");
    if (!path.isEmpty())
        attempt(&window_, [&] { openTape(path); });
}

void FileActions::openTape(const QString& path) {
    const Tape tape = loadTape(path);
    within(path, [&] { player_.load(tape); });
}

void FileActions::chooseMapLayers() {
    open(QString(workspace_.preset().levelSource.path));
}

void FileActions::needModeWithLevels() {
    if (!workspace_.mode().hasLevels)
        workspace_.activateMode(**std::find_if(allModes().begin(), allModes().end(),
                                               [](const Mode* mode) { return mode->hasLevels; }));
}

void FileActions::openLevel(const QString& path) {
    const LevelSource source = {LevelSource::Kind::File, QFileInfo(path).absoluteFilePath()};
    const Level level = loadLevel(source);
    needModeWithLevels();
    const double tileSize = workspace_.setup().tileSize;
    int answer = 1;
    if (level.tileSize && level.tileSize != tileSize)
        answer = ask(&window_, "Rescale the preset to the level's tiles?",
                     toQt("The level's tile size is " + roundedText(*level.tileSize) +
                          " and the preset's is " + roundedText(tileSize) +
                          ". Rescaling keeps the feel."),
                     {"Rescale", "Keep Its Scale", "Cancel"});
    if (answer == 2)
        return;
    workspace_.edit("Open level", [&](Preset& preset) {
        if (answer == 0)
            preset.rescale(*level.tileSize);
        within(path, [&] { preset.setLevel(level, source); });
    });
    emit levelOpened();
}

void FileActions::openMap(const QString& path) {
    MapDialog dialog(
        &window_, workspace_.mode().hasLevels ? workspace_.preset() : builtInPreset("platformer"),
        path);
    if (dialog.exec() != QDialog::Accepted)
        return;
    needModeWithLevels();
    workspace_.edit("Import map", [&](Preset& preset) { dialog.applyTo(preset); });
    emit levelOpened();
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu.addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction("No files yet")->setEnabled(false);
}

QString FileActions::suggestedName(const QString& suffix) const {
    static const QRegularExpression unsafe(R"([^\w .-]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return QString(workspace_.preset().name).replace(unsafe, "-").left(60) + suffix;
}

bool FileActions::save() {
    const QString path = workspace_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool FileActions::saveAs() {
    const QString& current = workspace_.document().path();
    const QString path =
        askFileToSave(&window_, "Save Preset", current.isEmpty() ? suggestedName(".json") : current,
                      "Presets (*.json)");
    if (path.isEmpty())
        return false;
    // Exports are named after the preset, so the name stays once a game relies on it.
    if (builtInNames().contains(workspace_.preset().name) && !workspace_.preset().lastExport)
        workspace_.edit("Rename",
                        [&](Preset& preset) { preset.name = QFileInfo(path).completeBaseName(); });
    return saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    Document& document = workspace_.document();
    const QString conflict = document.conflictingFile(path);
    if (!conflict.isEmpty() &&
        ask(&window_, conflict + " was changed by another program.",
            "Replace those changes? To keep both, save yours under another name first.",
            {"Keep Them", "Replace", "Cancel"}) != 1)
        return false;
    if (!attempt(&window_, [&] { document.save(path); }))
        return false;
    remember(path);
    emit workspace_.notice("Saved " + QDir::toNativeSeparators(path));
    return true;
}

void FileActions::saveLevelAs() {
    const QString path =
        askFileToSave(&window_, "Save Level", suggestedName("-level.json"), "Levels (*.json)");
    if (!path.isEmpty())
        attempt(&window_, [&] { workspace_.document().saveLevelAs(path); });
}

void FileActions::saveTape() {
    const Tape tape = player_.run().tape();
    const QString path =
        askFileToSave(&window_, "Save Take", suggestedName(".tape"), "Tapes (*.tape)");
    if (!path.isEmpty())
        attempt(&window_, [&] { writeFile(path, tapeText(tape)); });
}

bool FileActions::mayClose() {
    if (!workspace_.document().isModified())
        return true;
    const bool exported = workspace_.preset().lastExport.has_value();
    const int answer = ask(
        &window_, "Save the changes to " + workspace_.document().title() + "?",
        exported ? "They are lost otherwise, although your game keeps whatever was exported to it."
                 : "They are lost otherwise.",
        {"Save", "Discard", "Cancel"});
    return answer == 1 || (answer == 0 && save());
}

void FileActions::close() {
    if (mayClose())
        workspace_.closeDocument();
}

bool FileActions::mayQuit() {
    std::vector<Document*> changed;
    for (const auto& document : workspace_.documents())
        if (document->isModified())
            changed.push_back(document.get());
    return std::all_of(changed.rbegin(), changed.rend(), [this](Document* document) {
        workspace_.activate(*document);
        return mayClose();
    });
}

void FileActions::askAboutConflict(const QString& file, const std::function<void()>& reload) {
    if (askingAbout_.contains(file))
        return; // the answer reads the newest version anyway
    askingAbout_.insert(file);
    const auto asked = qScopeGuard([&] { askingAbout_.remove(file); });
    workspace_.endGesture(); // the question takes the mouse
    if (ask(&window_, QFileInfo(file).fileName() + " was changed by another program.",
            "You have unsaved edits here. A reload can be undone.",
            {"Reload", "Keep My Edits"}) == 0)
        reload();
}

void FileActions::exportWithDialog() {
    const Setup shown = workspace_.setup();
    ExportDialog dialog(&window_, workspace_.preset(), workspace_.document().path());
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace_.edit("Change export",
                    [&](Preset& preset) { preset.lastExport = dialog.settings(); });
    if (workspace_.setup() != shown) // reloaded while the dialog was open
        return repeatExport();
    reportExport();
}

void FileActions::repeatExport() {
    const Preset preset = workspace_.preset();
    if (!preset.lastExport)
        return exportWithDialog();
    attempt(&window_, [&] {
        if (exportAfterAsking(&window_, preset, *preset.lastExport))
            reportExport();
    });
}

void FileActions::reportExport() {
    const ExportSettings& settings = *workspace_.preset().lastExport;
    emit workspace_.notice("Exported " + settings.target + " to " +
                           QDir::toNativeSeparators(settings.folder) + ". F5 repeats it.");
}

} // namespace hangtime
