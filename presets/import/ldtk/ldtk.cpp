#include "presets/import/ldtk/ldtk.h"

#include "presets/import/map_fields.h"
#include "presets/text/json_reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

namespace hangtime {
namespace {

class LdtkReader {
public:
    LdtkReader(const QJsonObject& definitions, MapContent& content) : content_(content) {
        for (const auto& layer : listAt(definitions, "layers"))
            gridValues_[layer.toObject()["uid"].toInt()] =
                listAt(layer.toObject(), "intGridValues");
        for (const auto& entity : listAt(definitions, "entities"))
            entityRule(textAt(entity.toObject(), "identifier"));
        for (const auto& tileset : listAt(definitions, "tilesets"))
            readTileTags(tileset.toObject());
    }

    void readLevel(const QJsonObject& level) {
        if (!level["layerInstances"].isArray())
            refuse("layerInstances: this is missing");
        content_.baseline = numberAt(level, "pxHei");
        const QJsonArray layers = level["layerInstances"].toArray();
        std::vector<NestedName> names;
        for (const auto& layer : layers) {
            const QString name = textAt(layer.toObject(), "__identifier");
            names.push_back({name, name});
        }
        const QStringList selectors = distinctNames(names);
        for (qsizetype i = 0; i < layers.size(); ++i)
            content_.layers.push_back(within("layer " + inQuotes(selectors[i]), [&] {
                return readLayer(layers[i].toObject(), selectors[i]);
            }));
    }

private:
    std::size_t entityRule(const QString& name) {
        return content_.addSource({MapSource::Kind::Rule, "entity:" + name, "entity"});
    }

    void readTileTags(const QJsonObject& tileset) {
        for (const auto& value : listAt(tileset, "enumTags")) {
            const QJsonObject tag = value.toObject();
            const std::size_t rule = content_.addSource(
                {MapSource::Kind::Rule, "tile:" + textAt(tag, "enumValueId"), "tile tag"});
            for (const auto& id : listAt(tag, "tileIds"))
                tileTags_[{tileset["uid"].toInt(), id.toInt()}].push_back(rule);
        }
    }

    MapLayer readLayer(const QJsonObject& object, const QString& selector) {
        const QString type = textAt(object, "__type");
        const double grid = integerAt(object, "__gridSize", 1, largestMapTile);
        MapLayer layer = {.offset = {numberAt(object, "__pxTotalOffsetX", 0),
                                     numberAt(object, "__pxTotalOffsetY", 0)},
                          .cellSize = {grid, grid}};
        if (content_.tileSize == 0 || type == u"IntGrid")
            content_.tileSize = grid;
        const auto offer = [&](const QString& label) {
            layer.sources = {content_.addSource({MapSource::Kind::Layer, selector, label})};
        };
        if (type == u"IntGrid") {
            offer("IntGrid layer");
            readIntGrid(object, selector, layer);
        } else if (type == u"Entities") {
            offer("entity layer");
            readEntities(listAt(object, "entityInstances"), layer);
        } else if (type == u"Tiles" || type == u"AutoLayer") {
            offer("tile layer");
            readTiles(listAt(object, type == u"Tiles" ? "gridTiles" : "autoLayerTiles"),
                      object["__tilesetDefUid"].toInt(), layer);
        } else {
            refuseUnknown("type", type, {"IntGrid", "Entities", "Tiles", "AutoLayer"});
        }
        return layer;
    }

