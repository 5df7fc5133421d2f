#pragma once

#include "presets/export/sheet.h"
#include "presets/export/targets.h"

/// How each target spells a sheet.
namespace hangtime {

ExportFiles renderJson(const Sheet& sheet);
ExportFiles renderCpp(const Sheet& sheet);
ExportFiles renderGodot(const Sheet& sheet);
ExportFiles renderGodotResource(const Sheet& sheet);
ExportFiles renderUnity(const Sheet& sheet);
ExportFiles renderJavaScript(const Sheet& sheet);
ExportFiles renderTypeScript(const Sheet& sheet);
ExportFiles renderLua(const Sheet& sheet);

/// A .tres with the values, for a script that may have a class name.
QString godotResource(const Sheet& sheet, const QString& script, const QString& className = {});

/// The grouped and documented members of a controller's tuning class.
QString godotTuningProperties(const Sheet& sheet);
QString unityTuningFields(const Sheet& sheet);

} // namespace hangtime
