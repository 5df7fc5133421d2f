#include "app/cli/output.h"
#include "app/cli/reach_output.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

namespace hangtime::cli {
namespace {

Json surfaceJson(const Surface& surface, const std::vector<Interval>& reached) {
    Json parts = Json::array();
    for (const Interval& part : reached)
        parts.push_back({part.left, part.right});
    Json json = {{"left", surface.left}, {"right", surface.right}, {"y", surface.y}};
    if (surface.rise != 0)
        json["rise"] = surface.rise;
    if (surface.platform)
        json["moves"] = true;
    json["reached"] = parts;
    return json;
}

Json timingJson(const std::optional<Timing>& timing) {
    if (!timing)
        return nullptr;
    return {{"ticks", timing->ticks()},
            {"press", timing->press},
            {"earlier", timing->earlier},
            {"later", timing->later},
            {"comfortable", timing->comfortable}};
}

Json briefJumpJson(const Jump& jump) {
    return {{"from", jump.from}, {"to", jump.to}, {"moves", jump.moves}};
}

Json jumpJson(const Jump& jump) {
    Json json = briefJumpJson(jump);
    json["window"] = timingJson(jump.timing);
    json["start"] = jump.start;
    json["tape"] = jump.tape;
    return json;
}

Json routeJson(const std::optional<Route>& route) {
    return {{"reached", route.has_value()},
            {"tape", route ? Json(route->tape) : Json()},
            {"tightest", route && route->tightest ? jumpJson(*route->tightest) : Json()}};
}

Json branchJson(const TapeTree::Branch& branch) {
    QStringList lines;
    for (const Hold& hold : branch.holds.runs)
        lines.append((QString::number(hold.ticks) + ' ' + toQt(actionsText(hold.input))).trimmed());
    return {{"after", branch.after}, {"lines", lines}};
}

Json surplusJson(const ReachSurplus& surplus, const Reach& owner) {
    Json jumps = Json::array();
    for (const std::size_t jump : surplus.jumps)
        jumps.push_back(briefJumpJson(owner.jumps[jump]));
    return {{"goals", surplus.goals}, {"surfaces", surplus.surfaces}, {"jumps", jumps}};
}

template <class Item, class Convert>
Json listOf(const std::vector<Item>& items, Convert convert) {
    Json list = Json::array();
    for (const Item& item : items)
        list.push_back(convert(item));
    return list;
}

/// Adds its members to `json`.
void describeLevel(const SearchedLevel& level, const QString& against, Json& json) {
    const Reach& reach = level.reach;
    json["goal"] = goalText(reach);
    json["goal_tape"] = reach.goalTape();
    json["goals"] = listOf(reach.goals, routeJson);
    json["traps"] = reach.traps;
    json["cut_short"] = reach.limit.empty() ? Json() : Json(reach.limit);
    json["left_out"] = reach.setup.stage->level.leftOut;
    json["surfaces"] = Json::array();
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index)
        json["surfaces"].push_back(surfaceJson(reach.surfaces[index], reach.reached[index]));
    json["jumps"] = listOf(reach.jumps, jumpJson);
    json["tapes"] = listOf(reach.tapes.branches, branchJson);
    if (!level.inGame.empty())
        json["in_game"] = routesInGameJson(level);
    if (level.against)
        json["against"] = {{"preset", against},
                           {"goal", goalText(*level.against)},
                           {"lost", surplusJson(level.change.lost, *level.against)},
                           {"gained", surplusJson(level.change.gained, reach)}};
}

} // namespace

void printReachJson(const std::vector<SearchedLevel>& levels, const QString& against) {
    Json json = objectForLargeMembers();
    describeLevel(levels.front(), against, json);
    if (levels.size() > 1) {
        Json& list = json["levels"] = Json::array();
        for (const SearchedLevel& level : levels) {
            list.push_back(objectForLargeMembers());
            list.back()["level"] = level.name;
            describeLevel(level, against, list.back());
            if (!level.reach.reachesEveryGoal() || json["goal"] == "none")
                json["goal"] = goalText(level.reach);
        }
    }
    printJson(json);
}

} // namespace hangtime::cli
