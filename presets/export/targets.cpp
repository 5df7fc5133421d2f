#include "presets/export/targets.h"

#include "presets/export/controllers.h"
#include "presets/export/folder.h"
#include "presets/export/languages.h"
#include "presets/text/strings.h"

#include <array>

namespace hangtime {

std::span<const ExportTarget> exportTargets() {
    static constexpr auto targets = std::to_array<ExportTarget>({
        {"json", "JSON", "One flat object for any game to read; not a preset file", renderJson},
        {"cpp", "C++", "A C++17 header of constexpr values", renderCpp},
        {"godot",
         "Godot",
         "A script of constants for Godot 3.2 to 4",
         renderGodot,
         {"A scene for Godot 4: drag the .tscn into a level", renderGodotController}},
        {"godot-resource", "Godot resource", "A Resource script and a .tres for Godot 4",
         renderGodotResource},
        {"unity",
         "Unity",
         "A ScriptableObject class and the JSON that fills it",
         renderUnity,
         {"A component for Unity 6: add it to an empty object", renderUnityController}},
        {"js",
         "JavaScript",
         "An ES module",
         renderJavaScript,
         {"ES modules: import Hero, and give it a level", renderJavaScriptController, true}},
        {"ts",
         "TypeScript",
         "An ES module with its type",
         renderTypeScript,
         {"ES modules with types: import Hero, and give it a level", renderTypeScriptController,
          true}},
        {"lua",
         "Lua",
         "A module for Lua 5.1 and later, LuaJIT and LÖVE",
         renderLua,
         {"Modules for LÖVE: require the hero, and give it a level", renderLuaController, true}},
    });
    return targets;
}

const ExportTarget& findExportTarget(const QString& key) {
    const auto targets = exportTargets();
    const std::size_t index = indexOfKey(targets, key.trimmed().toLower().toStdString());
    if (index == targets.size())
        throw InputError(unknownName("export target", key.toStdString(), keysOf(targets)));
    return targets[index];
}

QString whyNoController(const ExportTarget& target, const Mode& mode) {
    const auto runsMode = [&](const ExportTarget& each) {
        return each.controller.render != nullptr && (mode.hasLevels || each.controller.hasTunnel);
    };
    if (runsMode(target))
        return {};
    QStringList others;
    for (const ExportTarget& each : exportTargets())
        if (runsMode(each))
            others.append(toQt(each.key));
    return QString("the %1 target has no %2 controller; use one of %3")
        .arg(toQt(target.key), toQt(mode.key), others.join(", "));
}

ExportFiles exportFiles(const Preset& preset, const ExportSettings& settings,
                        const QString& presetFile) {
    const ExportTarget& target = findExportTarget(settings.target);
    if (!pixelsPerUnitLimits.contains(settings.pixelsPerUnit))
        throw InputError("pixels per unit: " + exactText(settings.pixelsPerUnit) +
                         " is outside its limits, " + exactText(pixelsPerUnitLimits.low) + " to " +
                         exactText(pixelsPerUnitLimits.high));
    if (settings.controller) {
        if (const QString why = whyNoController(target, preset.mode()); !why.isEmpty())
            refuse(why);
        if (settings.perTick)
            refuse("a controller takes its speeds per second, so turn off speeds per tick");
    }
    Sheet sheet = makeSheet(preset, settings);
    if (!presetFile.isEmpty())
        sheet.notice += ownerNote(presetFile, settings.folder);
    return settings.controller ? target.controller.render(sheet) : target.render(sheet);
}

} // namespace hangtime
