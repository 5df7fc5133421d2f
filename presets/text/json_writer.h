#pragma once

#include "presets/text/json.h"

#include <QByteArray>
#include <QString>

#include <nlohmann/json.hpp>
#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    // NOLINTNEXTLINE(readability-identifier-naming): the library's name
    static void to_json(hangtime::Json& json, const QString& text) { json = text.toStdString(); }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    // NOLINTNEXTLINE(readability-identifier-naming): the library's name
    static void to_json(hangtime::Json& json, const std::optional<Value>& value) {
        json = value ? hangtime::Json(*value) : hangtime::Json();
    }
};

namespace hangtime {

/// A whole file, laid out for people and for diffs: a line for each member and each row of a list.
/// Numbers are the shortest that read back exactly, and `null` if they are not finite.
QByteArray jsonText(const Json& json);

/// On one line. A text or a number is also a literal in the languages that we export to.
QString jsonLiteral(const Json& json);

Json objectOf(const std::map<QString, QString>& texts);

/// An empty object with room to grow. One that runs out of room copies every member, which costs
/// much if one is a level.
Json objectForLargeMembers();

} // namespace hangtime
