#include "widgets/session/document.h"

#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, const QString& label, Preset after, std::function<void()> alongside)
        : QUndoCommand(label), document_(document), before_(document.preset_),
          after_(std::move(after)), alongside_(std::move(alongside)),
          gesture_(alongside_ ? 0 : document.gesture_) {}

    void undo() override { show(before_); }
    void redo() override { show(after_); }
    int id() const override { return gesture_ != 0 ? gesture_ : -1; }
    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Edit*>(next)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    void show(const Preset& preset) {
        if (alongside_)
            alongside_();
        document_.adopt(preset);
    }

    Document& document_;
    Preset before_;
    Preset after_;
    std::function<void()> alongside_;
    int gesture_;
};

Document::Document(Preset preset) : preset_(std::move(preset)), baseline_(preset_) {
    connectFiles();
    if (!preset_.levelSource.path.isEmpty()) {
        levelFile_.see(FileVersion::onDisk(preset_.levelFiles));
        levelAsSeen_ = preset_.setup.stage;
    }
}

Document::Document(const QString& path) {
    const QString file = QFileInfo(path).absoluteFilePath();
    const QByteArray bytes = readFile(file, largestPresetFile);
    preset_ = parsePreset(bytes, file, Links::Leave);
    presetFile_.see(FileVersion::of(file, bytes));
    Origins origins = {.level = readLevelOrStandIn(preset_)};
    exchange(origins);
    baseline_ = preset_;
    connectFiles();
}

Document::~Document() {
    history_.disconnect(this); // an undo stack announces its own end
}

void Document::connectFiles() {
    history_.setUndoLimit(1000);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    connect(&presetFile_, &LinkedFile::changed, this, &Document::presetFileChanged);
    connect(&levelFile_, &LinkedFile::changed, this, &Document::levelFileChanged);
}

QString Document::title() const {
    return path().isEmpty() ? baseline_.name : QFileInfo(path()).fileName();
}

bool Document::isModified() const {
    return !history_.isClean() || presetFile_.differs() || hasUnsavedLevelFile();
}

// Editing

void Document::edit(const QString& label, const Change& change, std::function<void()> alongside) {
    Preset after = preset_;
    change(after);
    if (after == preset_)
        return;
    Origins origins;
    const LevelSource& link = after.levelSource;
    if (!link.path.isEmpty() && link != preset_.levelSource) // so it was just read
        origins.level = {FileVersion::onDisk(after.levelFiles), after.setup.stage};
    push(label, std::move(after), std::move(origins), std::move(alongside));
}

void Document::push(const QString& label, Preset after, Origins origins,
                    std::function<void()> alongside) {
    if (after == preset_) {
        exchange(origins);
        return;
    }
    if (origins.preset || origins.level)
        alongside = [this, origins, alongside]() mutable {
            exchange(origins);
            if (alongside)
                alongside();
        };
    history_.push(new Edit(*this, label, std::move(after), std::move(alongside)));
}

/// Trades `origins` for the document's own, so that doing it again undoes it.
void Document::exchange(Origins& origins) {
    if (origins.preset && origins.preset->path() == path()) // unless saved elsewhere since
        presetFile_.see(std::exchange(*origins.preset, presetFile_.seen()));
    if (origins.level) {
        levelFile_.see(std::exchange(origins.level->version, levelFile_.seen()));
        std::swap(origins.level->stage, levelAsSeen_);
        std::swap(origins.level->problem, levelProblem_);
    }
}

void Document::beginGesture() {
    gesture_ = ++gestureCount_;
}

void Document::endGesture() {
    gesture_ = 0;
}

void Document::adopt(const Preset& preset) {
    if (preset.levelSource.path != preset_.levelSource.path)
        levelFile_.remind(); // it may have changed while it was not linked
    preset_ = preset;
    if (preset_.game)
        for (auto& [number, link] : preset_.game->links)
            if (const auto seen = seenInGame_.find({preset_.game->folder, link.file, link.name});
                seen != seenInGame_.end())
                link.seen = seen->second;
    emit changed();
}

void Document::noteSeenInGame(const std::map<QString, double>& values) {
    for (const auto& [number, value] : values) {
        if (!preset_.game || !preset_.game->links.contains(number))
            continue;
        NumberLink& link = preset_.game->links[number];
        link.seen = seenInGame_[{preset_.game->folder, link.file, link.name}] = value;
    }
}

// Saving

bool Document::isLevelEdited() const {
    const StagePtr& stage = preset_.setup.stage;
    return preset_.levelSource.kind == LevelSource::Kind::File && stage != levelAsSeen_ &&
           (!levelAsSeen_ || stage->level != levelAsSeen_->level);
}

bool Document::hasUnsavedLevelFile() const {
    const bool fileLacksIt = preset_.levelSource.kind == LevelSource::Kind::File &&
                             levelFile_.differs() && levelProblem_.isEmpty();
    return fileLacksIt || isLevelEdited();
}

void Document::save(const QString& path, Overwrite overwrite) {
    if (preset_.levelSource.kind != LevelSource::Kind::BuiltIn)
        within(path + ": it would not open again", [&] { requireFreeSpawn(preset_.setup); });
    presetFile_.write(QFileInfo(path).absoluteFilePath(), presetText(preset_, path), overwrite);
    baseline_ = preset_;
    history_.setClean();
    emit saved();
}

