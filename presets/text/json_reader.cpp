#include "presets/text/json_reader.h"

#include "presets/text/files.h"
#include "presets/text/paths.h"

#include <QJsonDocument>
#include <QSet>

#include <algorithm>

namespace hangtime {
namespace {

/// "line 3 ("the text round offset")".
QString placeOf(const QByteArray& json, qsizetype offset) {
    constexpr qsizetype context = 44;
    offset = std::min(offset, json.size());
    const QByteArray before = json.left(offset).trimmed();
    const qsizetype start = std::max(before.lastIndexOf('\n') + 1, before.size() - context);
    const QByteArray excerpt = json.mid(start, context + 16).split('\n').first().trimmed();
    return QString("line %1, at %2").arg(before.count('\n') + 1).arg(QString::fromUtf8(excerpt));
}

/// The position of the quote that ends the string which opens at `start`.
qsizetype endOfString(const QByteArray& json, qsizetype start) {
    qsizetype end = start + 1;
    while (end < json.size() && json[end] != '"')
        end += json[end] == '\\' ? 2 : 1;
    return end;
}

/// Names what JavaScript allows and JSON does not, if the parser came to it before `failedAt`.
void refuseCommentOrLastComma(const QByteArray& json, qsizetype failedAt) {
    qsizetype comma = -1; // if nothing but space has followed it
    for (qsizetype i = 0; i <= failedAt && i < json.size(); ++i) {
        const QByteArrayView rest = QByteArrayView(json).sliced(i);
        if (rest.startsWith("//") || rest.startsWith("/*") || rest.startsWith('#'))
            refuse("not valid JSON (it allows no comments): " + placeOf(json, i + 1));
        if (comma >= 0 && (json[i] == '}' || json[i] == ']'))
            refuse("not valid JSON (it allows no trailing comma after the last item): " +
                   placeOf(json, comma + 1));
        if (!QChar(json[i]).isSpace())
            comma = json[i] == ',' ? i : -1;
        if (json[i] == '"')
            i = endOfString(json, i);
    }
}

QJsonObject parseUtf8(const QByteArray& json) {
    if (json.trimmed().isEmpty())
        refuse("the file is empty");
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        refuseCommentOrLastComma(json, error.offset);
        refuse(QString("not valid JSON (%1): %2")
                   .arg(error.errorString(), placeOf(json, error.offset)));
    }
    if (!document.isObject())
        refuse("expected a JSON object, in { }");
    return document.object();
}

/// `json` is known to be valid, so a string before a colon is a key.
void refuseRepeatedKeys(const QByteArray& json) {
    std::vector<QSet<QByteArray>> objects;
    qsizetype start = 0;
    qsizetype end = 0;
    for (qsizetype i = 0; i < json.size(); ++i) {
        if (json[i] == '{') {
            objects.emplace_back();
        } else if (json[i] == '}') {
            objects.pop_back();
        } else if (json[i] == '"') {
            start = i + 1;
            end = i = endOfString(json, i);
        } else if (json[i] == ':') {
            const QByteArray key = json.mid(start, end - start).toLower();
            if (objects.back().contains(key))
                refuse(QString("%1 is given twice: %2")
                           .arg(inQuotes(QString::fromUtf8(key)), placeOf(json, i)));
            objects.back().insert(key);
        }
    }
}

const QJsonValue& expect(const QJsonValue& value, QJsonValue::Type type, const QString& name) {
    if (value.type() == type)
        return value;
    const QString json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    refuse(QString("expected %1, found %2").arg(name, json.mid(1).chopped(1).left(60)));
}

} // namespace

QJsonObject parseJson(const QByteArray& bytes) {
    return parseUtf8(decodeText(bytes).toUtf8());
}

QJsonObject parseStrictJson(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    const QByteArray json = text.toUtf8();
    if (text.contains(QChar::ReplacementCharacter) && !bytes.contains("\xEF\xBF\xBD"))
        refuse("the text is not UTF-8; save it as UTF-8: " +
               placeOf(json, json.indexOf("\xEF\xBF\xBD")));
    QJsonObject object = parseUtf8(json);
    refuseRepeatedKeys(json);
    return object;
}

double toNumber(const QJsonValue& value) {
    return expect(value, QJsonValue::Double, "a number").toDouble();
}

bool toFlag(const QJsonValue& value) {
    return expect(value, QJsonValue::Bool, "true or false").toBool();
}

QString toText(const QJsonValue& value) {
    return expect(value, QJsonValue::String, "text in quotes").toString();
}

QString toPath(const QJsonValue& value, const QDir& folder) {
    return resolvedPath(toText(value), folder);
}

QJsonArray toList(const QJsonValue& value) {
    return expect(value, QJsonValue::Array, "a list in [ ]").toArray();
}

QStringList toTextList(const QJsonValue& value) {
    QStringList texts;
    for (const auto& item : toList(value))
        texts.append(toText(item));
    return texts;
}

JsonFields::JsonFields(const QJsonValue& value, const std::vector<std::string_view>& known,
                       std::string_view kind) {
    const QJsonObject object = expect(value, QJsonValue::Object, "an object in { }").toObject();
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QString key = field.key().trimmed().toLower();
        if (std::find(known.begin(), known.end(), key.toStdString()) == known.end())
            throw InputError(unknownName(kind, field.key().toStdString(), known));
        if (fields_.contains(key))
            refuse(inQuotes(key) + " is given twice");
        fields_.insert(key, field.value());
    }
}

void requireKnownFormat(const QJsonObject& object) {
    for (auto field = object.begin(); field != object.end(); ++field) {
        if (field.key().compare("format", Qt::CaseInsensitive) != 0)
            continue;
        const double format = within("format", [&] { return toNumber(field.value()); });
        if (format != 1 && format != fileFormat)
            refuse(QString("format: %1 is %2; this version of Hangtime reads formats 1 to %3")
                       .arg(toQt(exactText(format)), format > fileFormat ? "newer" : "not a format")
                       .arg(fileFormat));
    }
}

} // namespace hangtime
