#include "presets/text/json_writer.h"

#include "core/support/text.h"

#include <algorithm>
#include <cmath>

// The library's own layouts are all on one line, or a line for each number of a rectangle.

namespace hangtime {
namespace {

std::string scalarText(const Json& json) {
    if (json.is_number_float() && std::isfinite(json.get<double>()))
        return exactText(json.get<double>());
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool isListOfObjects(const Json& json) {
    return json.is_array() && !json.empty() && json.front().is_object();
}

/// Whether an item of `parent`, which lies `depth` levels into the file, stays on one line.
bool isOneLine(const Json& item, const Json& parent, int depth) {
    if (parent.is_array()) // a row, unless it has a table of its own
        return std::none_of(item.begin(), item.end(), isListOfObjects);
    if (std::any_of(item.begin(), item.end(), std::mem_fn(&Json::is_structured)))
        return false;
    if (item.is_object())
        return item.size() <= 2;
    const bool isMainListOfTexts = depth == 0 && !item.empty() && item.front().is_string();
    return !isMainListOfTexts;
}

void appendJson(QByteArray& text, const Json& json, int depth, bool oneLine) {
    if (!json.is_structured()) {
        text.append(scalarText(json).c_str());
        return;
    }
    const auto startLine = [&](int indent) {
        text.append('\n').append(2 * qsizetype{indent}, ' ');
    };
    text.append(json.is_object() ? '{' : '[');
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text.append(oneLine ? ", " : ",");
        if (!oneLine)
            startLine(depth + 1);
        if (json.is_object())
            text.append(scalarText(item.key()).c_str()).append(": ");
        appendJson(text, *item, depth + 1, oneLine || isOneLine(*item, json, depth));
    }
    if (!oneLine && !json.empty())
        startLine(depth);
    text.append(json.is_object() ? '}' : ']');
}

} // namespace

QByteArray jsonText(const Json& json) {
    QByteArray text;
    appendJson(text, json, 0, false);
    text.append('\n');
    return text;
}

QString jsonLiteral(const Json& json) {
    QByteArray text;
    appendJson(text, json, 0, true);
    return QString::fromUtf8(text);
}

Json objectOf(const std::map<QString, QString>& texts) {
    Json object = Json::object();
    for (const auto& [key, text] : texts)
        object[key.toStdString()] = text;
    return object;
}

Json objectForLargeMembers() {
    constexpr std::size_t room = 32; // members
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(room);
    return json;
}

} // namespace hangtime
