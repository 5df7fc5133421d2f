#pragma once

#include "presets/import/tiled/tiled_traits.h"

#include <QDir>

#include <memory>

namespace hangtime {

struct TiledTile {
    TiledTraits traits;
    SourceList sources;
    std::vector<MapShape> shapes; ///< measured in the tile's own image
    QSizeF size;
    QString image; ///< its file's name, in a collection of images
};

struct TiledTileset {
    QString name;
    TiledTile plain;                 ///< stands for every tile that is not described
    QHash<quint32, TiledTile> tiles; ///< by their number within the set
    QPointF offset;
    QPointF anchor;           ///< where a tile object's x and y lie, as shares of its size
    bool fitsGrid = false;    ///< tiles are drawn at the map's cell size instead of their own
    bool keepsAspect = false; ///< a tile is fitted into its area instead of stretched over it

    /// Where a shape in a tile's image lies once the tile is drawn in `area`, as the editor does
    /// it.
    MapShape drawn(const MapShape& shape, QSizeF image, const QRectF& area, quint32 flips) const;
};

/// By the number of their first tile.
using TiledTilesets = std::map<quint32, std::shared_ptr<const TiledTileset>>;

/// Reads the tilesets and templates that maps refer to, each file once.
class TiledFiles {
public:
    explicit TiledFiles(MapContent& content) : content_(content) {}

    /// `entry` is a tileset, or names its file. Tiles of no stated size have `cellSize`.
    void addTileset(const QJsonObject& entry, const QDir& folder, QSizeF cellSize,
                    TiledTilesets& to);

    struct Instance {
        QJsonObject object;  ///< with the fields that it inherits
        QJsonObject base;    ///< the template's object, or empty
        QJsonObject tileset; ///< the entry that the template's tile is in, or empty
        QDir folder;         ///< of the template
    };
    Instance instantiate(const QJsonObject& object, const QDir& folder);

private:
    const QJsonObject& linked(const QString& path, const char* type);
    TiledTileset readTileset(const QJsonObject& tileset, const QDir& folder, QSizeF cellSize);
    TiledTile readTile(const QJsonObject& object, const QDir& folder, QSizeF usualSize);

    MapContent& content_;
    std::map<QString, QJsonObject> files_;
    std::map<QString, std::shared_ptr<const TiledTileset>> tilesets_;
};

} // namespace hangtime
