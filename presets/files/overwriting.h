#pragma once

// One rule for files: nothing is overwritten that the user has not seen or agreed to. Without
// asking, a write may replace only
//
//   - nothing: no file, or an empty one;
//   - the version that the window last read or wrote (LinkedFile);
//   - a file of the kind being written, if a command was given its name (`objectionToReplacing`);
//   - an earlier export of the same preset, or an exported controller that nobody has edited
//     (presets/export/folder.h).
//
// For anything else the window asks, and the command line needs --force.

#include <QString>

namespace hangtime {

enum class Overwrite : std::uint8_t { OwnFiles, ForeignFilesToo };

/// `Other` is whatever does not open as one of the rest, so a preset with a slip in it is kept.
enum class FileKind : std::uint8_t { Nothing, Preset, Level, Map, InputTape, Other };

/// Judges by the content. Throws InputError for a folder or a device, which are never replaced.
FileKind kindOfFile(const QString& path);

/// Such as "a preset".
QString describe(FileKind kind);

/// Why a file of kind `written` may not go to `path` unasked, or "". Throws as `kindOfFile`.
QString objectionToReplacing(const QString& path, FileKind written);

} // namespace hangtime
