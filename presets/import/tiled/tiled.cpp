#include "presets/import/tiled/tiled.h"

#include "presets/import/map_fields.h"
#include "presets/import/tiled/tiled_cells.h"
#include "presets/import/tiled/tiled_file.h"
#include "presets/import/tiled/tiled_shapes.h"
#include "presets/import/tiled/tiled_tileset.h"
#include "presets/text/strings.h"

#include <map>
#include <memory>

namespace hangtime {
namespace {

using TilesetPtr = std::shared_ptr<const TiledTileset>;
/// By the number of their first tile.
using Tilesets = std::map<quint32, TilesetPtr>;

struct TiledTemplate {
    QJsonObject object;
    Tilesets tilesets;
};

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

class TiledReader {
public:
    TiledReader(const QJsonObject& map, const QDir& folder, MapContent& content)
        : map_(map), folder_(folder), content_(content),
          cellSize_(integerAt(map, "tilewidth", 1, largestMapTile),
                    integerAt(map, "tileheight", 1, largestMapTile)),
          isInfinite_(map["infinite"].toVariant().toBool()) {}

    void read() {
        content_.tileSize = cellSize_.width();
        content_.baseline = isInfinite_ ? 0 : integerAt(map_, "height", 0) * cellSize_.height();
        for (const auto& tileset : listAt(map_, "tilesets"))
            addTileset(tileset.toObject(), folder_, tilesets_);

        std::vector<FlatLayer> layers;
        flattenLayers(map_, std::nullopt, layers);
        std::vector<NestedName> names;
        names.reserve(layers.size());
        for (const FlatLayer& layer : layers)
            names.push_back(layer.name);
        const QStringList selectors = distinctNames(names);
        for (const FlatLayer& layer : layers) {
            const QString& selector = selectors[std::ssize(content_.layers)];
            content_.layers.push_back(
                within("layer " + inQuotes(selector), [&] { return readLayer(layer, selector); }));
        }
    }

private:
    /// Reads a tileset or template the first time that it is named.
    template <class Value, class Read>
    const Value& linked(std::map<QString, Value>& cache, const QString& path, const char* type,
                        Read read) {
        const QString clean = QDir::cleanPath(path);
        if (!cache.contains(clean)) {
            const QByteArray bytes = content_.readLinkedFile(clean);
            cache[clean] = within(clean, [&] {
                const QJsonObject root = parseXmlOrJson(bytes);
                if (root["type"].toString(type) != type)
                    refuse(QString("this is not a Tiled ") + type);
                return read(root);
            });
        }
        return cache[clean];
    }

    void addTileset(const QJsonObject& entry, const QDir& folder, Tilesets& tilesets) {
        const auto read = [&](const QJsonObject& tileset) {
            return std::make_shared<const TiledTileset>(
                readTiledTileset(tileset, cellSize_, content_));
        };
        within("tileset", [&] {
            const QString source = textAt(entry, "source");
            const auto first = static_cast<quint32>(integerAt(entry, "firstgid", 1));
            tilesets[first] = source.isEmpty()
                                  ? read(entry)
                                  : linked(tilesetFiles_, folder.filePath(source), "tileset", read);
        });
    }

    const TiledTemplate& templateAt(const QString& path) {
        return linked(templateFiles_, path, "template", [&](const QJsonObject& root) {
            TiledTemplate result = {root["object"].toObject()};
            if (!root["object"].isObject())
                refuse("the template has no object");
            if (root.contains("tileset"))
                addTileset(root["tileset"].toObject(), QFileInfo(path).dir(), result.tilesets);
            return result;
        });
    }

    std::pair<const TiledTileset&, const TiledTile&> findTile(quint32 number,
                                                              const Tilesets& tilesets) const {
        const quint32 id = number & tiledIdBits;
        const auto after = tilesets.upper_bound(id);
        if (after == tilesets.begin())
            return {noTileset_, noTileset_.plain};
        const auto& [first, tileset] = *std::prev(after);
        const auto tile = tileset->tiles.constFind(static_cast<int>(id - first));
        return {*tileset, tile == tileset->tiles.cend() ? tileset->plain : *tile};
    }

