#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace hangtime {
namespace {

constexpr std::size_t longestQuote = 60;

template <class... Format>
std::string toText(double value, Format... format) {
    std::array<char, 64> buffer{};
    const auto end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format...);
    return {buffer.data(), end.ptr};
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string exactText(double value) {
    if (value == 0)
        return "0";
    const bool moderate = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    return moderate ? toText(value, std::chars_format::fixed) : toText(value);
}

std::string fixedText(double value, int decimals) {
    if (std::abs(value) <= 0.5 * std::pow(10.0, -decimals))
        value = 0; // never "-0"
    return std::abs(value) < 1e15 ? toText(value, std::chars_format::fixed, decimals)
                                  : toText(value);
}

double roundToDigits(double value, int digits) {
    return parseNumber(toText(value, std::chars_format::scientific, digits - 1)).value_or(value);
}

std::string roundedText(double value, int digits) {
    const bool longWhole = std::abs(value) >= std::pow(10.0, digits) && std::abs(value) < 1e15;
    return exactText(longWhole ? std::round(value) : roundToDigits(value, digits));
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string joined(std::span<const std::string_view> words, std::string_view separator) {
    std::string result;
    for (const std::string_view& word : words)
        result.append(&word == words.data() ? "" : separator).append(word);
    return result;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string inQuotes(std::string_view text) {
    std::string result = "\"";
    result.append(text.substr(0, longestQuote)).append(text.size() > longestQuote ? "...\"" : "\"");
    std::replace_if(
        result.begin(), result.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
    return result;
}

std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> known) {
    constexpr std::size_t fewNames = 10;
    const std::string message = std::string("unknown ").append(kind).append(" ") + inQuotes(name);
    if (known.empty())
        return message + "; there are none";
    const std::string typed = lowercase(name.substr(0, longestQuote));
    const auto distance = [&](std::string_view word) { // swapped letters keep the length
        return std::pair(editDistance(typed, lowercase(word)), word.size() != typed.size());
    };
    const std::string_view nearest = *std::min_element(
        known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
    if (known.size() <= fewNames && editDistance(typed, nearest) > 2)
        return message + "; use one of " + joined(known);
    return message + "; did you mean " + inQuotes(nearest) + "?";
}

} // namespace hangtime
