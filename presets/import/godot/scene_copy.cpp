#include "presets/import/godot/scene_copy.h"

#include "presets/files/piece_file.h"
#include "presets/import/godot/scene_files.h"
#include "presets/import/map_left_out.h"
#include "presets/import/map_words.h"
#include "presets/text/json_reader.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

constexpr double tileSizeWithoutTiles = 16; // unless there is a player, whose height is taken

/// By the keys that levels.gd and level_things.gd give. %1 is the nodes.
constexpr std::array<std::pair<const char*, const char*>, 8> sceneDoubts = {{
    {"round_player", "Played as a box, though the game's rolls off edges and round corners: %1."},
    {"no_trip", "Standing still, though they turn or keep to no round in the game: %1."},
    {"first_trip", "On their round from the start, though the game begins otherwise: %1."},
    {"blinks", "Always there, though they come and go in the game: %1."},
    {"loose", "Fixed, though they can be pushed in the game: %1."},
    {"conveyor", "Left out: the conveyor speed of %1."},
    {"gravity", "Left out: the gravity in %1."},
    {"one_way_from_aside", "Left out, as they stop a body only from the side or below: %1."},
}};

std::vector<double> toCoordinates(const QJsonValue& value, qsizetype multipleOf) {
    const QJsonArray list = toList(value);
    if (list.size() % multipleOf != 0)
        refuse(QString("expected numbers in groups of %1").arg(multipleOf));
    std::vector<double> numbers;
    for (const auto& number : list)
        numbers.push_back(toCoordinate(number));
    return numbers;
}

std::vector<QPointF> toScenePoints(const QJsonValue& value, std::size_t fewest) {
    const std::vector<double> numbers = toCoordinates(value, 2);
    if (numbers.size() < 2 * fewest)
        refuse(QString("expected at least %1 points").arg(fewest));
    std::vector<QPointF> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        points.emplace_back(numbers[index], numbers[index + 1]);
    return points;
}

QRectF toSceneBox(const QJsonValue& value) {
    const std::vector<QPointF> points = toScenePoints(value, 2);
    return {points[0], points[0] + points[1]};
}

/// From its centre, its two axes, and its radius and height.
MapShape capsuleShape(const std::vector<QPointF>& points) {
    const double radius = points[3].x();
    const double height = std::max(points[3].y(), 2 * radius);
    return MapShape::rounded({-radius, -height / 2, 2 * radius, height}, {radius, radius},
                             "round shape")
        .moved([&](QPointF own) { return points[0] + points[1] * own.x() + points[2] * own.y(); });
}

MapShape toSceneShape(const QString& form, const QJsonValue& numbers) {
    using Form = MapShape::Form;
    if (form == u"capsule")
        return capsuleShape(toScenePoints(numbers, 4));
    if (form == u"polygon")
        return MapShape::through(Form::Polygon, toScenePoints(numbers, 3), form);
    if (form == u"line")
        return MapShape::through(Form::Line, toScenePoints(numbers, 2), form);
    if (form != u"point")
        refuseUnknown("shape", form, {"capsule", "polygon", "line", "point"});
    return MapShape::through(Form::Point, toScenePoints(numbers, 1), form);
}

MapSource sourceNamed(const QString& selector) {
    static const QHash<QString, PieceKind> collisions = {
        {"collision:solid", PieceKind::Solid},
        {"collision:one-way", PieceKind::OneWay},
        {"collision:moving", PieceKind::MovingPlatform}};
    static const QHash<QString, QString> labels = {{"name", "node name"},
                                                   {"in", "parent node"},
                                                   {"scene", "scene"},
                                                   {"script", "script"},
                                                   {"group", "group"},
                                                   {"layer", "physics layer"},
                                                   {"sensor", "felt by the player's"}};
    // The player's "SpikeDetector" finds spikes.
    static const QRegularExpression sensing("(?i)detect(or|ion)|sensor");
    using Kind = MapSource::Kind;
    const QString rule = selector.section(':', 1);
    const QString key = rule.section('=', 0, 0);
    QString value = rule.section('=', 1);
    if (collisions.contains(selector))
        return {.kind = Kind::Rule,
                .selector = selector,
                .label = "collision",
                .known = collisions[selector]};
    if (selector.startsWith("tile:id="))
        return {Kind::TileId, selector, "tile"};
    if (!labels.contains(key))
        return {Kind::Rule, selector, "custom data", rule};
    return {Kind::Rule, selector, labels[key], key == u"sensor" ? value.remove(sensing) : value};
}

class SceneReader {
public:
    explicit SceneReader(MapContent& content) : content_(content) {}

    void readTileLayers(const QJsonArray& layers) {
        std::vector<NestedName> names;
        for (const auto& layer : layers)
            names.push_back(
                {layer.toObject()["name"].toString(), layer.toObject()["name"].toString()});
        const QStringList selectors = distinctNames(names);
        for (qsizetype index = 0; index < layers.size(); ++index)
            readTileLayer(layers[index].toObject(), selectors[index]);
    }

    void readObjects(const QJsonArray& objects) {
        content_.admitObjects(objects.size());
        MapLayer layer = {
            "Nodes", {content_.addSource({MapSource::Kind::Layer, "Nodes", "bodies and areas"})}};
        for (const auto& object : objects)
            layer.objects.push_back(readObject(object.toObject()));
        content_.layers.push_back(std::move(layer));
    }

private:
    SourceList sourcesOf(const QJsonValue& names) {
        SourceList sources;
        for (const QString& selector : toTextList(names)) {
            const QString alias = selector.section(":name=", 1);
            sources.push_back(content_.addSource(sourceNamed(selector), alias));
        }
        return sources;
    }

