#include "presets/files/map_link.h"

#include "presets/files/piece_file.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"

#include <QJsonDocument>

#include <algorithm>

namespace hangtime {
namespace {

bool isOneRect(const QJsonValue& value) {
    return value.toArray().at(0).isDouble();
}

/// Names and rectangles, or one rectangle.
void readGoalsOfLink(const QJsonValue& value, MapChoice& choice) {
    QStringList& names = choice.picks[PieceKind::Goal];
    const QJsonArray goals = isOneRect(value) ? QJsonArray{value} : toList(value);
    for (const auto& goal : goals) {
        if (goal.isArray())
            choice.goalsAt.push_back(toRect(goal));
        else
            names.append(toText(goal));
    }
    if (names.isEmpty() && !choice.goalsAt.empty())
        choice.picks.erase(PieceKind::Goal);
}

double toSpringSpeed(const QJsonValue& value) {
    const double speed = toCoordinate(value);
    if (speed <= 0)
        refuse("the speed must be above 0");
    return speed;
}

bool usesOnlyFormat1(const MapChoice& choice) {
    const auto isOld = [](const auto& pick) {
        return pick.first == PieceKind::Solid || pick.first == PieceKind::OneWay ||
               pick.second.isEmpty();
    };
    return std::ranges::all_of(choice.picks, isOld) && choice.ignore.isEmpty() &&
           !choice.wholeWorld && choice.spawn.isEmpty();
}

} // namespace

LevelSource readMapLink(const QJsonValue& link, const QDir& folder, int presetFormat) {
    std::vector<std::string> kindKeys;
    for (const PieceKind kind : choosableKinds())
        kindKeys.push_back(choiceKey(kind).toStdString());
    std::vector<std::string_view> keys = {"map",    "format", "level",        "world",
                                          "ignore", "spawn",  "spring_speed", "copy"};
    keys.insert(keys.end(), kindKeys.begin(), kindKeys.end());
    requireKnownFormat(link.toObject());
    const JsonFields fields(link, keys);

    MapChoice choice = {
        .level = fields.optional("level", toText, QString()),
        .ignore = fields.optional("ignore", toTextList, QStringList()),
        .wholeWorld = fields.optional("world", toFlag, false),
        .springSpeed = fields.optional("spring_speed", toSpringSpeed, std::optional<double>())};
    fields.required("solid", toList);
    for (const PieceKind kind : choosableKinds()) {
        const std::string key = choiceKey(kind).toStdString();
        if (!fields.has(key))
            continue;
        if (kind == PieceKind::Goal)
            fields.required(key, [&](const QJsonValue& value) { readGoalsOfLink(value, choice); });
        else if (const QStringList names = fields.required(key, toTextList); !names.isEmpty())
            choice.picks[kind] = names;
    }
    if (fields["spawn"].isString())
        choice.spawn = fields["spawn"].toString();
    else
        choice.spawnAt = fields.optional("spawn", toPoint, std::optional<Vec2>());
    choice.isFormat1 =
        fields.optional("format", toNumber, 1.0 * presetFormat) == 1 && usesOnlyFormat1(choice);
    return {LevelSource::Kind::Map,
            toPath(fields["map"], folder),
            choice,
            {},
            fields["copy"].toObject()};
}

Json mapLinkJson(const LevelSource& source, const QDir& folder) {
    const MapChoice& choice = source.choice;
    Json link = {{"map", relativePath(source.path, folder)}};
    link["format"] = choice.isFormat1 ? 1 : fileFormat;
    link["level"] = choice.level;
    if (choice.wholeWorld)
        link["world"] = true;
    link["solid"] = Json::array();
    for (const auto& [kind, names] : choice.picks)
        link[choiceKey(kind).toStdString()] = names;
    for (const Rect& goal : choice.goalsAt)
        link["goal"].push_back(rectJson(goal));
    if (!choice.ignore.isEmpty())
        link["ignore"] = choice.ignore;
    if (choice.spawnAt)
        link["spawn"] = pointJson(*choice.spawnAt);
    else if (!choice.spawn.isEmpty())
        link["spawn"] = choice.spawn;
    if (choice.springSpeed)
        link["spring_speed"] = *choice.springSpeed;
    if (!source.copy.isEmpty())
        link["copy"] =
            Json::parse(QJsonDocument(source.copy).toJson(QJsonDocument::Compact).toStdString());
    return link;
}

} // namespace hangtime
