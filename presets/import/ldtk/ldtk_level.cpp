#include "presets/import/ldtk/ldtk_level.h"

#include "presets/import/map_fields.h"
#include "presets/text/json_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hangtime {

LdtkLevelReader::LdtkLevelReader(const QJsonObject& definitions, MapContent& content)
    : content_(content) {
    for (const auto& layer : listAt(definitions, "layers"))
        layerDefinitions_[integerAt(layer.toObject(), "uid")] = layer.toObject();
    for (const auto& entity : listAt(definitions, "entities"))
        entityRule(textAt(entity.toObject(), "identifier"));
    for (const auto& tileset : listAt(definitions, "tilesets"))
        readTileset(tileset.toObject());
}

void LdtkLevelReader::read(const QJsonObject& level, QPointF origin) {
    if (!level["layerInstances"].isArray())
        refuse("layerInstances: this is missing");
    content_.admitRoom();
    const QJsonArray layers = level["layerInstances"].toArray();
    std::vector<NestedName> names;
    for (const auto& layer : layers) {
        const QString name = textAt(layer.toObject(), "__identifier");
        names.push_back({name, name});
    }
    const QStringList selectors = distinctNames(names);
    for (qsizetype i = 0; i < layers.size(); ++i)
        within("layer " + inQuotes(selectors[i]),
               [&] { readLayer(layers[i].toObject(), selectors[i], origin); });
}

std::size_t LdtkLevelReader::entityRule(const QString& name) {
    return content_.addSource({MapSource::Kind::Rule, "entity:" + name, "entity", name});
}

void LdtkLevelReader::readTileset(const QJsonObject& definition) {
    Tileset& tileset = tilesets_[integerAt(definition, "uid")];
    tileset.name = textAt(definition, "identifier");
    tileset.tileSize = numberAt(definition, "tileGridSize", 0);
    for (const auto& value : listAt(definition, "enumTags")) {
        const QString name = textAt(value.toObject(), "enumValueId");
        const std::size_t rule =
            content_.addSource({MapSource::Kind::Rule, "tile:" + name, "tile tag", name});
        for (const auto& id : listAt(value.toObject(), "tileIds"))
            tileset.tags[id.toInt()].push_back(rule);
    }
}

void LdtkLevelReader::readLayer(const QJsonObject& object, const QString& selector,
                                QPointF origin) {
    const QString type = textAt(object, "__type");
    const QJsonObject definition = layerDefinitions_.value(object["layerDefUid"].toInt());
    const double grid = integerAt(object, "__gridSize", 1, largestMapTile);
    MapLayer layer = {.name = selector,
                      .isBackdrop = numberAt(definition, "parallaxFactorX", 0) != 0 ||
                                    numberAt(definition, "parallaxFactorY", 0) != 0,
                      .offset = origin + QPointF(numberAt(object, "__pxTotalOffsetX", 0),
                                                 numberAt(object, "__pxTotalOffsetY", 0)),
                      .cellSize = {grid, grid}};
    if (content_.tileSize == 0 || type == u"IntGrid")
        content_.tileSize = grid;
    const auto offer = [&](const QString& label) {
        layer.sources = {
            content_.addSource({MapSource::Kind::Layer, selector,
                                layer.isBackdrop ? "parallax " + label : label, selector})};
    };
    if (type == u"IntGrid") {
        // Its rules paint tiles over it. Choosing the layer takes its values, and not those.
        MapLayer painted = layer;
        readTiles(object, "autoLayerTiles", definition, painted);
        content_.layers.push_back(std::move(painted));
        offer("IntGrid layer");
        readIntGrid(object, definition, layer);
    } else if (type == u"Entities") {
        offer("entity layer");
        const QJsonArray entities = listAt(object, "entityInstances");
        content_.admitObjects(entities.size());
        for (const auto& entity : entities)
            layer.objects.push_back(
                within("entity " + inQuotes(textAt(entity.toObject(), "__identifier")),
                       [&] { return readEntity(entity.toObject(), grid); }));
    } else if (type == u"Tiles" || type == u"AutoLayer") {
        offer("tile layer");
        readTiles(object, type == u"Tiles" ? "gridTiles" : "autoLayerTiles", definition, layer);
    } else {
        refuseUnknown("type", type, {"IntGrid", "Entities", "Tiles", "AutoLayer"});
    }
    content_.layers.push_back(std::move(layer));
}

