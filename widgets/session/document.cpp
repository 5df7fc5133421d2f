#include "widgets/session/document.h"

#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/import/map.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime {
namespace {

/// True if `differs()` says so, or if the file exists but can no longer be read as it could.
template <class Differs>
bool changedOnDisk(const QString& file, Differs differs) {
    try {
        return QFileInfo::exists(file) && differs();
    } catch (const InputError&) {
        return true;
    }
}

} // namespace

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
    connectWatches();
}

Document::Document(const QString& path)
    : path_(QFileInfo(path).absoluteFilePath()), fileBytes_(readFile(path_, largestPresetFile)) {
    baseline_ = preset_ = parsePreset(fileBytes_, path_);
    presetWatch_.watch({path_});
    connectWatches();
}

void Document::connectWatches() {
    history_.setUndoLimit(1000);
    watchLevel();
    connect(&presetWatch_, &FileWatch::changed, this, &Document::presetFileChanged);
    connect(&levelWatch_, &FileWatch::changed, this, &Document::levelFileChanged);
}

QString Document::title() const {
    return path_.isEmpty() ? baseline_.name : QFileInfo(path_).fileName();
}

void Document::edit(const QString& label, const Change& change, std::function<void()> alongside) {
    Preset after = preset_;
    change(after);
    if (after != preset_)
        history_.push(new Edit(*this, label, std::move(after), std::move(alongside)));
}

void Document::beginGesture() {
    gesture_ = ++gestureCount_;
}

void Document::endGesture() {
    gesture_ = 0;
}

void Document::adopt(const Preset& preset) {
    const bool relinked = preset.levelSource != preset_.levelSource;
    preset_ = preset;
    if (relinked)
        watchLevel();
    emit changed();
}

void Document::watchLevel() {
    const LevelSource& source = preset_.levelSource;
    levelOnDisk_ = preset_.setup.stage;
    QStringList files = source.path.isEmpty() ? QStringList() : QStringList{source.path};
    try {
        if (source.kind == LevelSource::Kind::File) {
            // An undo can bring back a link whose level has edits that the file lacks.
            if (Level level = loadLevel(source); level != levelOnDisk_->level)
                levelOnDisk_ = makeStage(std::move(level));
        } else if (source.kind == LevelSource::Kind::Map) {
            files = readMap(source.path, source.choice.level).content.files;
        }
    } catch (const InputError&) {
        levelOnDisk_ = makeStage({}); // gone or broken, so saving writes it again
    }
    levelWatch_.watch(files);
}

bool Document::hasUnsavedLevelFile() const {
    return preset_.levelSource.kind == LevelSource::Kind::File &&
           preset_.setup.stage != levelOnDisk_ && preset_.setup.stage->level != levelOnDisk_->level;
}

QString Document::conflictingFile(const QString& path) const {
    if (QFileInfo(path).absoluteFilePath() == path_ &&
        changedOnDisk(path_, [&] { return readFile(path_, largestPresetFile) != fileBytes_; }))
        return path_;
    const LevelSource& source = preset_.levelSource;
    if (hasUnsavedLevelFile() && changedOnDisk(source.path, [&] {
            return levelText(loadLevel(source)) != levelText(levelOnDisk_->level);
        }))
        return source.path;
    return {};
}

void Document::save(const QString& path) {
    if (preset_.levelSource.kind != LevelSource::Kind::BuiltIn)
        within(path + ": it would not open again", [&] { requireFreeSpawn(preset_.setup); });
    if (hasUnsavedLevelFile()) {
        saveLevel(preset_.setup.stage->level, preset_.levelSource.path);
        levelOnDisk_ = preset_.setup.stage;
        levelWatch_.watch({preset_.levelSource.path});
    }
    fileBytes_ = savePreset(preset_, path);
    path_ = QFileInfo(path).absoluteFilePath();
    baseline_ = preset_;
    presetWatch_.watch({path_});
    history_.setClean();
    emit saved();
}

void Document::saveLevelAs(const QString& path) {
    const bool isMap = preset_.levelSource.kind == LevelSource::Kind::Map;
    if (isSameFile(path, path_) || (isMap && isSameFile(path, preset_.levelSource.path)))
        refuse(path + ": this is the preset's own file or map; choose another name");
    saveLevel(preset_.setup.stage->level, path);
    edit("Link level file", [&](Preset& preset) {
        preset.levelSource = {LevelSource::Kind::File, QFileInfo(path).absoluteFilePath()};
    });
    watchLevel();
}

void Document::reloadPreset() {
    const QByteArray bytes = readFile(path_, largestPresetFile);
    const Preset read = parsePreset(bytes, path_);
    if (&read.mode() != &preset_.mode())
        refuse(path_ + ": mode: it has changed; close the preset and open it again");
    baseline_ = read;
    fileBytes_ = bytes;
    edit("Reload " + title(), [&](Preset& preset) { preset = baseline_; });
    watchLevel();
    history_.setClean();
    emit saved();
}

void Document::reloadLevel() {
    const LevelSource source = preset_.levelSource;
    const bool wasClean = !isModified();
    Level level = loadLevel(source);
    if (level != preset_.setup.stage->level)
        edit("Reload level", [&](Preset& preset) {
            within(source.path, [&] { preset.setLevel(std::move(level), source); });
        });
    watchLevel();
    if (wasClean)
        history_.setClean();
}

void Document::presetFileChanged() {
    if (conflictingFile(path_) == path_)
        reloadOrAsk(path_, isModified(), &Document::reloadPreset);
}

void Document::levelFileChanged() {
    reloadOrAsk(preset_.levelSource.path, hasUnsavedLevelFile(), &Document::reloadLevel);
}

void Document::reloadOrAsk(const QString& file, bool unsaved, void (Document::*reload)()) {
    const auto tryReload = [this, file, reload] {
        try {
            (this->*reload)();
            emit notice("Reloaded " + QFileInfo(file).fileName());
        } catch (const InputError& error) {
            emit problem("Not reloaded: " + toQt(error.what()));
        }
    };
    if (unsaved)
        emit conflicted(file, tryReload);
    else
        tryReload();
}

} // namespace hangtime
