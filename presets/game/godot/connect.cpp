#include "presets/game/godot/connect.h"

#include "core/controller/footing.h"
#include "core/modes/modes.h"
#include "presets/files/recorded_game.h"
#include "presets/game/godot/engine.h"
#include "presets/game/godot/experiments.h"
#include "presets/game/godot/find_player.h"
#include "presets/game/godot/levels.h"
#include "presets/text/strings.h"

#include <QFileInfo>

namespace hangtime::godot {
namespace {

/// What the engine knows of the body, and no course shows.
void takeBody(Setup& setup, const QJsonObject& player) {
    constexpr int floatDigits = 6; // Godot keeps these in 32 bits
    const auto take = [&](const char* key, const char* source) {
        if (const double value = player[source].toDouble(); value > 0)
            setup.set(key, roundToDigits(value, floatDigits));
    };
    take("body_width", "width");
    take("body_height", "height");
    take("max_slope_degrees", "max_slope_degrees");
    take("floor_snap", "floor_snap");
    setup.set("keep_platform_speed", player["keep_platform_speed"].toBool() ? 1 : 0);
    const SlopeSpeed slopeSpeed =
        player["constant_speed"].toBool() ? SlopeSpeed::AlongSlope : SlopeSpeed::SlowsUphill;
    setup.set("slope_speed", static_cast<double>(slopeSpeed));
}

Preset startingPreset(const Sandbox& sandbox, const FoundPlayer& player, const Course& course) {
    const QString name =
        player.gameName.isEmpty() ? QFileInfo(sandbox.project()).fileName() : player.gameName;
    const double tile = course.player["tile_size"].toDouble();
    Preset preset = plainPreset(findMode("platformer"), course.recordingOf({}), name,
                                tile > 0 ? std::optional(tile) : std::nullopt);
    preset.lengthUnit = "px";
    preset.game = {.folder = sandbox.project(), .godot = player.places.front()};
    return preset;
}

} // namespace

Connection connectGame(const ConnectRequest& request, const Supervision& supervision) {
    const auto begin = [&](const QString& step) {
        if (supervision.stop.stop_requested())
            refuse("cancelled");
        if (request.onStep)
            request.onStep(step);
    };
    begin("Copying the project");
    const QString folder = projectFolderOf(request.folder);
    const Sandbox sandbox(findEngine(request.engine), folder, supervision.stop);

    begin("Finding the player");
    const FoundPlayer player = findPlayer(sandbox, request.player);

    begin("Playing the test course");
    const auto played =
        std::make_shared<const Course>(playCourse(sandbox, player.places.front(), player.tickRate));
    const Course& course = *played;
    Preset preset = startingPreset(sandbox, player, course);
    const CourseMatch match = matchCourse(preset.setup, course, {.stop = supervision.stop});
    preset.setup = match.match.setup;
    QStringList unmatched = match.unmatched + course.unfinished;
    unmatched.removeDuplicates();
    preset.game->godot->unmatched = unmatched;
    takeBody(preset.setup, course.player);
    if (request.onProof)
        request.onProof(proofOf(preset.setup, played, unmatched));

    begin("Reading the levels");
    std::vector<PlayerPlace> scenes;
    for (const GodotSetup& each : player.places)
        if (each.node != ".")
            scenes.push_back({each.scene, each.node});
    for (const QString& scene : player.spawners)
        scenes.push_back({scene});
    const QStringList dropped =
        scenes.empty() ? QStringList{"No level holds the player, so a built-in room stands in."}
                       : readLevels(sandbox, scenes, preset);

    begin("Trying the game's numbers");
    const GodotSetup& place = player.places.front();
    const QStringList notes =
        QStringList{"The player is " + inQuotes(place.node) + " in " + place.scene + '.'} +
        dropped + linkByExperiment(preset, sandbox, course, match, supervision);
    preset.notes = notes.join(' ');

    begin("Done");
    Proof proof = proofOf(preset.setup, played, unmatched);
    return {std::move(preset), std::move(proof), notes};
}

} // namespace hangtime::godot
