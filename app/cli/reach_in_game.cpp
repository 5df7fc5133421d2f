#include "app/cli/output.h"
#include "app/cli/reach_output.h"
#include "presets/text/json_writer.h"

namespace hangtime::cli {

void printRoutesInGame(const std::vector<SearchedLevel>& levels) {
    Table table;
    table.add({"LEVEL", "GOAL", "NODE", "IN THE GAME", "ON THE ROUTE"});
    int arrived = 0;
    int played = 0;
    for (const SearchedLevel& level : levels) {
        for (const godot::RouteInGame& route : level.inGame) {
            table.add(
                {level.name, QString::number(route.goal), route.node,
                 route.arrives ? "reached" : "MISSED",
                 route.straysAt ? QString("until tick %1").arg(*route.straysAt) : "throughout"});
            arrived += route.arrives ? 1 : 0;
            ++played;
        }
    }
    printLine({});
    table.print();
    printLine(QString("%1 of %2 routes reach their goal in the game.").arg(arrived).arg(played));
}

Json routesInGameJson(const SearchedLevel& level) {
    Json routes = Json::array();
    for (const godot::RouteInGame& route : level.inGame) {
        Json path = Json::array();
        for (const Vec2 feet : route.play.path)
            path.push_back({feet.x, feet.y});
        routes.push_back({{"goal", route.goal},
                          {"node", route.node},
                          {"reached", route.arrives},
                          {"strays_at", route.straysAt},
                          {"touched", route.play.touched},
                          {"removed", route.play.removed},
                          {"path", path}});
    }
    return routes;
}

} // namespace hangtime::cli
