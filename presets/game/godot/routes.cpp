#include "presets/game/godot/routes.h"

#include "presets/import/map.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <cmath>

namespace hangtime::godot {
namespace {

constexpr double routeTolerance = 1; // px

Json heldActionsJson(const Tape& tape, const GameActions& actions) {
    Json ticks = Json::array();
    for (const Input input : tape) {
        Json held = Json::array();
        for (const auto& [ours, theirs] : actions)
            if (holds(input, parseActions(ours.toStdString())))
                held.push_back(theirs);
        ticks.push_back(std::move(held));
    }
    return ticks;
}

GamePlay toGamePlay(const QJsonObject& given) {
    if (given.isEmpty())
        refuse("the level's player was not found in the game; refresh the levels");
    GamePlay play = {.touched = toTextList(given["touched"]),
                     .removed = toTextList(given["removed"])};
    const QJsonArray feet = toList(given["feet"]);
    for (qsizetype index = 1; index < feet.size(); index += 2)
        play.path.push_back({toNumber(feet[index - 1]), -toNumber(feet[index])});
    return play;
}

/// The smallest area that holds the goal.
QString nodeOfGoal(const MapContent& content, const Rect& goal) {
    const QRectF box = QRectF(goal.left, -goal.top, goal.width(), goal.height())
                           .adjusted(1e-6, 1e-6, -1e-6, -1e-6);
    const MapObject* best = nullptr;
    for (const MapLayer& layer : content.layers)
        for (const MapObject& object : layer.objects)
            if (object.type == u"area" && object.bounds.contains(box) &&
                (best == nullptr || best->bounds.width() > object.bounds.width()))
                best = &object;
    return best != nullptr ? best->name : QString();
}

bool passesThrough(const std::vector<Vec2>& path, const Rect& goal, const Setup& setup) {
    const double width = setup.get("body_width");
    const double height = setup.get("body_height");
    return std::ranges::any_of(path, [&](Vec2 feet) {
        return Rect::fromSize(feet.x - width / 2, feet.y, width, height).overlaps(goal);
    });
}

std::optional<std::size_t> firstStray(const std::vector<Vec2>& ours,
                                      const std::vector<Vec2>& games) {
    for (std::size_t tick = 0; tick < ours.size(); ++tick)
        if (tick >= games.size() ||
            std::hypot(ours[tick].x - games[tick].x, ours[tick].y - games[tick].y) > routeTolerance)
            return tick;
    return std::nullopt;
}

} // namespace

std::vector<GamePlay> playInScene(const Sandbox& sandbox, const LevelSource& scene,
                                  const GameActions& actions, const std::vector<Tape>& tapes,
                                  int tickRate) {
    Json request = {{"scene", "res://" + scene.copy["scene"].toString()},
                    {"node", scene.copy["player"]["node"].toString()},
                    {"tapes", Json::array()}};
    for (const Tape& tape : tapes)
        request["tapes"].push_back(heldActionsJson(tape, actions));
    const Answer answer = sandbox.ask("level_play.gd", request, tickRate);
    std::vector<GamePlay> plays;
    for (const auto& play : toList(answer.values["plays"]))
        plays.push_back(within(scene.path, [&] { return toGamePlay(play.toObject()); }));
    return plays;
}

std::vector<RouteInGame> playRoutes(const Sandbox& sandbox, const LevelSource& scene,
                                    const GameActions& actions, const Reach& reach) {
    std::vector<RouteInGame> routes;
    std::vector<Tape> tapes;
    for (std::size_t goal = 0; goal < reach.goals.size(); ++goal) {
        if (const auto& route = reach.goals[goal]) {
            routes.push_back({goal});
            tapes.push_back(reach.tapes.tape(route->tape));
        }
    }
    if (routes.empty())
        return {};
    const Setup& setup = reach.setup;
    const std::vector<GamePlay> plays = playInScene(
        sandbox, scene, actions, tapes, static_cast<int>(std::lround(setup.tickRate())));
    const Map map = readMap(scene.path, scene.choice, scene.copy);
    const std::vector<Rect> goals = setup.stage->level.rects(PieceKind::Goal);
    for (std::size_t index = 0; index < routes.size(); ++index) {
        RouteInGame& route = routes[index];
        route.play = plays.at(index);
        route.node = nodeOfGoal(map.content, goals[route.goal]);
        route.arrives = route.node.isEmpty()
                            ? passesThrough(route.play.path, goals[route.goal], setup)
                            : route.play.touched.contains(route.node);
        route.straysAt = firstStray(reach.goals[route.goal]->path, route.play.path);
    }
    return routes;
}

} // namespace hangtime::godot