    void readIntGrid(const QJsonObject& object, const QString& selector, MapLayer& layer) {
        QHash<quint32, std::uint32_t> tiles;
        const auto addValue = [&](quint32 value, const QString& name) {
            const QString number = QString::number(value);
            const MapSource source = {MapSource::Kind::Value,
                                      selector + ":" + (name.isEmpty() ? number : name),
                                      "IntGrid value " + number};
            const std::size_t index = content_.addSource(source, selector + ":" + number);
            tiles[value] = content_.addTile({.sources = {index}, .fillsCell = true});
        };
        for (const auto& value : std::as_const(gridValues_[object["layerDefUid"].toInt()]))
            addValue(toCellValue(value.toObject()["value"]),
                     textAt(value.toObject(), "identifier"));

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

    /// Tiles may be stacked. Their cell is filled once, and has the tags of them all.
    void readTiles(const QJsonArray& tiles, int tileset, MapLayer& layer) {
        content_.admitCells(tiles.size());
        std::vector<std::array<int, 3>> placed; // row, column and tile
        placed.reserve(static_cast<std::size_t>(tiles.size()));
        for (const auto& value : tiles) {
            const QJsonObject tile = value.toObject();
            const QPoint cell = (pairAt(tile, "px") / layer.cellSize.width()).toPoint();
            placed.push_back({cell.y(), cell.x(), tile[QLatin1String("t")].toInt()});
        }
        std::ranges::sort(placed);
        std::set<std::size_t> tags;
        for (std::size_t i = 0; i < placed.size(); ++i) {
            const auto [row, column, id] = placed[i];
            const SourceList& own = tileTags_[{tileset, id}];
            tags.insert(own.begin(), own.end());
            if (i + 1 == placed.size() || placed[i + 1][0] != row || placed[i + 1][1] != column)
                layer.fill(column, row, tileWith(std::exchange(tags, {})));
        }
    }

    std::uint32_t tileWith(const std::set<std::size_t>& tags) {
        if (!taggedTiles_.contains(tags))
            taggedTiles_[tags] =
                content_.addTile({.sources = {tags.begin(), tags.end()}, .fillsCell = true});
        return taggedTiles_[tags];
    }

    void readEntities(const QJsonArray& entities, MapLayer& layer) {
        content_.admitObjects(entities.size());
        for (const auto& value : entities) {
            const QJsonObject entity = value.toObject();
            const QString name = textAt(entity, "__identifier");
            layer.objects.push_back(
                within("entity " + inQuotes(name), [&] { return readEntity(entity, name); }));
        }
    }

    MapObject readEntity(const QJsonObject& entity, const QString& name) {
        const QSizeF size(numberAt(entity, "width"), numberAt(entity, "height"));
        const QPointF pivot = pairAt(entity, "__pivot");
        const QRectF bounds(pairAt(entity, "px") -
                                QPointF(pivot.x() * size.width(), pivot.y() * size.height()),
                            size);
        SourceList rules = {entityRule(name)};
        for (const QString& tag : toTextList(listAt(entity, "__tags")))
            rules.push_back(
                content_.addSource({MapSource::Kind::Rule, "entity:tag=" + tag, "entity tag"}));
        return {{rules, {bounds}}, bounds, name};
    }

    MapContent& content_;
    QHash<int, QJsonArray> gridValues_;                  ///< by the layer's definition
    std::map<std::pair<int, int>, SourceList> tileTags_; ///< by tileset and tile
    std::map<std::set<std::size_t>, std::uint32_t> taggedTiles_;
};

/// Names every level in `content`, and returns the one that is wanted.
QJsonObject chooseLdtkLevel(const QJsonObject& project, const QString& wanted,
                            MapContent& content) {
    QJsonArray worlds = listAt(project, "worlds");
    if (worlds.isEmpty())
        worlds.append(project);
    QList<QJsonObject> levels;
    QStringList paths;
    std::vector<NestedName> names;
    for (const auto& world : std::as_const(worlds)) {
        const QString worldName = textAt(world.toObject(), "identifier");
        for (const auto& level : listAt(world.toObject(), "levels")) {
            const QString name = textAt(level.toObject(), "identifier");
            levels.append(level.toObject());
            paths.append(worldName.isEmpty() ? name : worldName + "/" + name);
            names.push_back({name, paths.last()});
        }
    }
    if (levels.isEmpty())
        refuse("the project has no levels");
    content.levels = distinctNames(names);
    const qsizetype index =
        wanted.isEmpty()
            ? 0
            : (content.levels.contains(wanted) ? content.levels : paths).indexOf(wanted);
    if (index < 0)
        refuseUnknown("level", wanted, content.levels);
    content.level = content.levels[index];
    return levels[index];
}

} // namespace

void readLdtk(const QJsonObject& project, const QDir& folder, const QString& level,
              MapContent& content) {
    const QJsonObject chosen = chooseLdtkLevel(project, level, content);
    LdtkReader reader(project["defs"].toObject(), content);
    within("level " + inQuotes(content.level), [&] {
        const QString file = textAt(chosen, "externalRelPath");
        if (file.isEmpty() || chosen["layerInstances"].isArray())
            return reader.readLevel(chosen);
        const QString path = QDir::cleanPath(folder.filePath(file));
        const QByteArray bytes = content.readLinkedFile(path);
        within(path, [&] { reader.readLevel(parseJson(bytes)); });
    });
    if (content.layers.empty())
        refuse("the project has no layers");
}

} // namespace hangtime
