#include "core/solve/wants.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numbers>

namespace hangtime {
namespace {

using WantWords = std::vector<std::string>;

struct EverydayWord {
    std::string_view key;
    std::size_t outcome = 0;
};

constexpr std::array<EverydayWord, 12> everydayWords = {{{"high", outcome::jumpHeight},
                                                         {"height", outcome::jumpHeight},
                                                         {"tall", outcome::jumpHeight},
                                                         {"apex", outcome::timeToApex},
                                                         {"peak", outcome::timeToApex},
                                                         {"air", outcome::airTime},
                                                         {"airtime", outcome::airTime},
                                                         {"lands", outcome::airTime},
                                                         {"far", outcome::jumpDistance},
                                                         {"long", outcome::jumpDistance},
                                                         {"distance", outcome::jumpDistance},
                                                         {"wide", outcome::jumpDistance}}};

/// Where a number stands in a text; both ends are the text's size if it has none.
struct NumberPlace {
    std::size_t start = 0;
    std::size_t end = 0;
};

NumberPlace findWantedNumber(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n=:,;";
    for (std::size_t start = 0; start < text.size(); ++start) {
        const bool startsWord = start == 0 || separators.find(text[start - 1]) != text.npos;
        if (!startsWord || std::string_view("+-.0123456789").find(text[start]) == text.npos)
            continue;
        const char* const first = text.data() + start + (text[start] == '+' ? 1 : 0);
        double unused = 0;
        const char* const last = std::from_chars(first, text.data() + text.size(), unused).ptr;
        if (last != first)
            return {start, static_cast<std::size_t>(last - text.data())};
    }
    return {text.size(), text.size()};
}

/// In lower case, without punctuation or the small words that a sentence adds.
WantWords meaningfulWords(std::string_view text) {
    constexpr std::array<std::string_view, 12> fillers = {
        "", "a", "after", "an", "and", "at", "in", "is", "of", "the", "to", "with"};
    WantWords words;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" \t\r\n=:,;_."), text.size());
        const std::string word = lowercase(text.substr(0, end));
        if (std::find(fillers.begin(), fillers.end(), word) == fillers.end())
            words.push_back(word);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return words;
}

std::optional<std::size_t> outcomeCalled(const Mode& mode, WantWords words) {
    for (const auto& [adjective, noun] : {std::pair("high", "height"), {"far", "distance"}})
        if (words.size() > 1 && words.back() == adjective) // as in "wall jump 3 tiles high"
            words.back() = noun;
    for (std::size_t index = 0; index < mode.outcomes.size(); ++index)
        if (words == meaningfulWords(mode.outcomes[index].key) ||
            words == meaningfulWords(mode.outcomes[index].label))
            return index;
    std::erase(words, "jump");
    for (const EverydayWord& word : everydayWords)
        if (words.size() == 1 && words.front() == word.key)
            return word.outcome;
    return std::nullopt;
}

/// The stored value of one `name`. Throws InputError if the outcome is not measured in it.
double sizeOfUnit(const Setup& setup, const Outcome& outcome, const std::string& name,
                  std::string_view lengthUnit) {
    std::map<std::string, double> sizes;
    for (const double tickRate : {0.0, setup.tickRate()})
        for (const UnitSystem& system : {UnitSystem{lowercase(lengthUnit), 1, tickRate},
                                         UnitSystem{"tiles", 1 / setup.tileSize, tickRate}})
            sizes.emplace(lowercase(system.label(outcome.unit)), 1 / system.factor(outcome.unit));
    sizes.erase("");
    if (outcome.unit == Unit::Duration)
        sizes.emplace("ms", 1e-3);
    if (outcome.unit == Unit::Angle)
        sizes.emplace("deg", std::numbers::pi / 180);

    static const std::map<std::string, std::string> spellings = {
        {"sec", "s"},        {"secs", "s"},      {"second", "s"},       {"seconds", "s"},
        {"frames", "ticks"}, {"frame", "ticks"}, {"pixels", "px"},      {"metres", "m"},
        {"meters", "m"},     {"degrees", "deg"}, {"tile/s", "tiles/s"}, {"tile", "tiles"},
        {"tick", "ticks"}};
    const bool respelled = !sizes.contains(name) && spellings.contains(name);
    if (const auto found = sizes.find(respelled ? spellings.at(name) : name); found != sizes.end())
        return found->second;
    std::vector<std::string_view> known;
    known.reserve(sizes.size());
    for (const auto& size : sizes)
        known.push_back(size.first);
    throw InputError(std::string(outcome.key) + " is not measured in " + inQuotes(name) + "; use " +
                     (known.empty() ? "no unit" : joined(known, " or ")));
}

