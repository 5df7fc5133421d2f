#include "presets/files/game_file.h"

#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"

namespace hangtime {
namespace {

/// An object whose keys are the user's own names.
template <class Read>
auto readByName(const QJsonValue& value, Read read) {
    if (!value.isObject())
        refuse("expected an object");
    const QJsonObject object = value.toObject();
    std::map<QString, decltype(read(value))> members;
    for (const QString& name : object.keys())
        members[name] = within(name, [&] { return read(object[name]); });
    return members;
}

NumberLink readNumberLink(const QJsonValue& value) {
    const JsonFields fields(value, {"file", "name", "seen", "default", "whole"});
    return {fields.required("file", toText).replace('\\', '/'), fields.required("name", toText),
            fields.required("seen", toNumber), fields.optional("default", toText, QString()),
            fields.optional("whole", toFlag, false)};
}

GodotSetup readGodotSetup(const QJsonValue& value) {
    const JsonFields fields(value, {"scene", "node", "actions"});
    const auto toActions = [](const QJsonValue& actions) { return readByName(actions, toText); };
    return {fields.optional("scene", toText, QString()), fields.optional("node", toText, QString()),
            fields.optional("actions", toActions, std::map<QString, QString>())};
}

Json numberLinkJson(const NumberLink& link) {
    Json json = {{"file", link.file}, {"name", link.name}, {"seen", link.seen}};
    if (!link.whenAbsent.isEmpty())
        json["default"] = link.whenAbsent;
    if (link.isWhole)
        json["whole"] = true;
    return json;
}

Json godotSetupJson(const GodotSetup& godot) {
    Json actions = Json::object();
    for (const auto& [button, action] : godot.actions)
        actions[button.toStdString()] = action;
    return {{"scene", godot.scene}, {"node", godot.node}, {"actions", actions}};
}

} // namespace

LinkedGame readGame(const QJsonValue& value, const QDir& folder) {
    const JsonFields fields(value, {"folder", "links", "godot"});
    LinkedGame game;
    game.folder = fields.required("folder", [&](const auto& path) { return toPath(path, folder); });
    const auto toLinks = [](const QJsonValue& links) { return readByName(links, readNumberLink); };
    game.links = fields.optional("links", toLinks, game.links);
    game.godot = fields.optional("godot", readGodotSetup, game.godot);
    return game;
}

Json gameJson(const LinkedGame& game, const QDir& folder) {
    Json json = {{"folder", relativePath(game.folder, folder)}, {"links", Json::object()}};
    for (const auto& [number, link] : game.links)
        json["links"][number.toStdString()] = numberLinkJson(link);
    if (game.godot)
        json["godot"] = godotSetupJson(*game.godot);
    return json;
}

} // namespace hangtime
