#include "presets/files/level_source.h"

#include "presets/files/level_file.h"
#include "presets/import/map_level.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

namespace hangtime {

LevelSource readLevelLink(const QJsonValue& value, const QDir& folder) {
    if (!value.isObject())
        return {LevelSource::Kind::File, toPath(value, folder)};
    const JsonFields fields(value, {"map", "level", "solid", "one_way", "spawn", "goal"});
    return {LevelSource::Kind::Map,
            toPath(fields["map"], folder),
            {fields.optional("level", toText, QString()), fields.required("solid", toTextList),
             fields.optional("one_way", toTextList, QStringList())},
            fields.optional("spawn", toPoint, std::optional<Vec2>()),
            fields.optional("goal", toRect, std::optional<Rect>())};
}

Json levelLinkJson(const LevelSource& source, const QDir& folder) {
    if (source.kind == LevelSource::Kind::File)
        return relativePath(source.path, folder);
    Json json = {{"map", relativePath(source.path, folder)},
                 {"level", source.choice.level},
                 {"solid", source.choice.solid},
                 {"one_way", source.choice.oneWay}};
    if (source.spawn)
        json["spawn"] = pointJson(*source.spawn);
    if (source.goal)
        json["goal"] = rectJson(*source.goal);
    return json;
}

Level loadLevel(const LevelSource& source, QStringList* filesRead) {
    if (source.kind == LevelSource::Kind::Map) {
        const Map map = readMap(source.path, source.choice.level);
        if (filesRead != nullptr)
            *filesRead = map.content.files;
        ImportedLevel imported = buildLevel(map, source.choice);
        imported.requirePlayable();
        imported.level.spawn = source.spawn.value_or(imported.level.spawn);
        if (source.goal)
            imported.level.replace(PieceKind::Goal, {*source.goal});
        return std::move(imported.level);
    }
    if (isMapFile(source.path))
        refuse(source.path + ": this is a map, not a level file; make one from it with "
                             "hangtime-cli level");
    if (filesRead != nullptr)
        *filesRead = QStringList{source.path};
    return loadLevel(source.path);
}

} // namespace hangtime
