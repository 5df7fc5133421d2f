#pragma once

#include "presets/import/map_level.h"

namespace hangtime::test {

using Rects = std::vector<Rect>;
using Pieces = std::vector<Piece>;

inline Piece polygon(std::vector<Vec2> corners) {
    return Piece::through(PieceKind::Polygon, std::move(corners));
}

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

inline MapChoice choiceOf(const QStringList& solid, const QStringList& oneWay = {}) {
    MapChoice choice = {.picks = {{PieceKind::Solid, solid}}};
    if (!oneWay.isEmpty())
        choice.picks[PieceKind::OneWay] = oneWay;
    return choice;
}

inline ImportedLevel importFrom(const QByteArray& map, const QStringList& solid,
                                const QStringList& oneWay = {}) {
    return buildLevel(parseMap(map, "a.map"), choiceOf(solid, oneWay));
}

/// Such as "solid floor", with a question mark if it is weak.
inline QStringList guessLines(const Map& map) {
    QStringList lines;
    for (const MapGuess& guess : map.guesses.pieces)
        lines.append(choiceOption(guess.kind) + (guess.isWeak ? "? " : " ") + guess.selector);
    return lines;
}

/// Such as "floor: 4 cells", for all but the tiles' ids.
inline QStringList sourceLines(const Map& map) {
    QStringList lines;
    for (const MapSource& source : map.sources)
        if (source.kind != MapSource::Kind::TileId)
            lines.append(source.selector + ": " + source.countText());
    return lines;
}

} // namespace hangtime::test
