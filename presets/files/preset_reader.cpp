#include "core/modes/modes.h"
#include "presets/files/game_file.h"
#include "presets/files/game_levels.h"
#include "presets/files/level_file.h"
#include "presets/files/numbers_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/json_reader.h"
#include "presets/text/paths.h"

#include <QFileInfo>

namespace hangtime {
namespace {

void readConstant(const JsonFields& fields, std::size_t index, Setup& setup) {
    const Constant& constant = setup.mode->constants[index];
    if (!fields.has(constant.key))
        return;
    setup.set(index, readValue(fields, constant));
}

void readConstants(const QJsonValue& value, Setup& setup) {
    const JsonFields fields(value, keysOf(setup.mode->constants), "constant");
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const std::string_view key = setup.mode->constants[index].key;
        if (index <= integratorIndex && fields.has(key))
            refuse(toQt(key) + ": this belongs beside \"constants\", not inside it");
        readConstant(fields, index, setup);
    }
}

void readUnits(const QJsonValue& value, Preset& preset) {
    const JsonFields fields(value, {"length", "tile_size"});
    preset.lengthUnit = fields.optional("length", toText, preset.lengthUnit).simplified();
    if (preset.lengthUnit.isEmpty() || preset.lengthUnit.size() > longestUnitName)
        refuse(
            QString("length: expected a name of 1 to %1 letters, such as px").arg(longestUnitName));
    preset.setTileSize(fields.optional("tile_size", toNumber, preset.setup.tileSize));
}

std::vector<Check> readChecks(const QJsonValue& value, const Mode& mode) {
    if (toList(value).size() > mostChecks)
        refuse(QString("more than the limit of %1").arg(mostChecks));
    std::vector<Check> checks;
    for (const auto& item : toList(value)) {
        const JsonFields fields(item, {"name", "rule"});
        checks.push_back(parseCheck(mode, fields.required("rule", toText).toStdString(),
                                    fields.optional("name", toText, QString()).toStdString()));
    }
    return checks;
}

/// A path to a level file, a map with what to take from it, a built-in room, or the level itself.
void readLevelOf(const QJsonValue& value, const QDir& folder, int format, Preset& preset) {
    const QStringList keys = value.toObject().keys();
    if (keys.contains("room", Qt::CaseInsensitive))
        return preset.useRoom(JsonFields(value, {"room"}).required("room", toText));
    if (value.isObject() && !keys.contains("map", Qt::CaseInsensitive))
        return preset.setLevel(readLevel(value.toObject()), {LevelSource::Kind::InPreset});
    preset.linkUnread(readLevelLink(value, folder, format));
}

/// Links to level files and maps. The first is the open level, unless `level` names another.
void readLevelsOf(const QJsonValue& value, const QDir& folder, int format, Preset& preset) {
    if (toList(value).size() > mostListedLevels)
        refuse(QString("more than the limit of %1").arg(mostListedLevels));
    for (const auto& link : toList(value))
        preset.levels.push_back(readLevelLink(link, folder, format));
    if (!preset.levels.empty())
        preset.linkUnread(preset.levels.front());
}

ExportSettings readExport(const QJsonValue& value, const QDir& folder) {
    const JsonFields fields(value, {"target", "folder", "pixels_per_unit", "per_tick",
                                    "on_every_change", "controller"});
    ExportSettings settings = {
        fields.required("target", toText).toLower(),
        fields.required("folder", [&](const QJsonValue& path) { return toPath(path, folder); }),
        fields.optional("pixels_per_unit", toNumber, 1.0),
        fields.optional("per_tick", toFlag, false),
        fields.optional("on_every_change", toFlag, false),
        fields.optional("controller", toFlag, false)};
    if (settings.pixelsPerUnit <= 0)
        refuse("pixels_per_unit: it must be above 0");
    return settings;
}

void followLinks(Preset& preset) {
    if (!preset.levelSource.path.isEmpty())
        within("level", [&] { preset.openLevel(LevelSource(preset.levelSource)); });
}

bool levelExists(const Preset& preset) {
    return QFileInfo::exists(preset.levelSource.path);
}

} // namespace

Preset readPreset(const QJsonObject& object, const QDir& folder, Links links) {
    requireKnownFormat(object);
    if (isLevel(object))
        refuse("this is a level, not a preset");
    const JsonFields fields(object, {"format", "name", "mode", "notes", "tick_rate", "integrator",
                                     "units", "numbers", "formulas", "formula_scale", "locked",
                                     "unlocked", "constants", "published", "checks", "level",
                                     "levels", "export", "game"});
    const auto ifGiven = [&](std::string_view key, auto read) {
        if (fields.has(key))
            fields.required(key, read);
    };
    const Mode& mode = findMode(fields.required("mode", toText).trimmed().toStdString());

    Preset preset = {fields.optional("name", toText, toQt(mode.key)),
                     fields.optional("notes", toText, QString()), defaultSetup(mode),
                     toQt(mode.lengthUnit)};
    preset.useBuiltInLevel();
    readConstant(fields, tickRateIndex, preset.setup);
    readConstant(fields, integratorIndex, preset.setup);
    fields.required("constants", [&](const auto& value) { readConstants(value, preset.setup); });
    ifGiven("units", [&](const auto& value) { readUnits(value, preset); });
    readNumbersAndFormulas(fields, preset.setup);
    ifGiven("published", [&](const auto& value) {
        for (const QString& key : toTextList(value)) {
            const std::size_t index = mode.constantIndex(key.toStdString());
            preset.published[index] = preset.setup.values[index];
        }
    });
    ifGiven("checks", [&](const auto& value) { preset.checks = readChecks(value, mode); });
    const int format = fields["format"].toInt(1);
    ifGiven("levels", [&](const auto& value) { readLevelsOf(value, folder, format, preset); });
    ifGiven("level", [&](const auto& value) { readLevelOf(value, folder, format, preset); });
    ifGiven("export", [&](const auto& value) { preset.lastExport = readExport(value, folder); });
    ifGiven("game", [&](const auto& value) { preset.game = readGame(value, folder); });
    if (links == Links::Follow)
        followLinks(preset);
    return preset;
}

Preset parsePreset(const QByteArray& bytes, const QString& path, Links links) {
    return within(path, [&] {
        const QJsonObject object = parseStrictJson(bytes);
        Preset preset = readPreset(object, realFolderOf(path), Links::Leave);
        // A stored preset that was saved through a symbolic link has paths that start at the link.
        if (!preset.levelSource.path.isEmpty() && !levelExists(preset))
            if (Preset other = readPreset(object, QFileInfo(path).absoluteDir(), Links::Leave);
                levelExists(other))
                preset = std::move(other);
        if (links == Links::Follow)
            followLinks(preset);
        return preset;
    });
}

Preset loadPreset(const QString& path, Links links) {
    return parsePreset(readFile(path, largestPresetFile), path, links);
}

} // namespace hangtime
