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

constexpr qint64 largestCopy = 8 * largestPresetFile;

QString lockOf(const QString& file) {
    return file + ".lock";
}

Json withoutLevelJson(Preset preset) {
    if (preset.levelSource.kind != LevelSource::Kind::BuiltIn)
        preset.useBuiltInLevel();
    return presetJson(preset, QDir::root());
}

/// The level is kept apart and whole: its file may be behind, and its spawn may be blocked.
Json unsavedJson(const Recovery::Unsaved& unsaved) {
    const Preset& preset = unsaved.preset;
    const LevelSource& source = preset.levelSource;
    Json json = objectForLargeMembers();
    json["title"] = unsaved.title;
    json["path"] = unsaved.file.path();
    json["digest"] = unsaved.file.digest.toStdString();
    json["preset"] = withoutLevelJson(preset);
    json["rescaled_by"] = preset.rescaledBy;
    if (source.kind != LevelSource::Kind::BuiltIn)
        json["level"] = levelJson(preset.setup.stage->level);
    if (!source.path.isEmpty()) {
        json["link"] = levelLinkJson(source, QDir::root());
        json["level_edited"] = unsaved.isLevelUnsaved;
        json["level_digest"] = unsaved.levelDigest.toStdString();
        json["level_stands_in"] = unsaved.lacksItsLevel;
    }
    return json;
}

QByteArray copyText(const std::vector<Recovery::Unsaved>& documents,
                    const std::vector<Preset>& pins) {
    Json copy = {{"format", fileFormat}, {"documents", Json::array()}, {"pins", Json::array()}};
    for (const Recovery::Unsaved& document : documents)
        copy["documents"].push_back(unsavedJson(document));
    for (const Preset& pin : pins)
        copy["pins"].push_back(withoutLevelJson(pin));
    return jsonText(copy);
}

/// A copy from before there were digests has none, so that any file counts as unseen.
void recoverInto(Document& document, Preset unsaved, const QJsonObject& entry) {
    const auto digest = [&](const char* key) { return entry[key].toString().toUtf8(); };
    // An unedited level's file may be newer than the copy, and so is read again.
    const bool keepsLevel = entry["level_edited"].toBool();
    document.recover(std::move(unsaved), digest("digest"),
                     keepsLevel ? std::optional(digest("level_digest")) : std::nullopt);
}

Preset readUnsaved(const QJsonObject& entry) {
    Preset preset = readPreset(entry["preset"].toObject(), QDir::root());
    preset.rescaledBy = entry["rescaled_by"].toDouble(1);
    if (entry.contains("link"))
        preset.linkUnread(readLevelLink(entry["link"], QDir::root()));
    else if (entry.contains("level"))
        preset.levelSource = {LevelSource::Kind::InPreset};
    if (entry.contains("level"))
        preset.setup.stage = makeStage(readLevel(entry["level"].toObject()));
    const bool isOnlyCopy = entry["level_edited"] == false && entry["level_stands_in"] != true &&
                            !QFileInfo::exists(preset.levelSource.path);
    if (isOnlyCopy)
        preset.levelSource = {LevelSource::Kind::InPreset};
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
    connect(&soon_, &QTimer::timeout, this, [this] {
        if (writes_.isBusy())
            soon_.start();
        else
            writeCopy(file_, unsavedDocuments());
    });
    for (const auto signal : {&Workspace::changed, &Workspace::documentsChanged})
        connect(&workspace, signal, this, [this] {
            if (!soon_.isActive())
                soon_.start();
        });
}

Recovery::~Recovery() {
    writes_.finish();
    discard(file_);
}

std::vector<Recovery::Unsaved> Recovery::unsavedDocuments() const {
    std::vector<Unsaved> unsaved;
    for (const auto& open : workspace_.documents())
        if (open->isModified())
            unsaved.push_back({open->title(), open->preset(), open->presetFile().seen(),
                               open->levelFile().seen().digest, open->hasUnsavedLevelFile(),
                               open->lacksItsLevel()});
    return unsaved;
}

void Recovery::leavePins() {
    writeCopy(file_ + ".pins", {}, takenPins_);
    writes_.finish();
}

void Recovery::takeLeftPins() {
    for (const QFileInfo& file : folder_.entryInfoList({"*.pins"}, QDir::Files, QDir::Time)) {
        // The file stays until this window leaves its own, in case it crashes first.
        takenPins_.append(file.filePath());
        reopen(file.filePath());
    }
}

void Recovery::writeCopy(const QString& file, std::vector<Unsaved> documents,
                         const QStringList& replaced) {
    std::vector<Preset> pins;
    for (const Mode* mode : allModes())
        for (const Pin& pin : workspace_.pinsOf(*mode))
            if (!pin.rival)
                pins.push_back(pin.preset);
    const auto write = [file, documents = std::move(documents), pins, replaced] {
        if (documents.empty() && pins.empty())
            discard(file);
        else
            writeFile(file, copyText(documents, pins));
        std::for_each(replaced.begin(), replaced.end(), discard);
    };
    writes_.add(write, [this](const QString& problem) {
        if (!problem.isEmpty())
            emit workspace_.problem("No crash copy is being kept: " + problem);
    });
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
    writeCopy(file_, unsavedDocuments(), {file});
    writes_.finish();
}

void Recovery::reopen(const QString& file) {
    const QByteArray bytes = readFile(file, largestCopy);
    within(file, [&] {
        const QJsonObject copy = parseJson(bytes);
        requireKnownFormat(copy);
        for (const auto& entry : toList(copy["documents"])) {
            const Preset unsaved = readUnsaved(entry.toObject());
            openOriginal(workspace_, entry.toObject(), unsaved);
            recoverInto(workspace_.document(), unsaved, entry.toObject());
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

QStringList Recovery::exportingPresetsIn(const QString& file) {
    QStringList paths;
    try {
        for (const auto& value : toList(parseJson(readFile(file, largestCopy))["documents"])) {
            const QJsonObject entry = value.toObject();
            const QString path = entry["path"].toString();
            if (entry["preset"]["export"]["on_every_change"].toBool() && !path.isEmpty())
                paths.append(path);
        }
    } catch (const InputError&) {
        return {}; // a damaged copy can still be discarded
    }
    return paths;
}

void Recovery::discard(const QString& file) {
    QFile::remove(file);
}

} // namespace hangtime
