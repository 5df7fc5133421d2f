#pragma once

#include "widgets/session/workspace.h"
#include "widgets/session/write_queue.h"

#include <QTimer>

namespace hangtime {

/// Keeps a game's files in step with each open preset that exports on every change. Opening a
/// preset writes nothing, and only the preset's own earlier exports are replaced.
class AutoExport : public QObject {
    Q_OBJECT

public:
    explicit AutoExport(Workspace& workspace);

    // Of the current preset.
    bool isOn() const;
    bool isPaused() const;
    void setPaused(bool paused);
    /// Why the last export failed, or "".
    QString problem() const;
    /// The user has exported it by hand.
    void noteExport();
    /// True if closing it unsaved will take values back out of the game.
    bool wouldTakeBack() const;

    /// Returns once every edit so far is in the game's files.
    void flush();
    /// For a document about to close. If its edits are discarded, they leave the game too.
    void finish(const Document& document);

    /// For a preset whose unsaved edits a crash left in the game, and which the user has discarded.
    void putBack(const QString& presetFile);

signals:
    void stateChanged();

private:
    struct Feed {
        bool paused = false;
        bool due = false;
        QString problem;
        std::optional<Preset> exportedByHand;
        /// The last export to each place since the preset was saved.
        std::map<QString, Preset> unsaved;
    };

    void follow(const Document& document);
    void writeWhatIsDue();
    void write(const Document& document, const Preset& preset);
    Feed& currentFeed() const { return feeds_[&workspace_.document()]; }

    Workspace& workspace_;
    mutable std::map<const Document*, Feed> feeds_;
    QTimer throttle_;
    WriteQueue writes_;
};

} // namespace hangtime
