#pragma once

#include <QDir>
#include <QString>

/// Paths as people type them and presets hold them.
namespace hangtime {

/// The folder that `file` is really in, once symbolic links are followed.
QDir realFolderOf(const QString& file);

/// Turns a leading "~" into the home folder.
QString withHomeFolder(QString path);

/// True for a Windows drive or share, such as C:/game, on a system that has none.
bool isForeignPath(const QString& path);

/// Throws InputError for a foreign path, which would become an oddly named file or folder here.
void requireLocalPath(const QString& path);

/// An absolute path, from one that may start at "~" or at `folder`. A foreign one stays as it is.
QString resolvedPath(QString path, const QDir& folder);

/// What `resolvedPath` turns back into `path`.
QString relativePath(const QString& path, const QDir& folder);

} // namespace hangtime
