#pragma once

#include "presets/text/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <span>
#include <string_view>
#include <vector>

namespace hangtime {

/// A JSON object. Throws InputError that gives the line of a syntax error.
QJsonObject parseJson(const QByteArray& bytes);

/// The same, for files that people edit: a key that is given twice is an error, not dropped.
QJsonObject parseStrictJson(const QByteArray& bytes);

// Each throws InputError if the value is of another type.
double toNumber(const QJsonValue& value);
bool toFlag(const QJsonValue& value);
QString toText(const QJsonValue& value);
/// An absolute path, from one that may be relative to `folder`.
QString toPath(const QJsonValue& value, const QDir& folder);
QJsonArray toList(const QJsonValue& value);
QStringList toTextList(const QJsonValue& value);

/// An object of one of our own formats. Keys may be in any letter case; unknown ones are errors.
class JsonFields {
public:
    JsonFields(const QJsonValue& value, const std::vector<std::string_view>& known,
               std::string_view kind = "key");

    bool has(std::string_view key) const { return fields_.contains(toQt(key)); }

    /// Passes the value to `read`, and names the key in any error.
    template <class Read>
    auto required(std::string_view key, Read read) const {
        if (!has(key))
            refuse(toQt(key) + ": this key is missing");
        return within(toQt(key), [&] { return read((*this)[key]); });
    }

    template <class Read, class Value>
    Value optional(std::string_view key, Read read, Value fallback) const {
        return has(key) ? Value(required(key, read)) : fallback;
    }

    QJsonValue operator[](std::string_view key) const { return fields_[toQt(key)]; }

private:
    QJsonObject fields_;
};

/// The newest. Every earlier one is read too.
inline constexpr int fileFormat = 2;

/// Refuses a file from a newer version. Call it first: such a file may have keys that we lack.
void requireKnownFormat(const QJsonObject& object);

} // namespace hangtime