void Document::saveLevel(Overwrite overwrite) {
    levelFile_.write(preset_.levelSource.path, levelText(preset_.setup.stage->level), overwrite);
    levelAsSeen_ = preset_.setup.stage;
    levelProblem_.clear();
    emit modifiedChanged();
}

void Document::saveLevelAs(const QString& path) {
    const bool isMap = preset_.levelSource.kind == LevelSource::Kind::Map;
    const auto isTarget = [&](const QString& file) { return isSameFile(path, file); };
    if (isTarget(this->path()) || (isMap && std::ranges::any_of(preset_.levelFiles, isTarget)))
        refuse(path + ": this is the preset's own file or map; choose another name");
    const QString file = QFileInfo(path).absoluteFilePath();
    const QByteArray bytes = levelText(preset_.setup.stage->level);
    writeFile(file, bytes);
    Preset after = preset_;
    after.levelSource = {LevelSource::Kind::File, file};
    after.levelFiles = QStringList{file};
    push("Link level file", after,
         {.level = LevelOrigin{FileVersion::of(file, bytes), after.setup.stage}});
    lookAtFiles();
}

// Reading

/// The version is taken first: if the file changes meanwhile, it is then read again.
Document::LevelOrigin Document::readLevelInto(Preset& preset, const LevelSource& source) {
    const bool isKnown = preset.levelSource.path == source.path;
    FileVersion version =
        FileVersion::onDisk(isKnown ? preset.levelFiles : QStringList{source.path});
    const StagePtr old = preset.setup.stage;
    preset.openLevel(source);
    if (preset.setup.stage->level == old->level)
        preset.setup.stage = old; // no change, and so no undo step
    if (version.paths != preset.levelFiles)
        version = FileVersion::onDisk(preset.levelFiles);
    return {version, preset.setup.stage};
}

/// For a preset that was read without its links.
Document::LevelOrigin Document::readLevelOrStandIn(Preset& preset) {
    const LevelSource source = preset.levelSource;
    if (source.path.isEmpty())
        return {};
    try {
        return readLevelInto(preset, source);
    } catch (const InputError& error) {
        return {FileVersion{{source.path}}, preset.setup.stage, toQt(error.what())};
    }
}

bool Document::lacksItsLevel() const {
    return !preset_.levelSource.path.isEmpty() && !levelProblem_.isEmpty();
}

void Document::reportMissingLevel() {
    if (lacksItsLevel())
        emit problem("Opened without its level: " + levelProblem_);
}

void Document::openLevel(const QString& label, const LevelSource& source, const Change& prepare) {
    Preset after = preset_;
    if (prepare)
        prepare(after);
    const LevelOrigin origin = readLevelInto(after, source);
    push(label, after, {.level = origin});
    lookAtFiles();
}

void Document::reloadPreset() {
    const QByteArray bytes = readFile(path(), largestPresetFile);
    Preset read = parsePreset(bytes, path(), Links::Leave);
    if (&read.mode() != &preset_.mode())
        refuse(path() + ": mode: it has changed; close the preset and open it again");
    Origins origins = {FileVersion::of(path(), bytes)};
    if (!read.levelSource.path.isEmpty() && read.levelSource == preset_.levelSource &&
        !lacksItsLevel()) {
        read.setup.stage = preset_.setup.stage; // it has its own file, and maybe its own edits
        read.levelFiles = preset_.levelFiles;
    } else {
        origins.level = readLevelOrStandIn(read);
    }
    read.rescaledBy = baseline_.rescaledBy;
    baseline_ = read;
    push("Reload " + title(), read, origins);
    history_.setClean();
    emit saved();
}

void Document::reloadLevel() {
    const bool wasClean = history_.isClean();
    openLevel("Reload level", LevelSource(preset_.levelSource));
    if (wasClean)
        history_.setClean();
}

void Document::recover(Preset unsaved, const QByteArray& presetDigest,
                       const std::optional<QByteArray>& levelDigest) {
    Origins origins;
    if (!path().isEmpty())
        origins.preset = {{path()}, presetDigest};
    if (levelDigest)
        origins.level = {FileVersion{{unsaved.levelSource.path}, *levelDigest}};
    else
        origins.level = readLevelOrStandIn(unsaved);
    push("Recover", std::move(unsaved), origins);
    emit modifiedChanged();
}

// Following other programs

void Document::lookAtFiles() {
    presetFile_.look();
    levelFile_.look();
    emit modifiedChanged();
}

void Document::presetFileChanged() {
    reloadOrAsk(presetFile_, !history_.isClean() || isLevelEdited(), &Document::reloadPreset);
}

void Document::levelFileChanged() {
    if (!preset_.levelSource.path.isEmpty())
        reloadOrAsk(levelFile_, isLevelEdited(), &Document::reloadLevel);
}

void Document::reloadOrAsk(const LinkedFile& file, bool edited, void (Document::*reload)()) {
    const QString name = QFileInfo(file.path()).fileName();
    const auto tryReload = [this, name, reload] {
        try {
            (this->*reload)();
            emit notice("Reloaded " + name);
            reportMissingLevel();
        } catch (const InputError& error) {
            emit problem("Not reloaded: " + toQt(error.what()));
        }
    };
    if (file.isMissing()) {
        emit problem(name + " has been deleted or moved, but is still open here.");
    } else if (file.differs() && edited) {
        emit conflicted(file.path(), tryReload);
    } else if (file.differs()) {
        tryReload();
    }
    emit modifiedChanged();
}

} // namespace hangtime
