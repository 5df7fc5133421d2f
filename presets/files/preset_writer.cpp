#include "presets/files/game_file.h"
#include "presets/files/level_file.h"
#include "presets/files/numbers_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"
#include "presets/text/paths.h"

namespace hangtime {
namespace {

Json checksJson(const Preset& preset) {
    Json checks = Json::array();
    for (const Check& check : preset.checks)
        checks.push_back({{"name", check.name}, {"rule", ruleText(preset.mode(), check)}});
    return checks;
}

Json exportJson(const ExportSettings& settings, const QDir& folder) {
    return {{"target", settings.target},
            {"folder", relativePath(settings.folder, folder)},
            {"pixels_per_unit", settings.pixelsPerUnit},
            {"per_tick", settings.perTick},
            {"on_every_change", settings.onEveryChange},
            {"controller", settings.controller}};
}

} // namespace

Json valueJson(const Constant& constant, double value) {
    if (constant.kind == Constant::Kind::Choice)
        return valueText(constant, value);
    if (constant.kind == Constant::Kind::Switch)
        return value != 0;
    return value;
}

Json presetJson(const Preset& preset, const QDir& folder) {
    const Setup& setup = preset.setup;
    Json json = objectForLargeMembers();
    json["format"] = fileFormat;
    json["name"] = preset.name;
    json["mode"] = preset.mode().key;
    if (!preset.notes.isEmpty())
        json["notes"] = preset.notes;

    Json constants = Json::object();
    std::vector<std::string_view> published;
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = preset.mode().constants[index];
        Json& section = index <= integratorIndex ? json : constants;
        section[std::string(constant.key)] = valueJson(constant, setup.values[index]);
        if (preset.isPublished(index))
            published.push_back(constant.key);
    }
    json["units"] = {{"length", preset.lengthUnit}, {"tile_size", setup.tileSize}};
    writeNumbersAndFormulas(setup, json);
    json["constants"] = constants;
    if (!published.empty())
        json["published"] = published;
    if (!preset.checks.empty())
        json["checks"] = checksJson(preset);
    if (preset.levelSource.kind == LevelSource::Kind::InPreset)
        json["level"] = levelJson(setup.stage->level);
    else if (preset.levelSource.kind != LevelSource::Kind::BuiltIn)
        json["level"] = levelLinkJson(preset.levelSource, folder);
    else if (!preset.levelSource.room.isEmpty())
        json["level"] = {{"room", preset.levelSource.room}};
    else if (!preset.levels.empty()) // or the first of them would open instead
        json["level"] = {{"room", preset.mode().key}};
    for (const LevelSource& source : preset.levels)
        json["levels"].push_back(levelLinkJson(source, folder));
    if (!preset.levelSource.copy.isEmpty() && !preset.levels.empty() &&
        preset.levels.front() == preset.levelSource)
        json.erase("level"); // the first is opened anyway, and a scene's copy is long
    if (preset.lastExport)
        json["export"] = exportJson(*preset.lastExport, folder);
    if (preset.game)
        json["game"] = gameJson(*preset.game, folder);
    return json;
}

QByteArray presetText(const Preset& preset, const QString& path) {
    const auto isAtPath = [&](const LevelSource& source) { return isSameFile(path, source.path); };
    if (isAtPath(preset.levelSource) || std::ranges::any_of(preset.levels, isAtPath))
        refuse(path + ": this is the preset's own level; choose another name");
    return jsonText(presetJson(preset, realFolderOf(path)));
}

QByteArray savePreset(const Preset& preset, const QString& path) {
    QByteArray bytes = presetText(preset, path);
    writeFile(path, bytes);
    return bytes;
}

} // namespace hangtime
