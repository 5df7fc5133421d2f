#include "presets/import/tiled/tiled.h"

#include "presets/import/map_fields.h"
#include "presets/import/tiled/tiled_cells.h"
#include "presets/import/tiled/tiled_shapes.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

namespace hangtime {
namespace {

/// A layer or group, taken out of the tree.
struct FlatLayer {
    QJsonObject object;
    NestedName name;
    QPointF offset;
    std::optional<std::size_t> parent;
};

void flattenLayers(const QJsonObject& owner, std::optional<std::size_t> parent,
                   std::vector<FlatLayer>& layers) {
    for (const auto& value : listAt(owner, "layers")) {
        const QJsonObject object = value.toObject();
        const QString name = textAt(object, "name");
        if (textAt(object, "type") == u"imagelayer")
            continue;
        FlatLayer layer = {object, {name, name}, {}, parent};
        layer.offset = within("layer " + inQuotes(name), [&] {
            return QPointF(numberAt(object, "offsetx", 0), numberAt(object, "offsety", 0));
        });
        if (parent) {
            layer.name.path.prepend(layers[*parent].name.path + "/");
            layer.offset += layers[*parent].offset;
        }
        layers.push_back(layer);
        flattenLayers(object, layers.size() - 1, layers);
    }
}

bool isInfiniteMap(const QJsonObject& map) {
    return map["infinite"].toVariant().toBool();
}

/// A layer's name, class and the properties that are true, such as "Ground collidable".
QString layerClues(const QJsonObject& layer) {
    TiledTraits traits;
    traits.overlay(layer);
    QStringList clues = {textAt(layer, "name"), textAt(layer, "class")};
    return (clues + traits.properties.keys("true")).join(' ').trimmed();
}

class TiledReader {
public:
    TiledReader(const QJsonObject& map, const QDir& folder, TiledFiles& files, MapContent& content)
        : map_(map), folder_(folder), files_(files), content_(content),
          cellSize_(integerAt(map, "tilewidth", 1, largestMapTile),
                    integerAt(map, "tileheight", 1, largestMapTile)) {}

    std::vector<MapLayer> read() {
        if (content_.tileSize == 0)
            content_.tileSize = cellSize_.width();
        for (const auto& tileset : listAt(map_, "tilesets"))
            files_.addTileset(tileset.toObject(), folder_, cellSize_, tilesets_);

        std::vector<FlatLayer> flat;
        flattenLayers(map_, std::nullopt, flat);
        std::vector<NestedName> names;
        names.reserve(flat.size());
        for (const FlatLayer& layer : flat)
            names.push_back(layer.name);
        const QStringList selectors = distinctNames(names);
        for (const FlatLayer& layer : flat) {
            const QString& selector = selectors[std::ssize(layers_)];
            layers_.push_back(
                within("layer " + inQuotes(selector), [&] { return readLayer(layer, selector); }));
        }
        followReferences();
        return std::move(layers_);
    }

private:
    struct FoundTile {
        const TiledTileset& tileset;
        const TiledTile& tile;
        SourceList sources;
    };

    /// Where an object is in `layers_`.
    struct ObjectIndex {
        std::size_t layer = 0;
        std::size_t object = 0;
    };

    struct Reference {
        ObjectIndex from;
        QString property;
        int id = 0;
    };

    FoundTile findTile(quint32 number, const TiledTilesets& tilesets) {
        quint32 id = number & tiledIdBits;
        const TiledTileset* tileset = &noTileset_;
        if (const auto after = tilesets.upper_bound(id); after != tilesets.begin()) {
            id -= std::prev(after)->first;
            tileset = std::prev(after)->second.get();
        }
        const auto described = tileset->tiles.constFind(id);
        const TiledTile& tile = described == tileset->tiles.cend() ? tileset->plain : *described;
        FoundTile found = {*tileset, tile, tile.sources};
        found.sources.push_back(content_.addTileId(tileset->name, id, tile.image));
        return found;
    }

