#pragma once

#include "core/support/error.h"
#include "core/support/text.h"

#include <QStringList>

#include <string_view>

namespace hangtime {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Users' text in quotes, cut short if it is long.
inline QString inQuotes(const QString& text) {
    return toQt(inQuotes(std::string_view(text.toStdString())));
}

[[noreturn]] inline void refuse(const QString& message) {
    throw InputError(message.toStdString());
}

/// Refuses `name`, and suggests the nearest of `known`.
[[noreturn]] inline void refuseUnknown(std::string_view kind, const QString& name,
                                       const QStringList& known) {
    std::vector<std::string> names;
    for (const QString& each : known)
        names.push_back(each.toStdString());
    throw InputError(unknownName(kind, name.toStdString(),
                                 std::vector<std::string_view>(names.begin(), names.end())));
}

/// Calls `work`, and puts `place` (a file, key or line) in front of any InputError from it.
template <class Work>
auto within(const QString& place, Work work) {
    try {
        return work();
    } catch (const InputError& error) {
        refuse(place + ": " + toQt(error.what()));
    }
}

} // namespace hangtime
