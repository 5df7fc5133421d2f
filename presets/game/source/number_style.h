#pragma once

#include "presets/game/literal.h"

#include <optional>
#include <string>
#include <vector>

/// How a number and its name are spelt.
namespace hangtime::source {

inline constexpr Limits int32Limits = {-2147483648.0, 2147483647.0};

/// `number` is a part of `file`. Gives its value and place, or nothing unless it is in decimal.
std::optional<Literal> literalAt(std::string_view file, std::string_view number, int line);

/// Throws InputError beyond `mostLiteralsInFile`.
void addLiteral(std::vector<Literal>& literals, Literal literal);

/// True for "5" and "5u", but not for "5.", "5f" or "5e3".
bool isSpeltAsInteger(std::string_view number);

/// `value`, with the point, padding, exponent, separators and suffix of `old`.
std::string inStyleOf(std::string_view old, double value, bool needsFloatSuffix);

/// The end of a path such as "player.jump.y" that says what it is: "jump.y".
QString keyOfPath(const QString& path);

/// Only letters, digits and underscores, and no digit first.
QString asIdentifier(const QString& words);

/// Takes off " (1 of 2)".
QStringView withoutTwinMark(const QString& name);

} // namespace hangtime::source
