#pragma once

#include "presets/export/targets.h"

#include <QStringList>

/// Puts an export into a folder without harming what is there.
namespace hangtime {

enum class Overwrite : std::uint8_t { OwnFiles, ForeignFilesToo };

/// The paths that `files` would replace and that no export wrote: ask before overwriting these.
/// Throws InputError if something is in the way that is never replaced: a preset, or a folder.
QStringList foreignFiles(const ExportFiles& files, const QString& folder);

/// Creates the folder if need be, and returns every file's path. A file that would not change is
/// not touched. Throws InputError, and then every old file is as it was.
QStringList writeExport(const ExportFiles& files, const QString& folder,
                        Overwrite overwrite = Overwrite::OwnFiles);

} // namespace hangtime
