#include "presets/import/tiled/tiled_tileset.h"

#include "presets/import/map_fields.h"
#include "presets/import/tiled/tiled_file.h"
#include "presets/import/tiled/tiled_shapes.h"
#include "presets/text/strings.h"

namespace hangtime {
namespace {

/// Before Tiled 1.2, JSON kept tiles and their properties in two objects, keyed by number.
QJsonArray describedTiles(const QJsonObject& tileset) {
    if (tileset["tiles"].isArray())
        return tileset["tiles"].toArray();
    const QJsonObject tiles = tileset["tiles"].toObject();
    const QJsonObject properties = tileset["tileproperties"].toObject();
    QStringList ids = tiles.keys() + properties.keys();
    ids.removeDuplicates();
    QJsonArray list;
    for (const QString& id : ids) {
        QJsonObject tile = tiles[id].toObject();
        tile.insert("id", id);
        tile.insert("properties", properties[id]);
        list.append(tile);
    }
    return list;
}

QSizeF tileSizeAt(const QJsonObject& object, const char* width, const char* height,
                  QSizeF fallback) {
    const QSizeF size(numberAt(object, width, 0), numberAt(object, height, 0));
    return size.width() >= 1 && size.height() >= 1 ? size : fallback;
}

QPointF anchorOf(const QString& alignment) {
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    const auto share = [&](const char* low, const char* high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

} // namespace

MapShape TiledTileset::drawn(const MapShape& shape, QSizeF image, const QRectF& area,
                             quint32 flips) const {
    QPointF scale(area.width() / image.width(), area.height() / image.height());
    if (keepsAspect)
        scale.rx() = scale.ry() = std::min(scale.x(), scale.y());
    const auto scaledPoint = [&](QPointF point) {
        return QPointF(point.x() * scale.x(), point.y() * scale.y());
    };
    QSizeF size = keepsAspect ? image * scale.x() : area.size();
    QRectF room = area;
    if (flips & tiledSwapAxes) { // it still stands on the area's bottom left
        size.transpose();
        room = {area.left(), area.bottom() - area.width(), area.height(), area.width()};
    }
    const QSizeF margin = (room.size() - size) / 2;
    const QPointF corner =
        room.topLeft() + QPointF(margin.width(), margin.height()) + scaledPoint(offset);
    return shape.moved([&](QPointF point) {
        point = flips & tiledSwapAxes ? scaledPoint(point).transposed() : scaledPoint(point);
        return corner + QPointF(flips & tiledFlipX ? size.width() - point.x() : point.x(),
                                flips & tiledFlipY ? size.height() - point.y() : point.y());
    });
}

const QJsonObject& TiledFiles::linked(const QString& path, const char* type) {
    if (!files_.contains(path)) {
        const QByteArray bytes = content_.readLinkedFile(path);
        files_[path] = within(path, [&] { return parseXmlOrJson(bytes); });
    }
    const QJsonObject& root = files_[path];
    if (root["type"].toString(type) != type)
        refuse(path + ": this is not a Tiled " + type);
    return root;
}

TiledFiles::Instance TiledFiles::instantiate(const QJsonObject& object, const QDir& folder) {
    const QString file = textAt(object, "template");
    if (file.isEmpty())
        return {object, {}, {}, folder};
    const QString path = QDir::cleanPath(folder.filePath(file));
    const QJsonObject& root = linked(path, "template");
    if (!root["object"].isObject())
        refuse(path + ": the template has no object");
    Instance instance = {object, root["object"].toObject(), root["tileset"].toObject(),
                         QFileInfo(path).dir()};
    for (auto field = instance.base.constBegin(); field != instance.base.constEnd(); ++field)
        if (!object.contains(field.key()))
            instance.object.insert(field.key(), field.value());
    return instance;
}

void TiledFiles::addTileset(const QJsonObject& entry, const QDir& folder, QSizeF cellSize,
                            TiledTilesets& to) {
    within("tileset", [&] {
        auto& tileset = to[static_cast<quint32>(integerAt(entry, "firstgid", 1))];
        const QString source = textAt(entry, "source");
        if (source.isEmpty()) {
            tileset = std::make_shared<const TiledTileset>(readTileset(entry, folder, cellSize));
            return;
        }
        const QString path = QDir::cleanPath(folder.filePath(source));
        if (!tilesets_.contains(path)) {
            const QJsonObject& root = linked(path, "tileset");
            tilesets_[path] = std::make_shared<const TiledTileset>(
                within(path, [&] { return readTileset(root, QFileInfo(path).dir(), cellSize); }));
        }
        tileset = tilesets_[path];
    });
}

TiledTileset TiledFiles::readTileset(const QJsonObject& tileset, const QDir& folder,
                                     QSizeF cellSize) {
    const QJsonObject offset = tileset["tileoffset"].toObject();
    TiledTileset result = {
        .name = textAt(tileset, "name"),
        .plain = {.size = tileSizeAt(tileset, "tilewidth", "tileheight", cellSize)},
        .offset = {numberAt(offset, "x", 0), numberAt(offset, "y", 0)},
        .anchor = anchorOf(textAt(tileset, "objectalignment")),
        .fitsGrid = textAt(tileset, "tilerendersize") == u"grid",
        .keepsAspect = textAt(tileset, "fillmode") == u"preserve-aspect-fit"};
    for (const auto& value : describedTiles(tileset)) {
        const QJsonObject tile = value.toObject();
        const int id = within("tile", [&] { return integerAt(tile, "id", 0); });
        result.tiles[static_cast<quint32>(id)] = within(
            QString("tile %1").arg(id), [&] { return readTile(tile, folder, result.plain.size); });
    }
    return result;
}

TiledTile TiledFiles::readTile(const QJsonObject& object, const QDir& folder, QSizeF usualSize) {
    TiledTile tile;
    // In a collection of images, a tile is an image or a part of one.
    tile.size = tileSizeAt(object, "width", "height",
                           tileSizeAt(object, "imagewidth", "imageheight", usualSize));
    tile.image = QFileInfo(object["image"].toString().replace('\\', '/')).completeBaseName();
    tile.traits.overlay(object);
    tile.sources = tile.traits.rules("tile", content_);
    const QJsonArray shapes = listAt(object["objectgroup"].toObject(), "objects");
    content_.admitObjects(shapes.size());
    for (const auto& value : shapes) {
        const Instance instance = instantiate(value.toObject(), folder);
        MapShape shape = placedTiledOutline(tiledOutline(instance.object), instance.object);
        if (shape.bounds.isNull()) // a point marks a place on the tile, and has no collision
            continue;
        TiledTraits traits;
        traits.overlay(instance.base);
        traits.overlay(value.toObject());
        shape.sources = traits.rules("shape", content_);
        shape.noun.prepend("tile ");
        tile.shapes.push_back(std::move(shape));
    }
    if (!tile.shapes.empty())
        tile.sources.push_back(content_.addSource(
            {MapSource::Kind::Rule, "tile:has-shape", "tiles with collision shapes"}));
    return tile;
}

} // namespace hangtime
