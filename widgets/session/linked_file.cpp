#include "widgets/session/linked_file.h"

#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

namespace hangtime {
namespace {

constexpr auto digestMethod = QCryptographicHash::Sha1;

} // namespace

FileVersion FileVersion::of(const QString& path, const QByteArray& bytes) {
    return {{path}, QCryptographicHash::hash(bytes, digestMethod).toHex()};
}

FileVersion FileVersion::onDisk(const QStringList& paths) {
    if (!QFileInfo::exists(paths.value(0)))
        return {paths, {}};
    QCryptographicHash hash(digestMethod);
    for (const QString& path : paths)
        if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
            hash.addData(&file);
    return {paths, hash.result().toHex()};
}

LinkedFile::LinkedFile() {
    polls_.setInterval(100); // ms
    connect(&polls_, &QTimer::timeout, this, &LinkedFile::poll);
}

void LinkedFile::see(FileVersion version) {
    const bool isOtherFile = version.paths != seen_.paths;
    seen_ = std::move(version);
    if (isOtherFile)
        remind();
    if (seen_.paths.isEmpty())
        polls_.stop();
    else
        polls_.start();
}

void LinkedFile::remind() {
    onDisk_ = seen_.digest;
    lookedAt_.clear();
}

LinkedFile::Stamps LinkedFile::stamps() const {
    Stamps result;
    for (const QString& path : seen_.paths) {
        const QFileInfo file(path);
        result.append({file.lastModified(), file.metadataChangeTime(), file.size()});
    }
    return result;
}

void LinkedFile::poll() {
    const Stamps now = stamps();
    const bool hasSettled = std::exchange(polled_, now) == now; // a save may take several writes
    if (hasSettled && std::exchange(lookedAt_, now) != now)
        look();
}

void LinkedFile::look() {
    const QByteArray digest = FileVersion::onDisk(seen_.paths).digest;
    if (std::exchange(onDisk_, digest) != digest)
        emit changed();
}

bool LinkedFile::conflicts() const {
    const QByteArray digest = FileVersion::onDisk(seen_.paths).digest;
    return !digest.isEmpty() && digest != seen_.digest;
}

void LinkedFile::write(const QString& path, const QByteArray& bytes, Overwrite overwrite) {
    if (path == seen_.path() || isSameFile(path, seen_.path())) {
        if (overwrite == Overwrite::OwnFiles && conflicts())
            refuse(path + ": another program has changed it, so it is left as it is");
        if (!seen_.digest.isEmpty())
            QFileInfo(path).dir().mkpath(".");
    }
    writeFile(path, bytes);
    see(FileVersion::of(path, bytes));
    remind();
}

} // namespace hangtime
