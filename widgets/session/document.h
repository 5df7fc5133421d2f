#pragma once

#include "presets/files/preset.h"
#include "widgets/session/linked_file.h"

#include <QUndoStack>

#include <functional>

namespace hangtime {

/// One open preset with its level: the values, their undo history and their files.
/// Whatever throws InputError leaves the document as it was.
///
/// Which version of a file the values began from is part of the history. So after undoing a
/// reload, the newer file counts as unseen again, and is not replaced unasked.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Preset&)>;

    /// A preset that has no file yet.
    explicit Document(Preset preset);
    /// It opens even if its level does not.
    explicit Document(const QString& path);
    ~Document() override;

    const Preset& preset() const { return preset_; }
    /// As it was last opened or saved.
    const Preset& baseline() const { return baseline_; }
    QString path() const { return presetFile_.path(); }
    /// The file's name, or else the name that the preset was opened under.
    QString title() const;
    /// True if closing would lose something: edits, or values that their file no longer holds.
    bool isModified() const;
    QUndoStack& history() { return history_; }

    /// One undo step. `alongside` runs first whenever the step is done or undone.
    void edit(const QString& label, const Change& change, std::function<void()> alongside = {});
    /// The edits between these two calls, such as those of a drag, are one step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return gesture_ != 0; }

    /// What the game's files hold for these linked numbers. No undo takes that back, as none
    /// changes those files.
    void noteSeenInGame(const std::map<QString, double>& values);

    const LinkedFile& presetFile() const { return presetFile_; }
    const LinkedFile& levelFile() const { return levelFile_; }
    /// Notices at once what other programs have done to them.
    void lookAtFiles();

    /// Writes the preset alone. Like `saveLevel`, it refuses to replace an unseen version of its
    /// own file unless told to.
    void save(const QString& path, Overwrite overwrite = Overwrite::OwnFiles);
    void saveLevel(Overwrite overwrite = Overwrite::OwnFiles);
    /// Writes the level, and links the preset to that file.
    void saveLevelAs(const QString& path);
    /// True if the level is linked to a level file that does not hold it.
    bool hasUnsavedLevelFile() const;
    /// True while a bare floor stands in for a linked level.
    bool lacksItsLevel() const;
    /// Says why, through `problem`.
    void reportMissingLevel();

    /// Reads and links a level, after `prepare`, as one undo step.
    void openLevel(const QString& label, const LevelSource& source, const Change& prepare = {});
    /// Takes what is on disk, as one undo step.
    void reloadPreset();
    void reloadLevel();
    /// Takes a crash copy's values, with the digests of the versions that they began from. With no
    /// `levelDigest`, a linked level is read afresh.
    void recover(Preset unsaved, const QByteArray& presetDigest,
                 const std::optional<QByteArray>& levelDigest);

signals:
    void changed();
    void saved();
    /// `isModified` may be different.
    void modifiedChanged();
    void notice(const QString& message);
    void problem(const QString& message);
    /// A file changed on disk while it has unsaved edits here. `reload` takes the disk's version.
    void conflicted(const QString& file, const std::function<void()>& reload);

private:
    class Edit;

    /// The version of a level file or map that the level began from.
    struct LevelOrigin {
        FileVersion version;
        StagePtr stage;  ///< what it held, or the stand-in; null if that is not known
        QString problem; ///< why it did not open
    };

    /// What a step has read from disk.
    struct Origins {
        std::optional<FileVersion> preset;
        std::optional<LevelOrigin> level;
    };

    static LevelOrigin readLevelInto(Preset& preset, const LevelSource& source);
    static LevelOrigin readLevelOrStandIn(Preset& preset);

    void connectFiles();
    void push(const QString& label, Preset after, Origins origins,
              std::function<void()> alongside = {});
    void exchange(Origins& origins);
    void adopt(const Preset& preset);
    bool isLevelEdited() const;
    void presetFileChanged();
    void levelFileChanged();
    void reloadOrAsk(const LinkedFile& file, bool edited, void (Document::*reload)());

    Preset preset_;
    Preset baseline_;
    LinkedFile presetFile_;
    LinkedFile levelFile_; ///< the last that was linked, if none is
    StagePtr levelAsSeen_;
    QString levelProblem_;
    std::map<QStringList, double> seenInGame_; ///< by folder, file and name
    QUndoStack history_;
    int gesture_ = 0;
    int gestureCount_ = 0;
};

} // namespace hangtime