    MapLayer readLayer(const FlatLayer& flat, const QString& selector) {
        const QString type = textAt(flat.object, "type");
        MapLayer layer = {.name = selector, .offset = flat.offset, .cellSize = cellSize_};
        if (flat.parent) {
            layer.sources = layers_[*flat.parent].sources;
            layer.isBackdrop = layers_[*flat.parent].isBackdrop;
        }
        for (const char* factor : {"parallaxx", "parallaxy"})
            layer.isBackdrop |= numberAt(flat.object, factor, 1) != 1;
        const auto offer = [&](MapSource::Kind kind, const QString& label) {
            const QString& alias = selector == flat.name.name ? flat.name.path : flat.name.name;
            layer.sources.push_back(
                content_.addSource({kind, selector, layer.isBackdrop ? "parallax " + label : label,
                                    layerClues(flat.object)},
                                   alias));
        };
        if (type == u"group") {
            offer(MapSource::Kind::Group, "group");
        } else if (type == u"objectgroup") {
            offer(MapSource::Kind::Layer, "object layer");
            readObjects(listAt(flat.object, "objects"), layer);
        } else if (type == u"tilelayer") {
            offer(MapSource::Kind::Layer, "tile layer");
            readTileLayer(flat.object, layer);
        } else {
            refuseUnknown("type", type, {"tilelayer", "objectgroup", "imagelayer", "group"});
        }
        return layer;
    }

    void readTileLayer(const QJsonObject& object, MapLayer& layer) {
        for (const auto& value : listAt(object, "chunks")) {
            const QJsonObject chunk = value.toObject();
            const QPoint corner(integerAt(chunk, "x"), integerAt(chunk, "y"));
            within(QString("chunk at (%1, %2)").arg(corner.x()).arg(corner.y()),
                   [&] { readCells(chunk, corner, object, layer); });
        }
        const QJsonValue data = object["data"];
        const bool isBlank = data.toArray().isEmpty() && data.toString().trimmed().isEmpty();
        if (!object.contains("chunks") && !(isInfiniteMap(map_) && isBlank))
            readCells(object, {}, object, layer);
    }

    void readCells(const QJsonObject& grid, QPoint corner, const QJsonObject& format,
                   MapLayer& layer) {
        const int columns = integerAt(grid, "width", 0);
        const int rows = integerAt(grid, "height", 0);
        content_.admitCells(qint64{columns} * rows);
        const std::vector<quint32> cells = decodeTiledCells(grid["data"], format, columns, rows);
        quint32 lastNumber = 0;
        std::uint32_t tile = 0;
        auto cell = cells.begin();
        for (int row = 0; cell != cells.end(); ++row) {
            for (int column = 0; column < columns; ++column, ++cell) {
                if ((*cell & tiledIdBits) == 0)
                    continue;
                if (std::exchange(lastNumber, *cell) != *cell)
                    tile = cellTile(*cell);
                layer.fill(corner.x() + column, corner.y() + row, tile);
            }
        }
    }

    std::uint32_t cellTile(quint32 number) {
        if (const auto known = cellTiles_.constFind(number); known != cellTiles_.cend())
            return *known;
        const auto [tileset, tile, sources] = findTile(number, tilesets_);
        // A tile that is not the size of its cell stands on the cell's bottom left.
        const QSizeF size = tileset.fitsGrid ? cellSize_ : tile.size;
        const QRectF area(QPointF(0, cellSize_.height() - size.height()), size);
        std::vector<MapShape> shapes;
        for (const MapShape& shape : tile.shapes)
            shapes.push_back(tileset.drawn(shape, tile.size, area, number));
        const bool fillsCell = shapes.size() == 1 && shapes[0].form == MapShape::Form::Box &&
                               shapes[0].bounds == QRectF({}, cellSize_) &&
                               shapes[0].sources.empty();
        if (fillsCell)
            shapes.clear();
        return cellTiles_[number] = content_.addTile({sources, std::move(shapes)});
    }

    void readObjects(const QJsonArray& objects, MapLayer& layer) {
        content_.admitObjects(objects.size());
        for (const auto& value : objects) {
            const QJsonObject object = value.toObject();
            const QString id = object["id"].toVariant().toString();
            const ObjectIndex index = {layers_.size(), layer.objects.size()};
            objectsById_.insert(id.toInt(), index);
            layer.objects.push_back(
                within(("object " + id).trimmed(), [&] { return readObject(object, index); }));
        }
    }

