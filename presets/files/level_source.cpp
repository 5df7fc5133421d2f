#include "presets/files/level_source.h"

#include "presets/files/level_file.h"
#include "presets/files/map_link.h"
#include "presets/import/map_level.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"
#include "presets/text/strings.h"

namespace hangtime {

LevelSource readLevelLink(const QJsonValue& value, const QDir& folder, int presetFormat) {
    if (!value.isObject())
        return {LevelSource::Kind::File, toPath(value, folder)};
    return readMapLink(value, folder, presetFormat);
}

Json levelLinkJson(const LevelSource& source, const QDir& folder) {
    if (source.kind == LevelSource::Kind::File)
        return relativePath(source.path, folder);
    return mapLinkJson(source, folder);
}

Level loadLevel(const LevelSource& source, QStringList* filesRead) {
    if (source.kind == LevelSource::Kind::Map) {
        const Map map = readMap(source.path, source.choice, source.copy);
        if (filesRead != nullptr)
            *filesRead = map.content.files;
        ImportedLevel imported = buildLevel(map, source.choice);
        imported.requirePlayable();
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
