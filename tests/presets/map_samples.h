#pragma once

#include "presets/import/map_level.h"

namespace hangtime::test {

using Rects = std::vector<Rect>;

/// A Tiled map of 4 by 3 tiles of 10 px.
inline QByteArray tmx(const QByteArray& inside, const QByteArray& attributes = {}) {
    return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='4' "
           "height='3' tilewidth='10' tileheight='10' " +
           attributes + ">\n" + inside + "\n</map>\n";
}

inline QByteArray tmj(const QByteArray& members) {
    return R"({"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 10,
               "tileheight": 10, )" +
           members + "}";
}

inline QByteArray tmxLayer(const QByteArray& name, const QByteArray& data,
                           const QByteArray& format = "encoding='csv'") {
    return "<layer name='" + name + "' width='4' height='3'><data " + format + ">\n" + data +
           "\n</data></layer>";
}

inline QByteArray tmxObjects(const QByteArray& objects) {
    return "<objectgroup name='things'>" + objects + "</objectgroup>";
}

inline const QByteArray tmxFloor = tmxLayer("floor", "0,0,0,0, 0,0,0,0, 1,1,1,1");

inline ImportedLevel importFrom(const QByteArray& map, const QStringList& solid,
                                const QStringList& oneWay = {}) {
    return buildLevel(parseMap(map, "a.map"), {{}, solid, oneWay});
}

/// Such as "floor: 4 cells".
inline QStringList sourceLines(const Map& map) {
    QStringList lines;
    for (const MapSource& source : map.sources)
        lines.append(source.selector + ": " + source.countText());
    return lines;
}

} // namespace hangtime::test
