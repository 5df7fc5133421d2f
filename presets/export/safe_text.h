#pragma once

#include <QStringList>

/// Makes users' text safe to put in source code.
namespace hangtime {

/// Whatever could end a line or does not print becomes a space.
QString oneLine(const QString& text);

/// Wrapped for line comments, and cut short with "..." if it is long. Each line is in quotes, so
/// none starts like a compiler's directive or ends in a backslash.
QStringList quotedLines(const QString& text);

/// At least one word of lower-case ASCII letters and digits, the first starting with a letter.
/// Accents are dropped and other scripts become code points, so that names stay distinct.
QStringList identifierWords(const QString& name);

} // namespace hangtime
