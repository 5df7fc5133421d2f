#pragma once

#include "presets/import/map_content.h"

#include <QJsonObject>
#include <QMap>

namespace hangtime {

/// The class and custom properties of a tile or object.
struct TiledTraits {
    QString type;
    QMap<QString, QString> properties;

    /// Adds those of `object`, which replace any that were inherited.
    void overlay(const QJsonObject& object);
    /// The rules that match. `owner` is "tile" or "object".
    SourceList rules(const QString& owner, MapContent& content) const;
};

struct TiledTile {
    TiledTraits traits;
    MapPiece piece; ///< its boxes are measured in the tile's own image
    QSizeF size;
};

struct TiledTileset {
    TiledTile plain;             ///< stands for every tile that is not described
    QHash<int, TiledTile> tiles; ///< by their number within the set
    QPointF offset;
    QPointF anchor;        ///< where a tile object's x and y lie, as shares of its size
    bool fitsGrid = false; ///< tiles are drawn at the map's cell size instead of their own
};

TiledTileset readTiledTileset(const QJsonObject& tileset, QSizeF cellSize, MapContent& content);

} // namespace hangtime