    MapLayer readLayer(const FlatLayer& flat, const QString& selector) {
        const QString type = textAt(flat.object, "type");
        MapLayer layer = {.offset = flat.offset, .cellSize = cellSize_};
        if (flat.parent)
            layer.sources = content_.layers[*flat.parent].sources;
        const auto offer = [&](MapSource::Kind kind, const QString& label) {
            const QString& alias = selector == flat.name.name ? flat.name.path : flat.name.name;
            layer.sources.push_back(content_.addSource({kind, selector, label}, alias));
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
        if (!object.contains("chunks") && !(isInfinite_ && isBlank))
            readCells(object, {}, object, layer);
    }

    void readCells(const QJsonObject& grid, QPoint corner, const QJsonObject& format,
                   MapLayer& layer) {
        const int columns = integerAt(grid, "width", 0);
        const int rows = integerAt(grid, "height", 0);
        content_.admitCells(qint64{columns} * rows);
        const std::vector<quint32> cells = decodeTiledCells(grid["data"], format, columns, rows);
        quint32 lastNumber = 0;
        std::uint32_t tile = MapContent::plainTile;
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
        const auto [tileset, tile] = findTile(number, tilesets_);
        if (tile.piece.sources.empty())
            return MapContent::plainTile;
        std::uint32_t& known = cellTiles_[number];
        if (known == MapContent::plainTile) {
            QSizeF size = tileset.fitsGrid ? cellSize_ : tile.size;
            if (number & tiledSwapAxes)
                size.transpose();
            // A tile that is not the size of its cell stands on the cell's bottom left.
            const QRectF area(tileset.offset + QPointF(0, cellSize_.height() - size.height()),
                              size);
            MapPiece piece = tile.piece;
            piece.boxes = boxesOver(area, piece.boxes, tile.size, number);
            piece.fillsCell |= piece.boxes == std::vector{QRectF({}, cellSize_)};
            known = content_.addTile(std::move(piece));
        }
        return known;
    }

    void readObjects(const QJsonArray& objects, MapLayer& layer) {
        content_.admitObjects(objects.size());
        for (const auto& value : objects) {
            const QJsonObject object = value.toObject();
            const QString place = "object " + object["id"].toVariant().toString();
            layer.objects.push_back(within(place.trimmed(), [&] { return readObject(object); }));
        }
    }

    /// An object inherits from its template, which inherits from its tile.
    MapObject readObject(const QJsonObject& own) {
        static const TiledTemplate none;
        const QString file = textAt(own, "template");
        const TiledTemplate& base = file.isEmpty() ? none : templateAt(folder_.filePath(file));
        QJsonObject object = own;
        for (auto field = base.object.begin(); field != base.object.end(); ++field)
            if (!own.contains(field.key()))
                object.insert(field.key(), field.value());

        TiledTraits traits;
        MapObject result;
        if (object.contains("gid")) {
            const quint32 number = toCellValue(object.value("gid"));
            const auto [tileset, tile] =
                findTile(number, own.contains("gid") ? tilesets_ : base.tilesets);
            traits = tile.traits;
            result = tileOutline(object, tileset, tile, number);
        } else {
            result = tiledOutline(object);
        }
        placeTiledOutline(result, object);
        traits.overlay(base.object);
        traits.overlay(own);
        for (const std::size_t rule : traits.rules("object", content_))
            result.piece.sources.push_back(rule);
        result.name = textAt(object, "name");
        result.type = traits.type;
        return result;
    }

    static MapObject tileOutline(const QJsonObject& object, const TiledTileset& tileset,
                                 const TiledTile& tile, quint32 flips) {
        QSizeF size(numberAt(object, "width", 0), numberAt(object, "height", 0));
        if (size.isEmpty())
            size = tile.size;
        const QPointF corner(
            size.width() * (tileset.offset.x() / tile.size.width() - tileset.anchor.x()),
            size.height() * (tileset.offset.y() / tile.size.height() - tileset.anchor.y()));
        const QRectF area(corner, size);
        return {{tile.piece.sources,
                 tile.piece.fillsCell ? std::vector{area}
                                      : boxesOver(area, tile.piece.boxes, tile.size, flips),
                 tile.piece.leftOut},
                area};
    }

    const QJsonObject& map_;
    const QDir& folder_;
    MapContent& content_;
    QSizeF cellSize_;
    bool isInfinite_;
    TiledTileset noTileset_ = readTiledTileset({}, cellSize_, content_);
    Tilesets tilesets_;
    std::map<QString, TilesetPtr> tilesetFiles_;
    std::map<QString, TiledTemplate> templateFiles_;
    QHash<quint32, std::uint32_t> cellTiles_;
};

} // namespace

void readTiled(const QJsonObject& map, const QDir& folder, MapContent& content) {
    const QString orientation = textAt(map, "orientation");
    if (!orientation.isEmpty() && orientation != u"orthogonal")
        refuse("the map is " + inQuotes(orientation) + "; only orthogonal maps can be imported");
    TiledReader(map, folder, content).read();
}

} // namespace hangtime
