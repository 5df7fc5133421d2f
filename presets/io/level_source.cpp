#include "presets/io/level_source.h"

#include "presets/io/level_file.h"

namespace hangtime {

Level loadLevel(const LevelSource& source) {
    return loadLevel(source.path);
}

} // namespace hangtime
