#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace hangtime {

/// Says when any of some files has been saved. It watches their folders too, because an atomic
/// save replaces the file and so ends a watch on it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();
    void watch(const QStringList& files);

signals:
    void changed();

private:
    using Stamps = QList<std::pair<QDateTime, qint64>>;

    Stamps stamps() const;
    void check();

    QStringList files_;
    Stamps known_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

} // namespace hangtime
