#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <span>

namespace hangtime {

inline constexpr qint64 megabyte = qint64{1024} * 1024;

/// Throws InputError, which names the file, if it cannot be read or is larger than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// Every file in a folder and those below it, by its path from there, in order.
QStringList filesBelow(const QString& folder);

/// True if both paths lead to one file that exists.
bool isSameFile(const QString& a, const QString& b);

/// UTF-8, or whatever a byte-order mark says.
QString decodeText(const QByteArray& bytes);

/// Replaces the file in one step. Throws InputError, which says why, and leaves the old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

struct FileReplacement {
    QString path;
    QByteArray bytes;
    std::optional<QByteArray> oldBytes; ///< none for a new file
};

/// All or none: writes every new file in full before it renames the first over an old one. Throws
/// InputError, and then every old file is as it was.
void replaceFiles(std::span<const FileReplacement> replacements);

} // namespace hangtime
