#include "presets/text/json_writer.h"

#include "presets/text/strings.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace hangtime::json {
namespace {

QString block(QChar open, const QStringList& items, QChar close) {
    if (items.isEmpty())
        return QString(open) + close;
    return open + QString("\n" + items.join(",\n")).replace('\n', "\n  ") + '\n' + close;
}

} // namespace

QString text(const QString& value) {
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.mid(1).chopped(1));
}

QString text(std::string_view value) {
    return text(toQt(value));
}

QString number(std::optional<double> value) {
    return value && std::isfinite(*value) ? toQt(exactText(*value)) : "null";
}

QString flag(bool value) {
    return value ? "true" : "false";
}

QString path(const QString& value, const QDir& folder) {
    const QString relative = folder.relativeFilePath(value);
    return text(relative.isEmpty() ? "." : relative);
}

QString textList(const QStringList& values) {
    QStringList items;
    for (const QString& value : values)
        items.append(text(value));
    return inlineList(items);
}

QString member(std::string_view key, const QString& value) {
    return text(key) + ": " + value;
}

QString object(const QStringList& members) {
    return block('{', members, '}');
}

QString list(const QStringList& items) {
    return block('[', items, ']');
}

QString inlineObject(const QStringList& members) {
    return '{' + members.join(", ") + '}';
}

QString inlineList(const QStringList& items) {
    return '[' + items.join(", ") + ']';
}

} // namespace hangtime::json
