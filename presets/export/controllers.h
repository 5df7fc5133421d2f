#pragma once

#include "presets/export/sheet.h"
#include "presets/export/targets.h"

/// Each target's controller: the translated rules, the adapter for its engine, and the values.
namespace hangtime {

ExportFiles renderGodotController(const Sheet& sheet);
ExportFiles renderUnityController(const Sheet& sheet);
ExportFiles renderJavaScriptController(const Sheet& sheet);
ExportFiles renderTypeScriptController(const Sheet& sheet);
ExportFiles renderLuaController(const Sheet& sheet);

} // namespace hangtime
