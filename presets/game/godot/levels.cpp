#include "presets/game/godot/levels.h"

#include "presets/files/game_levels.h"
#include "presets/import/godot/scene_copy.h"
#include "presets/import/godot/scene_files.h"
#include "presets/import/map_level.h"
#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <QJsonArray>

#include <cmath>

namespace hangtime::godot {
namespace {

constexpr int godotsOwnTickRate = 60;
constexpr std::size_t mostScenesInARun = 24; // a run has a time limit

/// Godot writes 0.3 as 0.30000000000000004, and a copy is saved for people to compare.
QJsonValue withPlainNumbers(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray list;
        for (const auto& item : value.toArray())
            list.append(withPlainNumbers(item));
        return list;
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (QJsonValueRef member : object)
            member = withPlainNumbers(member);
        return object;
    }
    return value.isDouble() ? roundToDigits(value.toDouble(), 13) : value;
}

/// One scene as Godot found it.
struct SceneReading {
    QString path;
    QJsonObject copy;
    QString problem;

    const QJsonObject& soundCopy() const {
        if (!problem.isEmpty())
            refuse(path + ": " + problem);
        return copy;
    }
};

/// `tickRate` need only be a guess, though a wrong one costs a second run.
std::vector<SceneReading> readScenes(const Sandbox& sandbox, const std::vector<PlayerPlace>& places,
                                     int tickRate) {
    if (places.size() > mostScenesInARun) {
        const auto middle = places.begin() + std::ssize(places) / 2;
        std::vector<SceneReading> readings =
            readScenes(sandbox, {places.begin(), middle}, tickRate);
        std::ranges::move(readScenes(sandbox, {middle, places.end()}, tickRate),
                          std::back_inserter(readings));
        return readings;
    }
    Json scenes = Json::array();
    for (const auto& [scene, node] : places)
        scenes.push_back({{"scene", scene}, {"node", node}});
    const auto ask = [&](int rate) {
        return sandbox.ask("levels.gd", {{"scenes", scenes}, {"tick_rate", rate}}, rate);
    };
    Answer answer = ask(tickRate);
    if (answer.values.contains("tick_rate"))
        answer = ask(answer.values["tick_rate"].toInt());

    const QJsonArray copies = withPlainNumbers(answer.values["copies"]).toArray();
    std::vector<SceneReading> readings;
    for (const PlayerPlace& place : places) {
        const QString file = QString(place.scene).remove("res://");
        SceneReading reading = {QDir(sandbox.project()).filePath(file),
                                copies[std::ssize(readings)].toObject()};
        if (reading.copy.contains("files")) {
            reading.copy["scene"] = file;
            reading.copy["files"] =
                SceneFiles(reading.copy, QFileInfo(reading.path).dir()).digests();
        } else {
            reading.problem = reading.copy["problem"].toString("Godot could not read it");
            if (!answer.errors.isEmpty())
                reading.problem += ", after an error in " + answer.errors.first();
        }
        readings.push_back(std::move(reading));
    }
    return readings;
}

PlayerPlace placeOfScene(const QString& project, const QString& path,
                         const QJsonObject& copy = {}) {
    const QFileInfo file(path);
    const QString realPath = QDir(file.absoluteDir().canonicalPath()).filePath(file.fileName());
    return {"res://" + QDir(project).relativeFilePath(realPath), copy["player"]["node"].toString()};
}

/// The open one is as the preset has it now, which may differ from its place in the list.
std::vector<LevelSource> sceneLinksOf(const Preset& preset) {
    std::vector<LevelSource> links = {preset.levelSource};
    for (const LevelSource& listed : preset.levels)
        if (!isSameLevel(listed, preset.levelSource))
            links.push_back(listed);
    std::erase_if(links, [](const LevelSource& link) { return !isGodotScene(link.path); });
    return links;
}

LevelSource withCopy(LevelSource link, const QJsonObject& copy) {
    const Map after = readMap(link.path, link.choice, copy);
    if (!link.copy.isEmpty())
        link.choice = carriedOver(link.choice, readMap(link.path, link.choice, link.copy), after);
    link.copy = copy;
    return link;
}

} // namespace

QStringList readLevels(const Sandbox& sandbox, const std::vector<PlayerPlace>& places,
                       Preset& preset) {
    QStringList dropped;
    std::vector<LevelSource> links;
    const int tickRate = static_cast<int>(std::lround(preset.setup.tickRate()));
    for (const SceneReading& reading : readScenes(sandbox, places, tickRate)) {
        try {
            const Map map = readMap(reading.path, {}, reading.soundCopy());
            const LevelSource link = {.kind = LevelSource::Kind::Map,
                                      .path = reading.path,
                                      .choice = map.suggested,
                                      .copy = reading.copy};
            Preset trial = preset;
            trial.openLevel(link);
            if (links.empty()) {
                preset = std::move(trial);
                preset.setTileSize(map.content.tileSize);
            }
            links.push_back(link);
        } catch (const InputError& error) {
            dropped.append(toQt(error.what()).remove(sandbox.project() + '/'));
        }
    }
    if (!links.empty())
        preset.levels = links.size() > 1 ? links : std::vector<LevelSource>();
    return dropped;
}

QJsonObject copyScene(const QString& engine, const QString& path, const std::stop_token& stop) {
    if (!QFileInfo(path).isFile())
        refuse(path + ": there is no such file");
    const Sandbox sandbox(engine, path, stop);
    return readScenes(sandbox, {placeOfScene(sandbox.project(), path)}, godotsOwnTickRate)
        .front()
        .soundCopy();
}

QStringList projectsOfLevels(const Preset& preset) {
    QStringList projects;
    for (const LevelSource& link : sceneLinksOf(preset)) {
        if (!QFileInfo(link.path).isFile())
            refuse(link.path + ": this scene is gone; take it off the preset's levels");
        projects.append(projectFolderOf(link.path));
    }
    projects.removeDuplicates();
    return projects;
}

std::vector<LevelSource> freshLevels(const Preset& preset, const QString& engine,
                                     const std::stop_token& stop) {
    const int tickRate = static_cast<int>(std::lround(preset.setup.tickRate()));
    std::vector<LevelSource> fresh;
    for (const QString& project : projectsOfLevels(preset)) {
        std::vector<LevelSource> links = sceneLinksOf(preset);
        std::erase_if(
            links, [&](const LevelSource& link) { return projectFolderOf(link.path) != project; });
        std::vector<PlayerPlace> places;
        places.reserve(links.size());
        for (const LevelSource& link : links)
            places.push_back(placeOfScene(project, link.path, link.copy));
        const std::vector<SceneReading> readings =
            readScenes(Sandbox(engine, project, stop), places, tickRate);
        for (std::size_t index = 0; index < links.size(); ++index)
            fresh.push_back(withCopy(links[index], readings[index].soundCopy()));
    }
    return fresh;
}

void takeFreshLevels(const std::vector<LevelSource>& fresh, Preset& preset) {
    for (const LevelSource& link : fresh) {
        std::ranges::replace_if(
            preset.levels, [&](const LevelSource& listed) { return isSameLevel(listed, link); },
            link);
        if (isSameLevel(link, preset.levelSource))
            preset.openLevel(link);
    }
}

} // namespace hangtime::godot
