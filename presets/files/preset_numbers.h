#pragma once

#include "presets/files/preset.h"

// As for a setup, and a number's link to its game goes with it.
namespace hangtime {

void renameNumber(Preset& preset, const QString& name, const QString& newName);
void removeNumber(Preset& preset, const QString& name);

} // namespace hangtime
