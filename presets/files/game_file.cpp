#include "presets/files/game_file.h"

#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"

namespace hangtime {
namespace {

/// A list, as two numbers' names may differ only in case, which keys may not.
std::map<QString, NumberLink> readNumberLinks(const QJsonValue& value) {
    std::map<QString, NumberLink> links;
    for (const auto& item : toList(value)) {
        const JsonFields fields(item, {"number", "file", "name", "seen", "default", "whole"});
        const QString number = fields.required("number", toText);
        if (links.contains(number))
            refuse(inQuotes(number) + " is linked twice");
        links[number] = {fields.required("file", toText).replace('\\', '/'),
                         fields.required("name", toText), fields.required("seen", toNumber),
                         fields.optional("default", toText, QString()),
                         fields.optional("whole", toFlag, false)};
    }
    return links;
}

std::map<QString, QString> readActions(const QJsonValue& value) {
    if (!value.isObject())
        refuse("expected an object");
    std::map<QString, QString> actions;
    for (const QString& button : value.toObject().keys())
        actions[button] = within(button, [&] { return toText(value[button]); });
    return actions;
}

GodotSetup readGodotSetup(const QJsonValue& value) {
    const JsonFields fields(value, {"scene", "node", "actions", "approximate"});
    return {fields.optional("scene", toText, QString()), fields.optional("node", toText, QString()),
            fields.optional("actions", readActions, std::map<QString, QString>()),
            fields.optional("approximate", toTextList, QStringList())};
}

Json numberLinkJson(const QString& number, const NumberLink& link) {
    Json json = {{"number", number}, {"file", link.file}, {"name", link.name}, {"seen", link.seen}};
    if (!link.whenAbsent.isEmpty())
        json["default"] = link.whenAbsent;
    if (link.isWhole)
        json["whole"] = true;
    return json;
}

Json godotSetupJson(const GodotSetup& godot) {
    Json json = {
        {"scene", godot.scene}, {"node", godot.node}, {"actions", objectOf(godot.actions)}};
    if (!godot.unmatched.isEmpty())
        json["approximate"] = godot.unmatched;
    return json;
}

} // namespace

LinkedGame readGame(const QJsonValue& value, const QDir& folder) {
    const JsonFields fields(value, {"folder", "links", "godot"});
    LinkedGame game;
    game.folder = fields.required("folder", [&](const auto& path) { return toPath(path, folder); });
    game.links = fields.optional("links", readNumberLinks, game.links);
    game.godot = fields.optional("godot", readGodotSetup, game.godot);
    return game;
}

Json gameJson(const LinkedGame& game, const QDir& folder) {
    Json json = {{"folder", relativePath(game.folder, folder)}, {"links", Json::array()}};
    for (const auto& [number, link] : game.links)
        json["links"].push_back(numberLinkJson(number, link));
    if (game.godot)
        json["godot"] = godotSetupJson(*game.godot);
    return json;
}

} // namespace hangtime