    /// An object inherits from its template, which inherits from its tile.
    MapObject readObject(const QJsonObject& own, ObjectIndex index) {
        const TiledFiles::Instance instance = files_.instantiate(own, folder_);
        const QJsonObject& object = instance.object;
        TiledTraits traits;
        MapObject result = {.name = textAt(object, "name")};
        MapShape outline;
        if (object.contains("gid")) {
            TiledTilesets ofTemplate;
            if (!own.contains("gid") && !instance.tileset.isEmpty())
                files_.addTileset(instance.tileset, instance.folder, cellSize_, ofTemplate);
            const quint32 number = toCellValue(object["gid"]);
            const auto [tileset, tile, sources] =
                findTile(number, own.contains("gid") ? tilesets_ : ofTemplate);
            QSizeF size(numberAt(object, "width", 0), numberAt(object, "height", 0));
            if (size.isEmpty())
                size = tile.size;
            const QRectF area(
                QPointF(-size.width() * tileset.anchor.x(), -size.height() * tileset.anchor.y()),
                size);
            outline = tileset.drawn({.bounds = {QPointF(), tile.size}}, tile.size, area, 0);
            for (const MapShape& shape : tile.shapes)
                result.shapes.push_back(
                    placedTiledOutline(tileset.drawn(shape, tile.size, area, number), object));
            result.sources = sources;
            traits = tile.traits;
        } else {
            outline = tiledOutline(object);
        }
        outline = placedTiledOutline(outline, object);
        result.bounds = outline.bounds;
        if (result.shapes.empty())
            result.shapes = {outline};

        traits.overlay(instance.base);
        traits.overlay(own);
        result.type = traits.type;
        result.properties = traits.properties;
        for (const std::size_t rule : traits.rules("object", content_))
            result.sources.push_back(rule);
        if (!result.name.isEmpty())
            result.sources.push_back(content_.addSource(
                {MapSource::Kind::Rule, "object:name=" + result.name, "object name", result.name}));
        for (auto named = traits.references.cbegin(); named != traits.references.cend(); ++named)
            references_.push_back({index, named.key(), named.value()});
        return result;
    }

    /// A property that names a polyline or polygon gives the object that path. One such as `target`
    /// may name any object, which is then the path's end.
    void followReferences() {
        static const QRegularExpression endOfPath("^(path|target|dest|end|to$|move|waypoint)",
                                                  QRegularExpression::CaseInsensitiveOption);
        for (const auto& [from, property, id] : references_) {
            if (id == 0 || !objectsById_.contains(id))
                continue;
            const ObjectIndex to = objectsById_[id];
            MapObject& object = layers_[from.layer].objects[from.object];
            MapObject& target = layers_[to.layer].objects[to.object];
            const MapShape& shape = target.shapes.front();
            if (shape.noun == u"polyline" ||
                (shape.noun == u"polygon" && property.contains(endOfPath))) {
                object.path = shape.asPath();
                target.isPath = true;
            } else if (property.contains(endOfPath)) {
                object.path = {{},
                               target.bounds.center() + layers_[to.layer].offset -
                                   object.bounds.center() - layers_[from.layer].offset};
                target.isPath |= target.bounds.isNull() && target.type.isEmpty();
            }
        }
    }

    const QJsonObject& map_;
    const QDir& folder_;
    TiledFiles& files_;
    MapContent& content_;
    QSizeF cellSize_;
    TiledTileset noTileset_ = {.plain = {.size = cellSize_}, .anchor = {0, 1}};
    TiledTilesets tilesets_;
    std::vector<MapLayer> layers_;
    QHash<quint32, std::uint32_t> cellTiles_;
    QHash<int, ObjectIndex> objectsById_;
    std::vector<Reference> references_;
};

} // namespace

bool isTiledMap(const QJsonObject& root) {
    return root["type"] == "map" || (root.contains("layers") && root.contains("tilewidth"));
}

void addTiledRoom(const QJsonObject& map, const QDir& folder, QPointF origin, TiledFiles& files,
                  MapContent& content) {
    const QString orientation = textAt(map, "orientation");
    if (!orientation.isEmpty() && orientation != u"orthogonal")
        refuse("the map is " + inQuotes(orientation) + "; only orthogonal maps can be imported");
    content.admitRoom();
    for (MapLayer& layer : TiledReader(map, folder, files, content).read()) {
        layer.offset += origin;
        content.layers.push_back(std::move(layer));
    }
}

void readTiled(const QJsonObject& map, const QDir& folder, const MapChoice& choice,
               MapContent& content) {
    if (!choice.level.isEmpty())
        refuse("a Tiled map is a single level, so there is no level " + inQuotes(choice.level));
    if (choice.wholeWorld)
        refuse("a Tiled map is a single room; to join it to others, open their .world file");
    TiledFiles files(content);
    addTiledRoom(map, folder, {}, files, content);
    if (!isInfiniteMap(map))
        content.baseline = integerAt(map, "height", 0) * numberAt(map, "tileheight");
}

} // namespace hangtime
