#include "presets/import/tiled/tiled_tileset.h"

#include "presets/import/map_fields.h"
#include "presets/import/tiled/tiled_shapes.h"
#include "presets/text/strings.h"

namespace hangtime {
namespace {

/// Longer values are prose, such as a sign's text, and nobody picks solids by them.
constexpr qsizetype longestRuleValue = 60;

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

TiledTile readTiledTile(const QJsonObject& object, QSizeF usualSize, MapContent& content) {
    TiledTile tile;
    // In a collection of images, a tile is an image or a part of one.
    tile.size = tileSizeAt(object, "width", "height",
                           tileSizeAt(object, "imagewidth", "imageheight", usualSize));
    tile.traits.overlay(object);
    MapPiece& piece = tile.piece;
    piece.sources = tile.traits.rules("tile", content);
    const QJsonArray shapes = listAt(object["objectgroup"].toObject(), "objects");
    content.admitObjects(shapes.size());
    for (const auto& shape : shapes) {
        MapObject outline = tiledOutline(shape.toObject());
        placeTiledOutline(outline, shape.toObject());
        if (outline.bounds.isNull()) // a point marks a place on the tile, and has no collision
            continue;
        piece.boxes.insert(piece.boxes.end(), outline.piece.boxes.begin(),
                           outline.piece.boxes.end());
        for (const QString& name : outline.piece.leftOut)
            piece.leftOut.append("tile " + name);
    }
    piece.fillsCell = piece.boxes.empty() && piece.leftOut.isEmpty();
    if (!piece.fillsCell)
        piece.sources.push_back(content.addSource(
            {MapSource::Kind::Rule, "tile:has-shape", "tiles with collision shapes"}));
    return tile;
}

/// A number has one spelling, so that a choice outlasts a save that turns 1.00 into 1.
QString propertyText(const QJsonObject& property) {
    const QVariant value = property["value"].toVariant();
    return (property["type"] == "float" ? QVariant(value.toDouble()) : value).toString();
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

void TiledTraits::overlay(const QJsonObject& object) {
    for (const char* key : {"type", "class"}) // only Tiled 1.9 writes "class"
        if (const QString name = textAt(object, key); !name.isEmpty())
            type = name;
    const QJsonValue given = object[QLatin1String("properties")];
    const QJsonObject byName = given.toObject(); // before Tiled 1.2
    for (auto property = byName.begin(); property != byName.end(); ++property)
        properties.insert(property.key(), property.value().toVariant().toString());
    for (const auto& property : given.toArray())
        properties.insert(textAt(property.toObject(), "name"), propertyText(property.toObject()));
}

SourceList TiledTraits::rules(const QString& owner, MapContent& content) const {
    SourceList sources;
    const auto add = [&](const QString& test, const QString& label, const QString& alias = {}) {
        const std::size_t source =
            content.addSource({MapSource::Kind::Rule, owner + ":" + test, owner + label}, alias);
        if (sources.empty() || sources.front() != source) // a property may repeat the class
            sources.push_back(source);
    };
    if (!type.isEmpty())
        add("class=" + type, " class", owner + ":type=" + type);
    for (auto property = properties.begin(); property != properties.end(); ++property) {
        const QString& value = property.value();
        if (value.isEmpty() || value == u"true")
            add(property.key(), " property", owner + ":" + property.key() + "=true");
        else if (value.size() <= longestRuleValue && !value.contains('\n'))
            add(property.key() + "=" + value, " property");
    }
    return sources;
}

TiledTileset readTiledTileset(const QJsonObject& tileset, QSizeF cellSize, MapContent& content) {
    const QJsonObject offset = tileset["tileoffset"].toObject();
    TiledTileset result = {
        .plain = {.piece = {.fillsCell = true},
                  .size = tileSizeAt(tileset, "tilewidth", "tileheight", cellSize)},
        .offset = {numberAt(offset, "x", 0), numberAt(offset, "y", 0)},
        .anchor = anchorOf(textAt(tileset, "objectalignment")),
        .fitsGrid = textAt(tileset, "tilerendersize") == u"grid"};
    for (const auto& value : describedTiles(tileset)) {
        const QJsonObject tile = value.toObject();
        const int id = within("tile", [&] { return integerAt(tile, "id", 0); });
        result.tiles.insert(id, within(QString("tile %1").arg(id), [&] {
                                return readTiledTile(tile, result.plain.size, content);
                            }));
    }
    return result;
}

} // namespace hangtime
