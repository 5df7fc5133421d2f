#include "widgets/session/file_watch.h"

#include <QFileInfo>

namespace hangtime {

FileWatch::FileWatch() {
    settle_.setSingleShot(true);
    settle_.setInterval(120); // ms: an editor may write in several goes
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_,
            qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &FileWatch::check);
}

void FileWatch::watch(const QStringList& files) {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    files_ = files;
    known_ = stamps();
    for (const QString& file : files_)
        for (const QString& path : {file, QFileInfo(file).path()})
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
}

FileWatch::Stamps FileWatch::stamps() const {
    Stamps result;
    for (const QString& file : files_) {
        const QFileInfo info(file);
        result.append({info.lastModified(), info.size()});
    }
    return result;
}

void FileWatch::check() {
    const Stamps before = known_;
    watch(files_);
    if (known_ != before)
        emit changed();
}

} // namespace hangtime
