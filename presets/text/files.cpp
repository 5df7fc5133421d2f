#include "presets/text/files.h"

#include "presets/text/strings.h"

#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <deque>

namespace hangtime {
namespace {

void putBack(std::span<const FileReplacement> done) {
    for (const FileReplacement& replacement : done) {
        if (replacement.oldBytes)
            writeFile(replacement.path, *replacement.oldBytes);
        else
            QFile::remove(replacement.path);
    }
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        refuse(path + ": this is a folder, not a file");
    if (!file.open(QIODevice::ReadOnly))
        refuse(path + ": cannot read it: " + file.errorString());
    QByteArray bytes;
    if (file.size() <= limit) // a pipe has no size, so read one byte more than may be there
        bytes = file.read(file.size() > 0 ? file.size() : limit + 1);
    if (file.size() > limit || bytes.size() > limit)
        refuse(path + QString(": larger than the limit of %1 MB").arg(limit / megabyte));
    return bytes;
}

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    for (QDirIterator file(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();)
        paths.append(QDir(folder).relativeFilePath(file.next()));
    paths.sort();
    return paths;
}

bool isSameFile(const QString& a, const QString& b) {
    return QFileInfo::exists(a) &&
           QFileInfo(a) == QFileInfo(b); // == alone holds for two missing files
}

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    // On a full disk Qt keeps no reason for a short write, and commit() can overlook a failed
    // flush.
    if (opened && (file.write(bytes) != bytes.size() || !file.flush()))
        refuse(path + ": cannot write it: " + qt_error_string());
    if (!opened || !file.commit())
        refuse(path + ": cannot write it: " + file.errorString());
}

void replaceFiles(std::span<const FileReplacement> replacements) {
    std::deque<QSaveFile> staged;
    for (const FileReplacement& each : replacements) {
        QSaveFile& file = staged.emplace_back(each.path);
        if (!file.open(QIODevice::WriteOnly) || file.write(each.bytes) != each.bytes.size() ||
            !file.flush())
            refuse(each.path + ": cannot write it: " + file.errorString());
    }
    for (std::size_t index = 0; index < staged.size(); ++index) {
        if (staged[index].commit())
            continue;
        putBack(replacements.first(index)); // Windows cannot replace an open file
        refuse(replacements[index].path + ": cannot replace it: " + staged[index].errorString());
    }
}

} // namespace hangtime
