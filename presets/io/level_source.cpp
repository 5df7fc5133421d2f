#include "presets/io/level_source.h"

#include "presets/io/level_file.h"
#include "presets/io/strings.h"
#include "presets/maps/map_level.h"

namespace hangtime {

Level loadLevel(const LevelSource& source) {
    if (source.kind == LevelSource::Kind::Map) {
        ImportedLevel imported =
            buildLevel(readMap(source.path, source.choice.level), source.choice);
        imported.requirePlayable();
        return std::move(imported.level);
    }
    if (isMapFile(source.path))
        refuse(source.path + ": this is a map, not a level file; make one from it with "
                             "hangtime-cli level");
    return loadLevel(source.path);
}

} // namespace hangtime
