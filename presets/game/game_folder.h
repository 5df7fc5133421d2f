#pragma once

#include "presets/text/files.h"

#include <QStringList>

/// The only way to a game's files, so that no link leads out of its folder.
namespace hangtime {

inline constexpr qint64 largestSourceFile = 16 * megabyte;
inline constexpr int mostSourceFiles = 20'000;

/// False if `file` leaves `folder` by "..", by being absolute or through a symbolic link.
bool staysInGame(const QString& folder, const QString& file);

/// The real path of `file`. Throws InputError if it is missing, or does not stay in the game.
QString pathInGame(const QString& folder, const QString& file);

/// Throws InputError as `pathInGame` does, and beyond `largestSourceFile`.
QByteArray readGameFile(const QString& folder, const QString& file);

/// The files that can hold numbers, from `folder` and in order. Leaves out hidden folders, those
/// of other people's code or of builds, such as node_modules and Library, and symbolic links.
QStringList sourceFilesIn(const QString& folder);

} // namespace hangtime
