#include "presets/import/ldtk/ldtk.h"

#include "presets/import/ldtk/ldtk_level.h"
#include "presets/import/map_fields.h"
#include "presets/text/json_reader.h"

namespace hangtime {
namespace {

struct LdtkRoom {
    QJsonObject level;
    NestedName name;
    qsizetype world = 0;
    QPointF origin; ///< in its world
};

std::vector<LdtkRoom> listLdtkRooms(const QJsonObject& project) {
    QJsonArray worlds = listAt(project, "worlds");
    if (worlds.isEmpty())
        worlds.append(project);
    std::vector<LdtkRoom> rooms;
    for (qsizetype index = 0; index < worlds.size(); ++index) {
        const QJsonObject world = worlds[index].toObject();
        const QString worldName = textAt(world, "identifier");
        const QString layout = textAt(world, "worldLayout");
        QPointF next; // levels in a linear layout have no place of their own
        for (const auto& value : listAt(world, "levels")) {
            const QJsonObject level = value.toObject();
            const QString name = textAt(level, "identifier");
            const QPointF own(numberAt(level, "worldX", 0), numberAt(level, "worldY", 0));
            rooms.push_back({level,
                             {name, worldName.isEmpty() ? name : worldName + "/" + name},
                             index,
                             layout.startsWith("Linear") ? next : own});
            next += layout == u"LinearVertical" ? QPointF(0, numberAt(level, "pxHei", 0))
                                                : QPointF(numberAt(level, "pxWid", 0), 0);
        }
    }
    if (rooms.empty())
        refuse("the project has no levels");
    return rooms;
}

/// Names every level in `content`, and returns the index of the one that is wanted.
qsizetype chooseLdtkRoom(const std::vector<LdtkRoom>& rooms, const QString& wanted,
                         MapContent& content) {
    std::vector<NestedName> names;
    QStringList paths;
    for (const LdtkRoom& room : rooms) {
        names.push_back(room.name);
        paths.append(room.name.path);
    }
    content.levels = distinctNames(names);
    const QStringList& known = content.levels.contains(wanted) ? content.levels : paths;
    const qsizetype index = wanted.isEmpty() ? 0 : known.indexOf(wanted);
    if (index < 0)
        refuseUnknown("level", wanted, content.levels);
    content.level = content.levels[index];
    return index;
}

} // namespace

bool isLdtkProject(const QJsonObject& root) {
    return root.contains("defs") && (root.contains("levels") || root.contains("worlds"));
}

void readLdtk(const QJsonObject& project, const QDir& folder, const MapChoice& choice,
              MapContent& content) {
    const std::vector<LdtkRoom> rooms = listLdtkRooms(project);
    const LdtkRoom& chosen =
        rooms[static_cast<std::size_t>(chooseLdtkRoom(rooms, choice.level, content))];
    LdtkLevelReader reader(project["defs"].toObject(), content);
    const auto add = [&](const QJsonObject& level, QPointF origin) {
        reader.read(level, choice.wholeWorld ? origin : QPointF());
        content.baseline = choice.wholeWorld ? 0 : numberAt(level, "pxHei");
    };
    const auto addRoom = [&](const LdtkRoom& room) {
        within("level " + inQuotes(content.levels[&room - rooms.data()]), [&] {
            const QString file = textAt(room.level, "externalRelPath");
            if (file.isEmpty() || room.level["layerInstances"].isArray())
                return add(room.level, room.origin);
            const QString path = QDir::cleanPath(folder.filePath(file));
            const QByteArray bytes = content.readLinkedFile(path);
            within(path, [&] { add(parseJson(bytes), room.origin); });
        });
    };

    addRoom(chosen); // first, so that its spawn is preferred
    qint64 atOtherDepths = 0;
    for (const LdtkRoom& room : rooms) {
        if (!choice.wholeWorld || &room == &chosen || room.world != chosen.world)
            continue;
        if (room.level["worldDepth"] == chosen.level["worldDepth"])
            addRoom(room);
        else
            ++atOtherDepths;
    }
    if (atOtherDepths > 0)
        content.leftOut.append("Left out: " + countOf(atOtherDepths, "room") +
                               " at another depth of the world.");
    if (content.layers.empty())
        refuse("the project has no layers");
}

} // namespace hangtime
