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

/// A controller file's text with a comment, after `mark`, by which a later export can tell whether
/// it has been edited. The comment goes after the first `linesBefore` lines.
QString sealed(const QString& text, const QString& mark, int linesBefore = 0);

/// The path of each controller file in `folder` that is no longer as an export wrote it.
QStringList editedControllerFiles(const ExportFiles& files, const QString& folder);

enum class Edits : std::uint8_t { Keep, Replace };

/// Creates the folder if need be, and returns every file's path. A file that would not change is
/// not touched. Throws InputError, and then every old file is as it was.
QStringList writeExport(const ExportFiles& files, const QString& folder,
                        Overwrite overwrite = Overwrite::OwnFiles, Edits edits = Edits::Keep);

} // namespace hangtime
