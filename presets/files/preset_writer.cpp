#include "presets/files/level_file.h"
#include "presets/files/preset_file.h"
#include "presets/text/files.h"
#include "presets/text/json_reader.h"
#include "presets/text/json_writer.h"

#include <QFileInfo>

namespace hangtime {
namespace {

QString constantMember(const Setup& setup, std::size_t index) {
    const Constant& constant = setup.mode->constants[index];
    return json::member(constant.key, valueJson(constant, setup.values[index]));
}

QString checksJson(const Preset& preset) {
    QStringList items;
    for (const Check& check : preset.checks)
        items.append(
            json::inlineObject({json::member("name", json::text(check.name)),
                                json::member("rule", json::text(ruleText(preset.mode(), check)))}));
    return json::list(items);
}

QString exportJson(const ExportSettings& settings, const QDir& folder) {
    return json::object({json::member("target", json::text(settings.target)),
                         json::member("folder", json::path(settings.folder, folder)),
                         json::member("pixels_per_unit", json::number(settings.pixelsPerUnit)),
                         json::member("per_tick", json::flag(settings.perTick)),
                         json::member("on_every_change", json::flag(settings.onEveryChange))});
}

} // namespace

QString valueJson(const Constant& constant, double value) {
    const QString text = toQt(valueText(constant, value));
    return constant.kind == Constant::Kind::Choice ? json::text(text) : text;
}

QString presetJson(const Preset& preset, const QDir& folder) {
    const Setup& setup = preset.setup;
    QStringList constants;
    QStringList published;
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        if (index > integratorIndex)
            constants.append(constantMember(setup, index));
        if (preset.isPublished(index))
            published.append(json::text(preset.mode().constants[index].key));
    }

    QStringList members = {json::member("format", json::number(fileFormat)),
                           json::member("name", json::text(preset.name)),
                           json::member("mode", json::text(preset.mode().key))};
    if (!preset.notes.isEmpty())
        members.append(json::member("notes", json::text(preset.notes)));
    members.append(
        {constantMember(setup, tickRateIndex), constantMember(setup, integratorIndex),
         json::member("units", json::inlineObject(
                                   {json::member("length", json::text(preset.lengthUnit)),
                                    json::member("tile_size", json::number(setup.tileSize))})),
         json::member("constants", json::object(constants))});
    if (!published.isEmpty())
        members.append(json::member("published", json::list(published)));
    if (!preset.checks.empty())
        members.append(json::member("checks", checksJson(preset)));
    if (preset.levelSource.kind == LevelSource::Kind::InPreset)
        members.append(json::member("level", levelJson(setup.stage->level)));
    else if (preset.levelSource.kind != LevelSource::Kind::BuiltIn)
        members.append(json::member("level", levelLinkJson(preset.levelSource, folder)));
    if (preset.lastExport)
        members.append(json::member("export", exportJson(*preset.lastExport, folder)));
    return json::object(members);
}

QByteArray savePreset(const Preset& preset, const QString& path) {
    if (isSameFile(path, preset.levelSource.path))
        refuse(path + ": this is the preset's own level; choose another name");
    QByteArray bytes = presetJson(preset, QFileInfo(path).absoluteDir()).toUtf8() + '\n';
    writeFile(path, bytes);
    return bytes;
}

} // namespace hangtime
