#include "presets/io/files.h"

#include "presets/io/strings.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace hangtime {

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

QString decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // commit() alone overlooks a full disk in some Qt versions; flush() does not.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        refuse(path + ": cannot write it: " + file.errorString());
}

} // namespace hangtime
