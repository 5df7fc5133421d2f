#include "presets/game/godot/find_player.h"

#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <QFileInfo>

namespace hangtime::godot {
namespace {

QString optionsFor(const GodotSetup& place) {
    return "--scene " + inQuotes(place.scene) + " --node " + inQuotes(place.node);
}

std::string choiceText(const std::vector<GodotSetup>& choices) {
    QString text = "several bodies run and jump; say which is the player:";
    for (const GodotSetup& choice : choices)
        text += "\n  " + optionsFor(choice);
    return text.toStdString();
}

/// From "res://level.tscn", a path in the project, or one from the current folder.
QString scenePath(const QString& given, const QDir& project) {
    const QString prefix = "res://";
    if (given.isEmpty())
        return given;
    QString path = given.startsWith(prefix) ? given.mid(prefix.size()) : given;
    if (!project.exists(path) || QDir::isAbsolutePath(path))
        path = project.relativeFilePath(QFileInfo(path).canonicalFilePath());
    if (path.startsWith("..") || !QFileInfo(project.filePath(path)).isFile())
        refuse("--scene: " + inQuotes(given) + " is not a file of the project");
    return prefix + QDir::cleanPath(path);
}

std::vector<GodotSetup> placesOf(const QJsonValue& player) {
    std::map<QString, QString> actions;
    const QJsonObject found = player["actions"].toObject();
    for (auto action = found.begin(); action != found.end(); ++action)
        actions[action.key()] = action.value().toString();
    std::vector<GodotSetup> places;
    for (const QJsonValue place : player["places"].toArray())
        places.push_back({place["scene"].toString(), place["node"].toString(), actions});
    return places;
}

void requireKnownActions(const GodotSetup& given, const QStringList& known) {
    for (const auto& [ours, theirs] : given.actions)
        if (!theirs.startsWith("key:") && !known.contains(theirs))
            within("--action " + ours,
                   [&, name = theirs] { refuseUnknown("action", name, known); });
}

[[noreturn]] void refuseWithoutPlayer(const Answer& answer, const GodotSetup& given,
                                      const QDir& project) {
    if (!project.entryList({"*.csproj"}).isEmpty())
        refuse("no player moves; a C# game must be built first, and needs Godot's .NET build");
    if (!answer.errors.isEmpty())
        refuse("no player moves, after an error in " + answer.errors.first() +
               "; fix that in Godot, and try again");
    if (const QJsonArray tried = answer.values["tried"].toArray(); !tried.isEmpty()) {
        const GodotSetup body = placesOf(tried.first()).front();
        const QString lacking = !body.actions.contains("right")  ? "right"
                                : !body.actions.contains("left") ? "left"
                                                                 : "jump";
        refuse(QString("%1 in %2 does not %3 on any button; name its action with --action %4=NAME, "
                       "or the player with --scene and --node")
                   .arg(inQuotes(body.node), body.scene,
                        lacking == "jump" ? "jump and land" : "move " + lacking, lacking));
    }
    if (!given.node.isEmpty())
        refuse("no scene has a 2D node at " + inQuotes(given.node) +
               "; give its path from the scene's root, or \".\" for the root");
    if (answer.values["is_3d"].toBool())
        refuse("this is a 3D game, and only 2D ones can be played; record it with the Godot 4 "
               "logger and match that");
    refuse("no CharacterBody2D or RigidBody2D reads the buttons; name the player with --scene and "
           "--node");
}

} // namespace

SeveralPlayers::SeveralPlayers(std::vector<GodotSetup> found)
    : InputError(choiceText(found)), choices(std::move(found)) {}

FoundPlayer findPlayer(const Sandbox& sandbox, const GodotSetup& given) {
    const Answer answer =
        sandbox.ask("find.gd", {{"scene", scenePath(given.scene, sandbox.project())},
                                {"node", given.node},
                                {"actions", objectOf(given.actions)}});
    requireKnownActions(given, toTextList(answer.values["actions"]));
    const QJsonArray players = answer.values["players"].toArray();
    if (players.isEmpty())
        refuseWithoutPlayer(answer, given, sandbox.project());
    if (players.size() > 1) {
        std::vector<GodotSetup> choices;
        for (const QJsonValue player : players)
            choices.push_back(placesOf(player).front());
        throw SeveralPlayers(std::move(choices));
    }
    return {answer.values["name"].toString(), answer.values["tick_rate"].toInt(),
            placesOf(players.first()), players.first()["spawners"].toVariant().toStringList()};
}

} // namespace hangtime::godot
