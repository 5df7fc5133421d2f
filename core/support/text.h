#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

/// The shortest text that reads back to the same value, in any locale.
std::string exactText(double value);

/// For reading: about `digits` significant digits, and an exponent only for extremes.
std::string roundedText(double value, int digits = 6);

/// For a read-out that must not change width: always `decimals` decimals.
std::string fixedText(double value, int decimals);

double roundToDigits(double value, int digits);

/// Reads all of `text` as a finite number with a decimal point.
std::optional<double> parseNumber(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::string joined(std::span<const std::string_view> words, std::string_view separator = ", ");

/// Such as "1 jump" or "2 jumps".
std::string counted(std::size_t count, std::string_view noun);

/// Users' text in quotes, cut short if it is long.
std::string inQuotes(std::string_view text);

/// "unknown <kind> "<name>"", followed by the nearest of `known`, or by all if they are few.
std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> known);

template <class Rows>
std::vector<std::string_view> keysOf(const Rows& rows) {
    std::vector<std::string_view> keys;
    keys.reserve(rows.size());
    for (const auto& row : rows)
        keys.push_back(row.key);
    return keys;
}

} // namespace hangtime
