#pragma once

#include "presets/files/preset.h"
#include "widgets/session/file_watch.h"

#include <QUndoStack>

#include <functional>

namespace hangtime {

/// One open preset with its level: the values, their undo history and their files.
/// Whatever throws InputError leaves the document as it was.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Preset&)>;

    /// A preset that has no file yet.
    explicit Document(Preset preset);
    explicit Document(const QString& path);

    const Preset& preset() const { return preset_; }
    /// As it was last opened or saved.
    const Preset& baseline() const { return baseline_; }
    const QString& path() const { return path_; }
    /// The file's name, or else the name that the preset was opened under.
    QString title() const;
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// One undo step. `alongside` runs first whenever the step is done or undone.
    void edit(const QString& label, const Change& change, std::function<void()> alongside = {});
    /// The edits between these two calls, such as those of a drag, are one step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return gesture_ != 0; }

    /// Writes the preset, and its level file if that was edited.
    void save(const QString& path);
    /// Writes the level, and links the preset to that file.
    void saveLevelAs(const QString& path);
    /// A file that `save(path)` would replace although another program has changed it, or "".
    QString conflictingFile(const QString& path) const;
    bool hasUnsavedLevelFile() const;
    /// Takes what is on disk, as one undo step.
    void reloadPreset();
    void reloadLevel();

signals:
    void changed();
    void saved();
    void notice(const QString& message);
    void problem(const QString& message);
    /// A file changed on disk while it has unsaved edits here. `reload` takes the disk's version.
    void conflicted(const QString& file, const std::function<void()>& reload);

private:
    class Edit;

    void connectWatches();
    void adopt(const Preset& preset);
    void watchLevel();
    void presetFileChanged();
    void levelFileChanged();
    void reloadOrAsk(const QString& file, bool unsaved, void (Document::*reload)());

    Preset preset_;
    Preset baseline_;
    QString path_;
    QByteArray fileBytes_; ///< what we last read from the preset's file or wrote to it
    StagePtr levelOnDisk_; ///< the same for a linked level
    QUndoStack history_;
    FileWatch presetWatch_;
    FileWatch levelWatch_;
    int gesture_ = 0;
    int gestureCount_ = 0;
};

} // namespace hangtime
