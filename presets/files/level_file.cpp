#include "presets/files/level_file.h"

#include "core/model/tape.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangtime {
namespace {

constexpr qint64 largestLevelFile = 64 * megabyte;

double toCoordinate(const QJsonValue& value) {
    const double number = toNumber(value);
    if (std::abs(number) > farthestCoordinate)
        throw InputError(exactText(number) + " is beyond the limit of " +
                         exactText(farthestCoordinate));
    return number;
}

double toPositive(const QJsonValue& value) {
    const double number = toCoordinate(value);
    if (number <= 0)
        throw InputError(exactText(number) + " is not above 0");
    return number;
}

Leg toLeg(const QJsonValue& value) {
    const JsonFields fields(value, {"hold", "until_x", "seconds"});
    const auto toActions = [](const QJsonValue& text) {
        return parseActions(toText(text).toStdString());
    };
    return {fields.optional("hold", toActions, action::none),
            fields.optional("until_x", toCoordinate, std::optional<double>()),
            fields.optional("seconds", toPositive, std::optional<double>())};
}

template <class Item>
std::vector<Item> readItems(const JsonFields& fields, std::string_view key,
                            Item (*read)(const QJsonValue&)) {
    const QJsonArray values = fields.optional(key, toList, QJsonArray());
    if (static_cast<std::size_t>(values.size()) > mostRectangles)
        refuse(toQt(key) + QString(": more than the limit of %1").arg(mostRectangles));
    std::vector<Item> items;
    items.reserve(static_cast<std::size_t>(values.size()));
    try {
        for (const auto& value : values)
            items.push_back(read(value));
    } catch (const InputError& error) {
        refuse(QString("%1[%2]: ").arg(toQt(key)).arg(items.size()) + toQt(error.what()));
    }
    return items;
}

/// The length to write so that `low` plus it is `high`, without the noise of the subtraction.
double plainLength(double low, double high) {
    const double rounded = roundToDigits(high - low, 12);
    return low + rounded == high ? rounded : high - low;
}

Json legJson(const Leg& leg) {
    Json json = {{"hold", actionsText(leg.hold)}};
    if (leg.untilX)
        json["until_x"] = leg.untilX;
    if (leg.seconds)
        json["seconds"] = leg.seconds;
    return json;
}

template <class Item>
Json itemsJson(const std::vector<Item>& items, Json (*write)(const Item&)) {
    Json::array_t list(items.size());
    std::transform(items.begin(), items.end(), list.begin(), write);
    return list;
}

} // namespace

Vec2 toPoint(const QJsonValue& value) {
    const QJsonArray numbers = toList(value);
    if (numbers.size() != 2)
        refuse("expected [x, y]");
    return {toCoordinate(numbers[0]), toCoordinate(numbers[1])};
}

Rect toRect(const QJsonValue& value) {
    const QJsonArray numbers = toList(value);
    if (numbers.size() != 4)
        refuse("expected [left, bottom, width, height]");
    const Rect rect = Rect::fromSize(toCoordinate(numbers[0]), toCoordinate(numbers[1]),
                                     toNumber(numbers[2]), toNumber(numbers[3]));
    if (rect.width() <= 0 || rect.height() <= 0)
        refuse("the width and height must be above 0");
    return {rect.left, rect.bottom, toCoordinate(rect.right), toCoordinate(rect.top)};
}

Json pointJson(Vec2 point) {
    return {point.x, point.y};
}

Json rectJson(const Rect& rect) {
    return {rect.left, rect.bottom, plainLength(rect.left, rect.right),
            plainLength(rect.bottom, rect.top)};
}

bool isLevel(const QJsonObject& object) {
    const auto has = [keys = object.keys()](const char* key) {
        return keys.contains(key, Qt::CaseInsensitive);
    };
    return !has("mode") && (has("solids") || has("spawn"));
}

Level readLevel(const QJsonObject& object) {
    requireKnownFormat(object);
    const JsonFields fields(object,
                            {"format", "tile_size", "spawn", "goal", "solids", "one_way", "route"});
    fields.required("solids", toList);
    Level level = {fields.required("spawn", toPoint)};
    for (const PieceKind kind : {PieceKind::Solid, PieceKind::OneWay})
        level.add(kind, readItems(fields, about(kind).key, toRect));
    if (fields.has("goal") && !fields["goal"].isNull())
        level.add(PieceKind::Goal, {fields.required("goal", toRect)});
    level.tileSize = fields.optional("tile_size", toPositive, std::optional<double>());
    level.route = readItems(fields, "route", toLeg);
    return level;
}

Level loadLevel(const QString& path) {
    const QByteArray bytes = readFile(path, largestLevelFile);
    return within(path, [&] { return readLevel(parseStrictJson(bytes)); });
}

Json levelJson(const Level& level) {
    Json json = objectForLargeMembers();
    json["format"] = fileFormat;
    if (level.tileSize)
        json["tile_size"] = level.tileSize;
    json["spawn"] = pointJson(level.spawn);
    for (const Rect& goal : level.rects(PieceKind::Goal))
        json["goal"] = rectJson(goal);
    json["solids"] = itemsJson(level.rects(PieceKind::Solid), rectJson);
    if (level.count(PieceKind::OneWay) > 0)
        json["one_way"] = itemsJson(level.rects(PieceKind::OneWay), rectJson);
    if (!level.route.empty())
        json["route"] = itemsJson(level.route, legJson);
    return json;
}

QByteArray levelText(const Level& level) {
    return jsonText(levelJson(level));
}

void saveLevel(const Level& level, const QString& path) {
    writeFile(path, levelText(level));
}

} // namespace hangtime