void LdtkLevelReader::readIntGrid(const QJsonObject& object, const QJsonObject& definition,
                                  MapLayer& layer) {
    QHash<quint32, std::uint32_t> tiles;
    const auto addValue = [&](quint32 value, const QString& name) {
        const QString number = QString::number(value);
        const MapSource source = {MapSource::Kind::Value,
                                  layer.name + ":" + (name.isEmpty() ? number : name),
                                  "IntGrid value " + number, name};
        tiles[value] = content_.addTile({{content_.addSource(source, layer.name + ":" + number)}});
    };
    for (const auto& value : listAt(definition, "intGridValues"))
        addValue(toCellValue(value.toObject()["value"]), textAt(value.toObject(), "identifier"));

    const int columns = integerAt(object, "__cWid", 0);
    const int rows = integerAt(object, "__cHei", 0);
    content_.admitCells(qint64{columns} * rows);
    const QJsonArray cells = listAt(object, "intGridCsv");
    within("intGridCsv", [&] { requireCellCount(cells.size(), columns, rows); });
    for (int i = 0; i < cells.size(); ++i) {
        const quint32 value = toCellValue(cells[i]);
        if (value == 0)
            continue;
        if (!tiles.contains(value)) {
            content_.admitObjects(1); // each undefined value costs as much
            addValue(value, {});
        }
        layer.fill(i % columns, i / columns, tiles[value]);
    }
}

/// Tiles may be stacked. Their cell is filled once, and has the ids and tags of them all.
void LdtkLevelReader::readTiles(const QJsonObject& object, const char* key,
                                const QJsonObject& definition, MapLayer& layer) {
    const QJsonArray tiles = listAt(object, key);
    content_.admitCells(tiles.size());
    std::vector<std::array<int, 3>> placed; // row, column and tile
    placed.reserve(static_cast<std::size_t>(tiles.size()));
    for (const auto& value : tiles) {
        const QJsonObject tile = value.toObject();
        const QPoint cell = (pairAt(tile, "px") / layer.cellSize.width()).toPoint();
        placed.push_back({cell.y(), cell.x(), tile[QLatin1String("t")].toInt()});
    }
    std::ranges::sort(placed);

    // A tile keeps its tileset's size. The layer's pivot says where it lies if its cell has
    // another.
    const Tileset& tileset = tilesets_[object["__tilesetDefUid"].toInt()];
    std::vector<MapShape> shapes;
    if (const double spare = layer.cellSize.width() - tileset.tileSize;
        spare != 0 && tileset.tileSize > 0)
        shapes.push_back({.bounds = {spare * numberAt(definition, "tilePivotX", 0),
                                     spare * numberAt(definition, "tilePivotY", 0),
                                     tileset.tileSize, tileset.tileSize}});

    std::map<std::set<std::size_t>, std::uint32_t> stacks;
    std::set<std::size_t> sources;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const auto [row, column, id] = placed[i];
        const SourceList tags = tileset.tags.value(id);
        sources.insert(tags.begin(), tags.end());
        sources.insert(content_.addTileId(tileset.name, static_cast<quint32>(id)));
        if (i + 1 < placed.size() && placed[i + 1][0] == row && placed[i + 1][1] == column)
            continue;
        if (!stacks.contains(sources))
            stacks[sources] = content_.addTile({{sources.begin(), sources.end()}, shapes});
        layer.fill(column, row, stacks[std::exchange(sources, {})]);
    }
}

MapObject LdtkLevelReader::readEntity(const QJsonObject& entity, double grid) {
    const QString name = textAt(entity, "__identifier");
    const QSizeF size(numberAt(entity, "width"), numberAt(entity, "height"));
    const QPointF pivot = pairAt(entity, "__pivot");
    const QRectF bounds(
        pairAt(entity, "px") - QPointF(pivot.x() * size.width(), pivot.y() * size.height()), size);
    MapObject object = {{entityRule(name)}, {{.bounds = bounds}}, bounds, name};
    for (const QString& tag : toTextList(listAt(entity, "__tags")))
        object.sources.push_back(
            content_.addSource({MapSource::Kind::Rule, "entity:tag=" + tag, "entity tag", tag}));

    for (const auto& value : listAt(entity, "fieldInstances")) {
        const QJsonObject field = value.toObject();
        const QJsonValue held = field["__value"];
        if (held.isDouble() || held.isBool() || held.isString())
            object.properties.insert(textAt(field, "__identifier"), held.toVariant().toString());
        if (!textAt(field, "__type").contains("Point"))
            continue;
        // A point is a cell, to be compared with the cell of the entity's pivot.
        for (const auto& point : held.isArray() ? held.toArray() : QJsonArray{held}) {
            if (!point.isObject())
                continue;
            if (object.path.empty())
                object.path.emplace_back();
            const QPointF cell(numberAt(point.toObject(), "cx"), numberAt(point.toObject(), "cy"));
            object.path.push_back((cell - pairAt(entity, "__grid")) * grid);
        }
    }
    return object;
}

} // namespace hangtime
