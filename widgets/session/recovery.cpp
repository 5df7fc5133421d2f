#include "widgets/session/recovery.h"

#include "core/modes/modes.h"
#include "presets/files/built_in.h"
#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <QUuid>

namespace hangtime {
namespace {

QString lockOf(const QString& file) {
    return file + ".lock";
}

Json withoutLevelJson(Preset preset) {
    preset.useBuiltInLevel();
    return presetJson(preset, QDir::root());
}

/// The level is kept apart and whole: its file may be behind, and its spawn may be blocked.
Json documentJson(const Document& document) {
    const Preset& preset = document.preset();
    const LevelSource& source = preset.levelSource;
    Json json = objectForLargeMembers();
    json["title"] = document.title();
    json["path"] = document.path();
    json["preset"] = withoutLevelJson(preset);
    if (source.kind != LevelSource::Kind::BuiltIn)
        json["level"] = levelJson(preset.setup.stage->level);
    if (!source.path.isEmpty()) {
        json["link"] = levelLinkJson(source, QDir::root());
        json["level_edited"] = document.hasUnsavedLevelFile();
    }
    return json;
}

Preset readUnsaved(const QJsonObject& entry) {
    Preset preset = readPreset(entry["preset"].toObject(), QDir::root());
    if (entry.contains("level")) {
        preset.levelSource = entry.contains("link") ? readLevelLink(entry["link"], QDir::root())
                                                    : LevelSource{LevelSource::Kind::InPreset};
        preset.setup.stage = makeStage(readLevel(entry["level"].toObject()));
    }
    try {
        if (entry["level_edited"] == false) // then its file may be newer than this copy
            preset.setup.stage = makeStage(loadLevel(preset.levelSource));
    } catch (const InputError&) {
        preset.levelSource = {LevelSource::Kind::InPreset}; // the copy is all that is left
    }
    return preset;
}

/// Opens what the edits were made to, so that they can be undone and saved to the same place.
void openOriginal(Workspace& workspace, const QJsonObject& entry, const Preset& unsaved) {
    try {
        if (const QString path = toText(entry["path"]); !path.isEmpty())
            workspace.openFile(path);
        else
            workspace.openBuiltIn(toText(entry["title"]));
        if (!workspace.document().isModified() && &workspace.mode() == &unsaved.mode())
            return;
    } catch (const InputError& error) {
        emit workspace.problem("Recovered without its file: " + toQt(error.what()));
    }
    Preset blank = builtInPreset(toQt(unsaved.mode().key));
    blank.name = unsaved.name + " (recovered)";
    workspace.add(std::make_unique<Document>(blank));
}

} // namespace

Recovery::Recovery(Workspace& workspace, const QString& folder)
    : workspace_(workspace), folder_(folder),
      file_(folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      lock_(lockOf(file_)) {
    folder_.mkpath(".");
    lock_.tryLock(0);
    soon_.setSingleShot(true);
    soon_.setInterval(500); // ms
    connect(&soon_, &QTimer::timeout, this, &Recovery::write);
    for (const auto signal : {&Workspace::changed, &Workspace::gestureEnded})
        connect(&workspace, signal, this, [this] {
            if (!soon_.isActive() && !workspace_.document().inGesture())
                soon_.start();
        });
}

Recovery::~Recovery() {
    discard(file_);
}

bool Recovery::write() {
    Json documents = Json::array();
    for (const auto& document : workspace_.documents())
        if (document->isModified())
            documents.push_back(documentJson(*document));
    return writeCopy(file_, std::move(documents));
}

void Recovery::leavePins() {
    if (writeCopy(file_ + ".pins", Json::array()))
        std::for_each(takenPins_.begin(), takenPins_.end(), discard);
}

void Recovery::takeLeftPins() {
    for (const QFileInfo& file : folder_.entryInfoList({"*.pins"}, QDir::Files, QDir::Time)) {
        // The file stays until this window leaves its own, in case it crashes first.
        takenPins_.append(file.filePath());
        reopen(file.filePath());
    }
}

bool Recovery::writeCopy(const QString& file, Json documents) {
    Json pins = Json::array();
    for (const Mode* mode : allModes())
        for (const Pin& pin : workspace_.pinsOf(*mode))
            if (!pin.rival)
                pins.push_back(withoutLevelJson(pin.preset));
    if (documents.empty() && pins.empty())
        return QFile::remove(file) || !QFile::exists(file);
    try {
        writeFile(file, jsonText({{"format", fileFormat},
                                  {"documents", std::move(documents)},
                                  {"pins", pins}}));
        return true;
    } catch (const InputError& error) {
        emit workspace_.problem("No crash copy is being kept: " + toQt(error.what()));
        return false;
    }
}

QStringList Recovery::abandonedFiles() const {
    QStringList files;
    for (const QFileInfo& file :
         folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0); // stale only if its process is gone, however old
        if (lock.tryLock(0))
            files.append(file.filePath());
    }
    return files;
}

void Recovery::restore(const QString& file) {
    reopen(file);
    if (write()) // until then, the old copy is the only one
        discard(file);
}

void Recovery::reopen(const QString& file) {
    const QByteArray bytes = readFile(file, 8 * largestPresetFile);
    within(file, [&] {
        const QJsonObject copy = parseJson(bytes);
        requireKnownFormat(copy);
        for (const auto& entry : toList(copy["documents"])) {
            const Preset unsaved = readUnsaved(entry.toObject());
            openOriginal(workspace_, entry.toObject(), unsaved);
            workspace_.edit("Recover", [&](Preset& preset) { preset = unsaved; });
        }
        for (const auto& entry : toList(copy["pins"])) {
            const Preset pinned = readPreset(entry.toObject(), QDir::root());
            const std::vector<Pin>& pins = workspace_.pinsOf(pinned.mode());
            if (std::any_of(pins.begin(), pins.end(), [&](const Pin& pin) {
                    return pin.preset.setup.values == pinned.setup.values &&
                           pin.preset.name == pinned.name;
                }))
                continue; // two windows, or a crash, can leave the same pin twice
            if (pins.size() < Workspace::mostPins)
                workspace_.pin(pinned);
            else
                workspace_.add(std::make_unique<Document>(pinned));
        }
    });
}

void Recovery::discard(const QString& file) {
    QFile::remove(file);
}

} // namespace hangtime
