#include "presets/import/tiled/tiled_world.h"

#include "presets/import/map_fields.h"
#include "presets/import/tiled/tiled.h"
#include "presets/import/tiled/tiled_file.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

namespace hangtime {
namespace {

struct WorldRoom {
    QString file;
    QPointF origin;
};

void addMatchingRooms(const QJsonObject& pattern, const QDir& folder,
                      std::vector<WorldRoom>& rooms) {
    const QRegularExpression fileName(textAt(pattern, "regexp"));
    if (fileName.captureCount() != 2)
        refuse("regexp: expected a regular expression that captures two numbers");
    for (const QString& file : folder.entryList(QDir::Files)) {
        const QRegularExpressionMatch match = fileName.match(file);
        const auto along = [&](int group, const char* multiplier, const char* offset) {
            return match.captured(group).toInt() * numberAt(pattern, multiplier, 1) +
                   numberAt(pattern, offset, 0);
        };
        if (match.hasMatch())
            rooms.push_back(
                {file, {along(1, "multiplierX", "offsetX"), along(2, "multiplierY", "offsetY")}});
    }
}

} // namespace

bool isTiledWorld(const QJsonObject& root) {
    return root["type"] == "world" || root["maps"].isArray() || root["patterns"].isArray();
}

void readTiledWorld(const QJsonObject& world, const QDir& folder, const MapChoice& choice,
                    MapContent& content) {
    if (!choice.level.isEmpty())
        refuse("a Tiled world is joined whole; for " + inQuotes(choice.level) +
               ", open its own map");
    std::vector<WorldRoom> rooms;
    for (const auto& value : listAt(world, "maps")) {
        const QJsonObject map = value.toObject();
        rooms.push_back({textAt(map, "fileName"), {numberAt(map, "x", 0), numberAt(map, "y", 0)}});
    }
    for (const auto& pattern : listAt(world, "patterns"))
        within("patterns", [&] { addMatchingRooms(pattern.toObject(), folder, rooms); });
    if (rooms.empty())
        refuse("the world has no maps");

    TiledFiles files(content);
    for (const WorldRoom& room : rooms) {
        const QString path = QDir::cleanPath(folder.filePath(room.file));
        const QByteArray bytes = content.readLinkedFile(path);
        within(path, [&] {
            const QJsonObject map = parseXmlOrJson(bytes);
            if (!isTiledMap(map))
                refuse("this is not a Tiled map");
            addTiledRoom(map, QFileInfo(path).dir(), room.origin, files, content);
        });
    }
}

} // namespace hangtime