/// One number, perhaps its unit, and round them the words that name an outcome.
Want parseWant(const Setup& setup, std::string_view text, std::string_view lengthUnit,
               const UnitSystem& shown) {
    const Mode& mode = *setup.mode;
    const NumberPlace place = findWantedNumber(text);
    const auto number = parseNumber(text.substr(place.start, place.end - place.start));
    const std::string_view rest = text.substr(place.end);
    if (!number)
        throw InputError("expected an outcome and a finite number, such as \"4 tiles high\"");
    if (findWantedNumber(rest).start < rest.size())
        throw InputError(rest.starts_with(',')
                             ? "write a decimal point, and no comma in a number"
                             : "it has two numbers; put a comma between outcomes");

    const WantWords before = meaningfulWords(text.substr(0, place.start));
    const WantWords after = meaningfulWords(rest);
    WantWords name = before;
    name.insert(name.end(), after.begin(), after.end());
    if (const auto index = outcomeCalled(mode, name))
        return {*index, *number / shown.factor(mode.outcomes[*index].unit)};

    const bool mayHaveUnit = !after.empty() && name.size() > 1;
    if (mayHaveUnit) {
        const std::string& unit = after.front();
        name.erase(name.begin() + std::ssize(before));
        if (const auto index = outcomeCalled(mode, name))
            return {*index, *number * sizeOfUnit(setup, mode.outcomes[*index], unit, lengthUnit)};
    }

    const std::string key = joined(std::vector<std::string_view>(name.begin(), name.end()), "_");
    if (indexOfKey(mode.constants, key) < mode.constants.size())
        throw InputError(key + " is a constant; ask for an outcome, such as jump_height");
    const bool unitAlone = before.empty() && !mayHaveUnit;
    if (unitAlone)
        throw InputError(R"(it names no outcome; try "4 tiles high" or "air_time = 0.8")");
    std::vector<std::string_view> known = keysOf(everydayWords);
    for (const Outcome& outcome : mode.outcomes)
        known.push_back(outcome.key);
    throw InputError(unknownName("outcome", key, known));
}

/// The first outcome ends at the first separator after its number, since a label may hold a comma.
std::size_t endOfWant(std::string_view text) {
    std::size_t end = findWantedNumber(text).end;
    const bool digitFollows = end + 1 < text.size() && text[end + 1] >= '0' && text[end + 1] <= '9';
    if (digitFollows && text[end] == ',')
        ++end; // a decimal comma, to be refused as one
    return std::min(
        {text.find_first_of(",;\n", end), lowercase(text).find(" and ", end), text.size()});
}

} // namespace

std::vector<Want> parseWants(const Setup& setup, std::string_view text, std::string_view lengthUnit,
                             const UnitSystem& shown) {
    constexpr std::size_t longestText = 2000;
    if (text.size() > longestText)
        throw InputError("the request is longer than " + std::to_string(longestText) + " letters");
    constexpr std::string_view noBreakSpace = "\u00a0"; // comes with text pasted from a document
    std::string plain(text);
    for (std::size_t at = 0; (at = plain.find(noBreakSpace, at)) != plain.npos;)
        plain.replace(at, noBreakSpace.size(), 1, ' ');
    text = plain;

    std::vector<Want> wants;
    while (wants.empty() || text.find_first_not_of(" \t\r\n,;.") != text.npos) {
        const std::size_t end = endOfWant(text);
        const std::string_view part = trimmed(text.substr(0, end));
        try {
            wants.push_back(parseWant(setup, part, lengthUnit, shown));
        } catch (const InputError& error) {
            throw InputError(inQuotes(part) + ": " + error.what());
        }
        wants.back().value = roundToDigits(wants.back().value, 15);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return wants;
}

} // namespace hangtime
