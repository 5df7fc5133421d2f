#pragma once

#include "presets/import/map_content.h"

#include <QJsonObject>

#include <set>

namespace hangtime {

/// Adds an LDtk project's levels to a map's content.
class LdtkLevelReader {
public:
    /// `definitions` is the project's "defs".
    LdtkLevelReader(const QJsonObject& definitions, MapContent& content);

    /// Puts the level's top left corner at `origin`.
    void read(const QJsonObject& level, QPointF origin);

private:
    struct Tileset {
        QString name;
        double tileSize = 0;
        QHash<int, SourceList> tags; ///< by tile
    };

    std::size_t entityRule(const QString& name);
    void readTileset(const QJsonObject& definition);
    void readLayer(const QJsonObject& object, const QString& selector, QPointF origin);
    void readIntGrid(const QJsonObject& object, const QJsonObject& definition, MapLayer& layer);
    void readTiles(const QJsonObject& object, const char* key, const QJsonObject& definition,
                   MapLayer& layer);
    MapObject readEntity(const QJsonObject& entity, double grid);

    MapContent& content_;
    // Both by their uid.
    QHash<int, QJsonObject> layerDefinitions_;
    QHash<int, Tileset> tilesets_;
};

} // namespace hangtime
