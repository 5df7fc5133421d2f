#pragma once

#include "presets/export/targets.h"
#include "presets/files/overwriting.h"

#include <QStringList>

/// Puts an export into a folder without harming what is there.
namespace hangtime {

/// What an export's first line says of the preset that owns it, so that no other replaces it.
QString ownerNote(const QString& presetFile, const QString& folder);

/// For each file that `files` would replace and that is not their preset's own: its path, and why.
/// Throws InputError if something is in the way that is never replaced: a preset, or a folder.
QStringList objectionsToExport(const ExportFiles& files, const QString& folder);

/// Creates the folder if need be, and returns every file's path. A file that would not change is
/// not touched. Throws InputError, and then every old file is as it was.
QStringList writeExport(const ExportFiles& files, const QString& folder,
                        Overwrite overwrite = Overwrite::OwnFiles);

} // namespace hangtime
