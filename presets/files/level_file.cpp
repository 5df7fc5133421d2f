#include "presets/files/level_file.h"

#include "core/model/tape.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <array>

namespace hangtime {
namespace {

constexpr qint64 largestLevelFile = 64 * megabyte;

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

/// Calls `read` for each item of a list that may be missing, and names the item in any error.
template <class Read>
void readEach(const JsonFields& fields, std::string_view key, Read read) {
    const QJsonArray values = fields.optional(key, toList, QJsonArray());
    if (static_cast<std::size_t>(values.size()) > mostPiecesOfAKind)
        refuse(toQt(key) + QString(": more than the limit of %1").arg(mostPiecesOfAKind));
    qsizetype index = 0;
    try {
        for (; index < values.size(); ++index)
            read(values[index]);
    } catch (const InputError& error) {
        refuse(QString("%1[%2]: ").arg(toQt(key)).arg(index) + toQt(error.what()));
    }
}

/// Format 1 has solids, one-way platforms and a single `goal`. Older versions of Hangtime, and
/// games built with them, read it.
bool fitsFirstFormat(const Level& level) {
    const std::size_t goals = level.count(PieceKind::Goal);
    const std::size_t rectangles = level.count(PieceKind::Solid) + level.count(PieceKind::OneWay);
    return goals <= 1 && rectangles + goals == level.pieces.size();
}

Json legJson(const Leg& leg) {
    Json json = {{"hold", actionsText(leg.hold)}};
    if (leg.untilX)
        json["until_x"] = leg.untilX;
    if (leg.seconds)
        json["seconds"] = leg.seconds;
    return json;
}

} // namespace

bool isLevel(const QJsonObject& object) {
    const auto has = [keys = object.keys()](const char* key) {
        return keys.contains(key, Qt::CaseInsensitive);
    };
    return !has("mode") && (has("solids") || has("spawn"));
}

Level readLevel(const QJsonObject& object) {
    requireKnownFormat(object);
    std::vector<std::string_view> keys = {"format", "tile_size", "spawn",
                                          "goal",   "route",     "left_out"};
    for (const KindOfPiece& kind : pieceKinds)
        keys.push_back(kind.key);
    const JsonFields fields(object, keys);
    Level level = {fields.required("spawn", toPoint)};
    for (const KindOfPiece& kind : pieceKinds)
        readEach(fields, kind.key, [&](const QJsonValue& value) {
            level.pieces.push_back(toPiece(kind.kind, value));
        });
    if (level.pieces.empty())
        fields.required("solids", toList);
    if (fields.has("goal") && !fields["goal"].isNull())
        level.add(PieceKind::Goal, {fields.required("goal", toRect)});
    level.tileSize = fields.optional("tile_size", toPositive, std::optional<double>());
    readEach(fields, "route",
             [&](const QJsonValue& value) { level.route.push_back(toLeg(value)); });
    readEach(fields, "left_out", [&](const QJsonValue& value) {
        level.leftOut.push_back(toText(value).toStdString());
    });
    return level;
}

Level loadLevel(const QString& path) {
    const QByteArray bytes = readFile(path, largestLevelFile);
    return within(path, [&] { return readLevel(parseStrictJson(bytes)); });
}

Json levelJson(const Level& level) {
    Json json = objectForLargeMembers();
    const bool firstFormat = fitsFirstFormat(level) && level.leftOut.empty();
    json["format"] = firstFormat ? 1 : fileFormat;
    if (level.tileSize)
        json["tile_size"] = level.tileSize;
    json["spawn"] = pointJson(level.spawn);
    std::array<Json::array_t, pieceKinds.size()> lists;
    for (const Piece& piece : level.pieces)
        lists.at(static_cast<std::size_t>(piece.kind)).push_back(pieceJson(piece));
    const auto listOf = [&](PieceKind kind) -> Json::array_t& {
        return lists.at(static_cast<std::size_t>(kind));
    };
    if (firstFormat && !listOf(PieceKind::Goal).empty())
        json["goal"] = std::exchange(listOf(PieceKind::Goal), {}).front();
    for (const KindOfPiece& kind : pieceKinds)
        if (kind.kind == PieceKind::Solid || !listOf(kind.kind).empty())
            json[std::string(kind.key)] = std::move(listOf(kind.kind));
    for (const Leg& leg : level.route)
        json["route"].push_back(legJson(leg));
    if (!level.leftOut.empty())
        json["left_out"] = level.leftOut;
    return json;
}

QByteArray levelText(const Level& level) {
    return jsonText(levelJson(level));
}

void saveLevel(const Level& level, const QString& path) {
    writeFile(path, levelText(level));
}

} // namespace hangtime
