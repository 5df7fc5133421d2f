#include "presets/game/live_addon.h"

#include "presets/game/game_folder.h"
#include "presets/game/source/godot_text.h"
#include "presets/game/source/tokens.h"
#include "presets/text/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace hangtime {
namespace {

constexpr auto godotProjectFile = "project.godot";
constexpr auto liveAddonScript = "addons/hangtime_live/hangtime_live.gd";
constexpr auto liveAutoload = "HangtimeLive";

bool listsLiveAutoload(const QByteArray& project) {
    const auto sections = source::godotSections(source::viewOf(project));
    const source::GodotSection* autoloads = source::sectionOf(sections, "autoload/");
    return autoloads && autoloads->values.contains(liveAutoload);
}

/// Makes no folder through a symbolic link.
QString roomForAddon(const QString& folder) {
    QString path = QDir(folder).canonicalPath();
    for (const QString& part : QString(liveAddonScript).split('/')) {
        if (!QDir().mkpath(path))
            refuse(path + ": cannot create this folder");
        path += "/" + part;
        if (QFileInfo(path).isSymLink())
            refuse(path + ": this is a symbolic link, which may lead out of the game's folder");
    }
    return path;
}

} // namespace

bool isGodotProject(const QString& folder) {
    return QDir(folder).exists(godotProjectFile);
}

bool hasLiveAddon(const QString& folder) {
    try {
        return QDir(folder).exists(liveAddonScript) &&
               listsLiveAutoload(readGameFile(folder, godotProjectFile));
    } catch (const InputError&) {
        return false;
    }
}

QStringList installLiveAddon(const QString& folder) {
    const QByteArray project = readGameFile(folder, godotProjectFile);
    if (!QString(project).contains(QRegularExpression(R"(config_version *= *5\b)")))
        refuse(folder + ": the add-on is for Godot 4 projects");
    const QByteArray script = readFile(":/presets/addon/hangtime_live.gd", megabyte);
    std::vector<FileReplacement> files = {{roomForAddon(folder), script}};
    if (QFileInfo::exists(files[0].path)) {
        files[0].oldBytes = readFile(files[0].path, megabyte);
        if (!files[0].oldBytes->contains("## Hangtime's add-on"))
            refuse(files[0].path + ": not written by Hangtime, so it is left as it is");
    }
    if (!listsLiveAutoload(project))
        files.push_back(
            {pathInGame(folder, godotProjectFile),
             source::withGodotLine(source::viewOf(project), QString("autoload/") + liveAutoload,
                                   QString("\"*res://%1\"").arg(liveAddonScript)),
             project});
    replaceFiles(files);
    return {liveAddonScript, godotProjectFile};
}

} // namespace hangtime
