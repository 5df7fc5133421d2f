#include "presets/export/targets.h"

#include "presets/export/folder.h"
#include "presets/export/languages.h"
#include "presets/text/strings.h"

#include <array>

namespace hangtime {

std::span<const ExportTarget> exportTargets() {
    static constexpr auto targets = std::to_array<ExportTarget>({
        {"json", "JSON", "One flat object for any game to read; not a preset file", renderJson},
        {"cpp", "C++", "A C++17 header of constexpr values", renderCpp},
        {"godot", "Godot constants", "A script of constants for Godot 3.2 to 4", renderGodot},
        {"godot-resource", "Godot resource", "A Resource script and a .tres for Godot 4",
         renderGodotResource},
        {"unity", "Unity", "A ScriptableObject class and the JSON that fills it", renderUnity},
        {"js", "JavaScript", "An ES module", renderJavaScript},
        {"ts", "TypeScript", "An ES module with its type", renderTypeScript},
        {"lua", "Lua", "A module for Lua 5.1 and later, LuaJIT and LÖVE", renderLua},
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

ExportFiles exportFiles(const Preset& preset, const ExportSettings& settings,
                        const QString& presetFile) {
    const ExportTarget& target = findExportTarget(settings.target);
    if (!pixelsPerUnitLimits.contains(settings.pixelsPerUnit))
        throw InputError("pixels per unit: " + exactText(settings.pixelsPerUnit) +
                         " is outside its limits, " + exactText(pixelsPerUnitLimits.low) + " to " +
                         exactText(pixelsPerUnitLimits.high));
    Sheet sheet = makeSheet(preset, settings);
    if (!presetFile.isEmpty())
        sheet.notice += ownerNote(presetFile, settings.folder);
    return target.render(sheet);
}

} // namespace hangtime
