#include "presets/text/paths.h"

#include "presets/text/strings.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hangtime {
namespace {

/// Follows symbolic links in as much of the path as exists.
QString realPathOf(const QString& path) {
    const QFileInfo file(QFileInfo(path).absoluteFilePath());
    if (file.exists())
        return file.canonicalFilePath();
    if (file.fileName().isEmpty())
        return file.filePath();
    return QDir(realPathOf(file.path())).filePath(file.fileName());
}

} // namespace

QDir realFolderOf(const QString& file) {
    return QFileInfo(realPathOf(file)).dir();
}

QString withHomeFolder(QString path) {
    if (path == "~" || path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return path;
}

bool isForeignPath([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    return false;
#else
    static const QRegularExpression driveOrShare(R"(^([A-Za-z]:([/\\]|$)|\\\\))");
    return path.contains(driveOrShare);
#endif
}

void requireLocalPath(const QString& path) {
    if (isForeignPath(path))
        refuse(path + ": this is a Windows path; choose one on this computer");
}

QString resolvedPath(QString path, const QDir& folder) {
    if (isForeignPath(path))
        return path;
    return QDir::cleanPath(folder.absoluteFilePath(withHomeFolder(path.replace('\\', '/'))));
}

QString relativePath(const QString& path, const QDir& folder) {
    if (isForeignPath(path))
        return path;
    // The way that climbs least is the likeliest to hold in another checkout.
    const QString asGiven = folder.relativeFilePath(path);
    const QString real = folder.relativeFilePath(realPathOf(path));
    const QString relative = real.count("..") < asGiven.count("..") ? real : asGiven;
    if (relative.isEmpty())
        return ".";
    return withHomeFolder(relative) == relative ? relative : "./" + relative;
}

} // namespace hangtime
