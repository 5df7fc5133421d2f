#pragma once

#include "presets/files/overwriting.h"

#include <QDateTime>
#include <QStringList>
#include <QTimer>

namespace hangtime {

/// What a file held at some time.
struct FileVersion {
    QStringList paths; ///< the file, then any that it is read with, such as a map's tilesets
    QByteArray digest; ///< of their bytes; empty if there was no file

    static FileVersion of(const QString& path, const QByteArray& bytes);
    static FileVersion onDisk(const QStringList& paths);

    QString path() const { return paths.value(0); }
};

/// A file that is open here, and that other programs may change, remove or bring back. It knows
/// which version the user has seen, and replaces no other.
///
/// It polls, since a QFileSystemWatcher loses a file that is saved atomically or whose folder is
/// removed, and on Windows keeps a checkout from removing that folder.
class LinkedFile : public QObject {
    Q_OBJECT

public:
    LinkedFile();

    QString path() const { return seen_.path(); }
    const FileVersion& seen() const { return seen_; }
    void see(FileVersion version);

    // As of the last look.
    bool differs() const { return onDisk_ != seen_.digest; }
    bool isMissing() const { return onDisk_.isEmpty(); }
    /// Looks now, without waiting for the next poll.
    void look();
    /// Has the next poll announce a difference, even one that it has announced before.
    void remind();

    /// True if the disk holds, right now, a version that the user has not seen.
    bool conflicts() const;
    /// Brings back a removed folder too. Throws InputError, also for a conflict not agreed to.
    void write(const QString& path, const QByteArray& bytes, Overwrite overwrite);

signals:
    /// The file is not as it was at the last look.
    void changed();

private:
    using Stamps = QList<std::tuple<QDateTime, QDateTime, qint64>>;

    Stamps stamps() const;
    void poll();

    FileVersion seen_;
    QByteArray onDisk_;
    Stamps polled_;
    Stamps lookedAt_;
    QTimer polls_;
};

} // namespace hangtime