    std::vector<MapShape> shapesOf(const QJsonObject& thing) {
        std::vector<MapShape> shapes;
        for (const auto& item : toList(thing["shapes"])) {
            content_.admitObjects(1);
            QJsonArray parts = toList(item);
            const QString form = toText(parts.takeAt(0));
            shapes.push_back(toSceneShape(form, parts.takeAt(0)));
            shapes.back().sources = sourcesOf(parts);
        }
        return shapes;
    }

    void readTileLayer(const QJsonObject& given, const QString& selector) {
        const QRectF grid = toSceneBox(given["grid"]);
        const std::vector<double> runs = toCoordinates(given["runs"], 4);
        if (runs.empty())
            return;
        if (grid.isEmpty())
            refuse(inQuotes(selector) + ": its cells have no size");
        MapLayer layer = {.name = selector, .offset = grid.topLeft(), .cellSize = grid.size()};
        std::vector<std::uint32_t> tiles;
        bool isPicture = true;
        for (const auto& item : toList(given["tiles"])) {
            const QJsonObject kind = item.toObject();
            MapTile tile = {sourcesOf(kind["names"]), shapesOf(kind)};
            isPicture &= tile.sources.empty();
            tiles.push_back(content_.addTile(std::move(tile)));
        }
        for (std::size_t index = 0; index < runs.size(); index += 4) {
            const auto number = [&](std::size_t part) {
                return static_cast<int>(runs[index + part]);
            };
            if (number(2) < 1 || number(3) < 0 || number(3) >= std::ssize(tiles))
                refuse(inQuotes(selector) + ": a run of cells has no length or no tile");
            content_.admitCells(number(2));
            layer.runs.push_back(
                {number(0), number(1), number(2), tiles[static_cast<std::size_t>(number(3))]});
        }
        // The picture of some spikes is not what kills, but a game may look for a ladder's cells.
        const bool nameCounts = !isPicture || wordsOf(selector).contains("ladder");
        layer.sources = {content_.addSource(
            {MapSource::Kind::Layer, selector, "tile layer", nameCounts ? selector : QString()},
            selector.section('/', -1))};
        content_.layers.push_back(std::move(layer));
    }

    MapObject readObject(const QJsonObject& given) {
        MapObject object = {.sources = sourcesOf(given["names"]),
                            .shapes = shapesOf(given),
                            .name = toText(given["node"])};
        if (object.sources.empty() || object.shapes.empty())
            refuse(inQuotes(object.name) + " has no name or no shape");
        object.type = content_.sources[object.sources.front()].selector.section(':', 0, 0);
        object.sources.push_back(
            content_.addSource({MapSource::Kind::Node, "node:" + object.name, "node"}));
        object.bounds = object.shapes.front().bounds;
        for (const MapShape& shape : object.shapes)
            object.bounds |= shape.bounds;
        if (given.contains("trip"))
            object.trip = toTrip(given["trip"].toObject(), object.shapes.front());
        return object;
    }

    MapTrip toTrip(const QJsonObject& trip, const MapShape& shape) const {
        if (trip.isEmpty())
            return {};
        const std::vector<double> times = toCoordinates(trip["times"], 1);
        if (times.size() < 2)
            refuse("a trip needs at least 2 times");
        const bool isOneWay = std::ranges::any_of(shape.sources, [&](std::size_t source) {
            return content_.sources[source].known == PieceKind::OneWay;
        });
        return {toScenePoints(trip["path"], times.size()), times, isOneWay};
    }

    MapContent& content_;
};

QStringList doubtSentences(const QJsonObject& doubts) {
    QStringList sentences;
    for (const auto& [key, sentence] : sceneDoubts) {
        QStringList nodes;
        for (const auto& node : doubts[key].toArray())
            nodes.append(inQuotes(node.toString()));
        if (!nodes.isEmpty())
            sentences.append(QString(sentence).arg(shortListOf(nodes)));
    }
    return sentences;
}

} // namespace

bool isGodotScene(const QString& path) {
    return QDir::match("*.tscn *.scn", QFileInfo(path).fileName());
}

bool isSceneCopy(const QJsonObject& root) {
    return root.contains("scene") && root.contains("tile_layers");
}

void readSceneCopy(const QJsonObject& copy, const QDir& folder, const MapChoice& /*choice*/,
                   MapContent& content) {
    within("copy", [&] {
        content.knowsCollision = true;
        content.tileSize = toCoordinate(copy["tile_size"]);
        if (const QJsonObject player = copy["player"].toObject(); !player.isEmpty())
            content.player = {toText(player["node"]), toSceneBox(player["box"])};
        if (content.tileSize <= 0)
            content.tileSize = content.player
                                   ? std::max(std::round(content.player->bounds.height()), 1.0)
                                   : tileSizeWithoutTiles;
        SceneReader reader(content);
        reader.readTileLayers(toList(copy["tile_layers"]));
        reader.readObjects(toList(copy["objects"]));

        const SceneFiles files(copy, folder);
        content.files += files.paths();
        content.files.removeDuplicates();
        if (const QString warning = files.warning(); !warning.isEmpty())
            content.leftOut.append(warning);
        if (!content.player)
            content.leftOut.append(
                "Guessed: that physics layer 1 is what is solid, as the scene has no player.");
        content.leftOut += doubtSentences(copy["doubts"].toObject());
    });
}

} // namespace hangtime
