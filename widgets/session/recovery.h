#pragma once

#include "widgets/session/workspace.h"
#include "widgets/session/write_queue.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace hangtime {

/// Keeps a copy of unsaved presets, their levels and the pins, for the start after a crash.
/// Each window has its own locked file, and removes it when it closes in good order.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// What is kept of a document.
    struct Unsaved {
        QString title;
        Preset preset;
        FileVersion file;
        QByteArray levelDigest;
        bool isLevelUnsaved = false;
        bool lacksItsLevel = false;
    };

    Recovery(Workspace& workspace, const QString& folder);
    ~Recovery() override;

    /// Files left by windows that are no longer running.
    QStringList abandonedFiles() const;
    /// Reopens what the file holds, and removes it once this window has its own copy. Throws
    /// InputError, and then keeps it.
    void restore(const QString& file);
    /// The preset files whose edits it holds and that were exporting them. It never throws.
    static QStringList exportingPresetsIn(const QString& file);
    static void discard(const QString& file);

    /// On a clean exit, leaves the pins for the next start.
    void leavePins();
    /// Takes over the pins that closed windows left. Throws InputError.
    void takeLeftPins();

private:
    std::vector<Unsaved> unsavedDocuments() const;
    void reopen(const QString& file);
    /// In the background, so that a drag does not wait for it. `replaced` go once it is written.
    void writeCopy(const QString& file, std::vector<Unsaved> documents,
                   const QStringList& replaced = {});

    Workspace& workspace_;
    QDir folder_;
    QString file_;
    QStringList takenPins_;
    QLockFile lock_;
    QTimer soon_;
    WriteQueue writes_;
};

} // namespace hangtime
