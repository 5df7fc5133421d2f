#include "app/window/file_actions.h"

#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/files/tape_file.h"
#include "presets/game/godot/engine.h"
#include "presets/game/godot/levels.h"
#include "presets/import/godot/scene_copy.h"
#include "presets/text/json_reader.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/export_dialog.h"
#include "widgets/dialogs/game_consent.h"
#include "widgets/dialogs/game_wait.h"
#include "widgets/dialogs/map_dialog.h"
#include "widgets/game/connect_dialog.h"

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

/// Whether the level would be in no file once another took its place.
bool hasLevelToLose(const Document& document) {
    const Preset& preset = document.preset();
    const LevelSource& source = preset.levelSource;
    if (source.kind == LevelSource::Kind::InPreset)
        return preset.setup.stage->level != bareFloor(preset.setup.tileSize);
    return source.choice.spawnAt || !source.choice.goalsAt.empty() ||
           document.hasUnsavedLevelFile();
}

} // namespace

FileActions::FileActions(QWidget& window, Workspace& workspace, Player& player,
                         AutoExport& autoExport)
    : window_(window), workspace_(workspace), player_(player), autoExport_(autoExport) {
    connect(&workspace, &Workspace::conflicted, this, &FileActions::askAboutConflict);
}

void FileActions::open(const QString& path) {
    if (attempt(&window_, [&] { openByKind(path); }))
        remember(path);
}

void FileActions::openByKind(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QFileInfo(path).isDir() || suffix == "godot")
        openGame(path);
    else if (QStringList{"csv", "tsv", "log"}.contains(suffix))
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
                                       "Presets, levels, maps, takes and recordings (*.json " +
                                           mapFilePatterns() + " *.tape *.csv);;All files (*)");
    if (!path.isEmpty())
        open(path);
}

void FileActions::chooseAndOpenGame() {
    const QString path =
        askFileToOpen(&window_, "Open Your Game", "Godot 4 projects (project.godot)");
    if (!path.isEmpty())
        open(path);
}

void FileActions::openGame(const QString& path) {
    const QString folder = godot::projectFolderOf(path);
    if (!mayRunGame(&window_, folder))
        return;
    ConnectDialog dialog(&window_, folder);
    if (dialog.exec() != QDialog::Accepted)
        return;
    workspace_.add(std::make_unique<Document>(dialog.connection().preset));
    emit gameOpened(dialog.connection().proof);
}

