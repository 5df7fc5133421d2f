#include "presets/game/game_folder.h"

#include "presets/game/literals.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime {
namespace {

QString realGameFolder(const QString& folder) {
    const QFileInfo info(folder);
    if (!info.isDir())
        refuse(folder + ": the game's folder is not there");
    return info.canonicalFilePath();
}

bool isGeneratedFolder(const QFileInfo& folder) {
    static const QStringList anywhere = {"node_modules", "bower_components"};
    static const QStringList ofUnity = {"Library", "Temp", "Logs", "obj", "UserSettings"};
    const QDir inside(folder.filePath());
    return anywhere.contains(folder.fileName()) || inside.exists(".gdignore") ||
           inside.exists("CMakeCache.txt") ||
           (ofUnity.contains(folder.fileName()) && folder.dir().exists("Assets"));
}

void collectSourceFiles(const QDir& root, const QDir& folder, QStringList& files) {
    const auto filter = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : folder.entryInfoList(filter, QDir::Name | QDir::DirsLast)) {
        if (entry.fileName().startsWith('.'))
            continue;
        if (entry.isDir() && !isGeneratedFolder(entry))
            collectSourceFiles(root, entry.filePath(), files);
        else if (entry.isFile() && canHoldNumbers(entry.fileName()))
            files.append(root.relativeFilePath(entry.filePath()));
        if (files.size() > mostSourceFiles)
            refuse(root.path() + QString(": more than the limit of %1 source files; choose the "
                                         "game's own folder")
                                     .arg(mostSourceFiles));
    }
}

} // namespace

bool staysInGame(const QString& folder, const QString& file) {
    const auto leadsOut = [](const QString& path) {
        return QDir::isAbsolutePath(path) || isForeignPath(path) || path.split('/').contains("..");
    };
    const QString real = QFileInfo(folder + "/" + file).canonicalFilePath();
    return !leadsOut(file) &&
           (real.isEmpty() || !leadsOut(QDir(QDir(folder).canonicalPath()).relativeFilePath(real)));
}

QString pathInGame(const QString& folder, const QString& file) {
    const QFileInfo info(realGameFolder(folder) + "/" + file);
    if (!staysInGame(folder, file))
        refuse(file + ": this is outside the game's folder, " + folder);
    if (!info.isFile())
        refuse(file + ": there is no such file in " + folder);
    return info.canonicalFilePath();
}

QByteArray readGameFile(const QString& folder, const QString& file) {
    return readFile(pathInGame(folder, file), largestSourceFile);
}

QStringList sourceFilesIn(const QString& folder) {
    const QDir root(realGameFolder(folder));
    QStringList files;
    collectSourceFiles(root, root, files);
    return files;
}

} // namespace hangtime
