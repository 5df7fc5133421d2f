#pragma once

#include "core/model/level.h"
#include "presets/import/map_choice.h"
#include "presets/import/map_content.h"

namespace hangtime {

/// One level of a Tiled or LDtk map, before anyone has said what in it is solid.
struct Map {
    QString path;
    /// What to pick from: the layers, each followed by its values, then the rules that match a
    /// thing.
    std::vector<MapSource> sources;
    MapChoice suggested; ///< a guess from the names
    MapContent content;
};

/// `level` is one of `content.levels`, or empty for the first. Throws InputError that names the
/// file.
Map readMap(const QString& path, const QString& level = {});
/// Reads `bytes` as the content of the file `path`. The files that it refers to come from disk.
Map parseMap(const QByteArray& bytes, const QString& path, const QString& level = {});

/// Tells a map editor's file from a preset or a level file. It neither throws nor checks the map.
bool isMapFile(const QString& path);

} // namespace hangtime