void FileActions::chooseAndOpenLevel() {
    const QString path =
        askFileToOpen(&window_, "Open Level or Map",
                      "Levels and maps (*.json " + mapFilePatterns() + ");;All files (*)");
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

bool FileActions::mayReplaceLevel() {
    Document& document = workspace_.document();
    document.lookAtFiles();
    if (!hasLevelToLose(document))
        return true;
    const bool hasFile = document.hasUnsavedLevelFile();
    const QString name = QFileInfo(document.preset().levelSource.path).fileName();
    const int answer =
        ask(&window_, hasFile ? "Save the changes to " + name + '?' : "Save the level to a file?",
            hasFile ? "Another level is about to take its place."
                    : "Your edits to it are only in this preset, and another level is about to "
                      "take its place.",
            {"Save", "Discard", "Cancel"});
    if (answer != 0)
        return answer == 1;
    return hasFile ? saveLevel() && !document.hasUnsavedLevelFile() : saveLevelAs();
}

void FileActions::openLevel(const QString& path) {
    const LevelSource source = {LevelSource::Kind::File, QFileInfo(path).absoluteFilePath()};
    const std::optional<double> levelTile = loadLevel(source).tileSize;
    needModeWithLevels();
    const double presetTile = workspace_.setup().tileSize;
    QString answer;
    if (levelTile && levelTile != presetTile) {
        QStringList answers = {"Keep Its Scale", "Rescale", "Cancel"};
        if (hasBuiltInLengths(workspace_.preset()))
            answers.swapItemsAt(0, 1);
        answer = answers[ask(&window_, "Rescale the preset to the level's tiles?",
                             toQt("The level's tile size is " + roundedText(*levelTile) +
                                  " and the preset's is " + roundedText(presetTile) +
                                  ". Rescaling keeps the feel, and changes every length. Keep its "
                                  "scale if the values are this game's own."),
                             answers)];
    }
    if (answer == "Cancel" || !mayReplaceLevel())
        return;
    workspace_.document().openLevel("Open level", source, [&](Preset& preset) {
        if (answer == "Rescale")
            preset.rescale(*levelTile);
    });
    emit levelOpened();
}

QJsonObject FileActions::copyOfScene(const QString& path) {
    for (const GameLevel& level : workspace_.levels())
        if (isSameFile(level.source.path, path) && !level.source.copy.isEmpty())
            return level.source.copy;
    QJsonObject copy;
    const bool isRead =
        mayRunGame(&window_, godot::projectFolderOf(path)) &&
        waitForGame(&window_, "Godot is reading the level…", [&](const std::stop_token& stop) {
            copy = godot::copyScene(godot::findEngine(), path, stop);
        });
    return isRead ? copy : QJsonObject();
}

void FileActions::refreshLevels() {
    attempt(&window_, [&] {
        const Preset preset = workspace_.preset();
        for (const QString& project : godot::projectsOfLevels(preset))
            if (!mayRunGame(&window_, project))
                return;
        std::vector<LevelSource> fresh;
        if (!waitForGame(&window_, "Godot is reading the levels…",
                         [&](const std::stop_token& stop) {
                             fresh = godot::freshLevels(preset, godot::findEngine(), stop);
                         }))
            return;
        workspace_.edit("Refresh levels", [&](Preset& now) { godot::takeFreshLevels(fresh, now); });
        emit workspace_.notice("Refreshed " + countOf(std::ssize(fresh), "level"));
    });
}

void FileActions::openMap(const QString& path) {
    const QJsonObject copy = isGodotScene(path) ? copyOfScene(path) : QJsonObject();
    if (isGodotScene(path) && copy.isEmpty())
        return;
    MapDialog dialog(
        &window_, workspace_.mode().hasLevels ? workspace_.preset() : builtInPreset("platformer"),
        path, copy);
    if (dialog.exec() != QDialog::Accepted)
        return;
    needModeWithLevels();
    if (!isSameFile(workspace_.preset().levelSource.path, path) && !mayReplaceLevel())
        return;
    workspace_.edit("Import map", [&](Preset& preset) { dialog.applyTo(preset); });
    emit levelOpened();
}

void FileActions::newLevel() {
    if (!mayReplaceLevel())
        return;
    workspace_.edit("New level", [](Preset& preset) {
        preset.setLevel(bareFloor(preset.setup.tileSize), {LevelSource::Kind::InPreset});
    });
    emit levelOpened();
}

void FileActions::useRoom(const QString& name) {
    if (mayReplaceLevel())
        workspace_.edit("Use a built-in room", [&](Preset& preset) { preset.useRoom(name); });
}

void FileActions::listLevel(bool listed) {
    workspace_.edit(listed ? "List the level" : "Take the level off the list", [&](Preset& preset) {
        std::erase_if(preset.levels, [&](const LevelSource& source) {
            return isSameLevel(source, preset.levelSource);
        });
        if (listed)
            preset.levels.push_back(preset.levelSource);
    });
}

void FileActions::openListedLevel(const LevelSource& source) {
    // A map's link holds what was chosen from it, which the list must keep.
    const auto keepLink = [](Preset& preset) {
        for (LevelSource& listed : preset.levels)
            if (isSameLevel(listed, preset.levelSource))
                listed = preset.levelSource;
    };
    if (mayReplaceLevel())
        attempt(&window_, [&] { workspace_.document().openLevel("Open level", source, keepLink); });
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
    const QString current = workspace_.document().path();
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

FileActions::Consent FileActions::askToReplace(const LinkedFile& file) {
    if (!file.conflicts())
        return Consent::NotNeeded;
    const int answer =
        ask(&window_, file.path() + " was changed by another program.",
            "Replace those changes? To keep both, save yours under another name first.",
            {"Keep Them", "Replace", "Cancel"});
    return std::array{Consent::Keep, Consent::Replace, Consent::Cancel}.at(
        static_cast<std::size_t>(answer));
}

bool FileActions::saveLevel() {
    Document& document = workspace_.document();
    const Consent consent = askToReplace(document.levelFile());
    if (consent == Consent::Keep || consent == Consent::Cancel)
        return consent == Consent::Keep;
    return attempt(&window_, [&] { document.saveLevel(overwriteBy(consent)); });
}

bool FileActions::saveTo(const QString& path) {
    Document& document = workspace_.document();
    document.lookAtFiles();
    const Consent consent = isSameFile(path, document.path()) ? askToReplace(document.presetFile())
                                                              : Consent::NotNeeded;
    if (consent == Consent::Keep || consent == Consent::Cancel)
        return false;
    if (document.hasUnsavedLevelFile() && !saveLevel())
        return false;
    if (!attempt(&window_, [&] { document.save(path, overwriteBy(consent)); }))
        return false;
    remember(path);
    const QString saved = "Saved " + QDir::toNativeSeparators(path);
    if (!document.preset().levelSource.path.isEmpty() && document.levelFile().isMissing())
        emit workspace_.problem(saved + ", but " + document.levelFile().path() + " is missing");
    else if (document.hasUnsavedLevelFile())
        emit workspace_.problem(saved + ", but not its level");
    else
        emit workspace_.notice(saved);
    return !document.isModified();
}

bool FileActions::saveLevelAs() {
    const QString path =
        askFileToSave(&window_, "Save Level", suggestedName("-level.json"), "Levels (*.json)");
    return !path.isEmpty() && attempt(&window_, [&] { workspace_.document().saveLevelAs(path); });
}

void FileActions::saveTape() {
    const Tape tape = player_.run().tape();
    const QString path =
        askFileToSave(&window_, "Save Take", suggestedName(".tape"), "Tapes (*.tape)");
    if (!path.isEmpty())
        attempt(&window_, [&] { writeFile(path, tapeText(tape)); });
}

bool FileActions::mayClose() {
    Document& document = workspace_.document();
    document.lookAtFiles();
    if (!document.isModified())
        return true;
    autoExport_.flush();
    QString detail = "They are lost otherwise.";
    if (!document.path().isEmpty() && document.presetFile().isMissing())
        detail = "Its file has been deleted or moved, so this may be the only copy.";
    if (autoExport_.wouldTakeBack())
        detail += " Discarding them takes them out of your game too.";
    else if (document.preset().lastExport)
        detail += " Your game keeps whatever was exported to it.";
    const int answer = ask(&window_, "Save the changes to " + document.title() + '?', detail,
                           {"Save", "Discard", "Cancel"});
    return answer == 1 || (answer == 0 && save());
}

void FileActions::close() {
    if (mayClose())
        workspace_.closeDocument();
}

bool FileActions::mayQuit() {
    std::vector<Document*> open;
    for (const auto& document : workspace_.documents())
        open.insert(open.begin(), document.get()); // the most recent first
    for (Document* document : open) {
        document->lookAtFiles();
        if (!document->isModified())
            continue;
        workspace_.activate(*document);
        if (!mayClose())
            return false;
    }
    return true;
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
    autoExport_.flush(); // or an older export could land on top of this one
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
    autoExport_.flush();
    attempt(&window_, [&] {
        if (exportAfterAsking(&window_, preset, *preset.lastExport, workspace_.document().path()))
            reportExport();
    });
}

void FileActions::reportExport() {
    autoExport_.noteExport();
    const ExportSettings& settings = *workspace_.preset().lastExport;
    emit workspace_.notice("Exported " + settings.target + " to " +
                           QDir::toNativeSeparators(settings.folder) + ". F5 repeats it.");
}

} // namespace hangtime
