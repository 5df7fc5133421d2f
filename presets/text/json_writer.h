#pragma once

#include <QDir>
#include <QString>
#include <QStringList>

#include <optional>
#include <string_view>

/// JSON text with keys in the order given, which QJsonDocument cannot keep. Every function takes
/// and returns finished JSON.
namespace hangtime::json {

QString text(const QString& value);
QString text(std::string_view value);
/// The shortest text that reads back exactly; `null` for no value.
QString number(std::optional<double> value);
QString flag(bool value);
/// Relative to `folder`.
QString path(const QString& value, const QDir& folder);
QString textList(const QStringList& values);

QString member(std::string_view key, const QString& value);

/// One item a line.
QString object(const QStringList& members);
QString list(const QStringList& items);

/// All on one line.
QString inlineObject(const QStringList& members);
QString inlineList(const QStringList& items);

} // namespace hangtime::json
