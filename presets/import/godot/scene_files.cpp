#include "presets/import/godot/scene_files.h"

#include "presets/import/map_content.h"
#include "presets/import/map_left_out.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hangtime {
namespace {

constexpr qsizetype digestLength = 12;

bool hasSections(const QString& file) {
    return file.endsWith(".tscn") || file.endsWith(".tres");
}

/// The `name` of `[node name="Player"]`, and the like.
QString headerField(const QString& header, const QString& key) {
    return header.section(' ' + key + "=\"", 1, 1).section('"', 0, 0);
}

} // namespace

SceneFiles::SceneFiles(const QJsonObject& copy, const QDir& folder)
    : scene_(toText(copy["scene"])), player_(copy["player"]["node"].toString().section('/', -1)),
      tuned_(toTextList(copy["tuned"])), recorded_(copy["files"].toObject()) {
    project_.setPath(QDir::cleanPath(folder.filePath(QString("../").repeated(scene_.count('/')))));
    files_ = copy["files"].isArray() ? toTextList(copy["files"]) : recorded_.keys();
    for (const QString& file : files_)
        if (QDir::isAbsolutePath(file) || QDir::cleanPath(file).split('/').contains(".."))
            refuse(inQuotes(file) + " is outside the game's folder");
    files_.removeIf(
        [&](const QString& file) { return tuned_.contains(file) && !hasSections(file); });
}

QJsonObject SceneFiles::digests() const {
    QJsonObject digests;
    for (const QString& file : files_)
        digests[file] = digestOf(file);
    return digests;
}

QStringList SceneFiles::paths() const {
    QStringList paths;
    for (const QString& file : files_)
        paths.append(project_.absoluteFilePath(file));
    return paths;
}

QString SceneFiles::warning() const {
    if (!project_.exists(scene_))
        return "This is a copy of " + scene_ + ", which is not here to compare it with.";
    QStringList changed;
    for (const QString& file : files_)
        if (recorded_[file] != digestOf(file))
            changed.append(file);
    if (changed.isEmpty())
        return {};
    return "Stale: " + shortListOf(changed) + (changed.size() > 1 ? " have" : " has") +
           " changed since Godot read this level. Refresh the levels.";
}

bool SceneFiles::holdsThePlayer(const QString& file, const QString& header) const {
    if (tuned_.contains(file) || tuned_.contains(file + "::" + headerField(header, "id")))
        return true;
    const QString path = headerField(header, "parent") + '/' + headerField(header, "name");
    return header.startsWith("[node ") && !player_.isEmpty() && path.split('/').contains(player_);
}

QString SceneFiles::digestOf(const QString& file) const {
    static const QRegularExpression section(
        R"(^\[(gd_\w+|node|\w+_resource|resource|connection|editable)\b)");
    static const QRegularExpression placing(
        "^(position|rotation|scale|collision_layer|collision_mask|polygon|disabled) = ");
    if (!QFileInfo(project_.filePath(file)).isFile())
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    // Git may change line endings from one machine to the next.
    const QByteArray bytes =
        readFile(project_.filePath(file), mostMapMegabytes * megabyte).replace("\r\n", "\n");
    if (!hasSections(file)) {
        hash.addData(bytes);
    } else {
        bool isPlayers = false;
        for (const QString& line : decodeText(bytes).split('\n', Qt::SkipEmptyParts)) {
            if (line.contains(section))
                isPlayers =
                    holdsThePlayer(file, line) && !headerField(line, "type").endsWith("Shape2D");
            if (!isPlayers || line.contains(placing))
                hash.addData((line + '\n').toUtf8());
        }
    }
    return QString::fromLatin1(hash.result().toHex().left(digestLength));
}

} // namespace hangtime
