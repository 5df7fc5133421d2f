#include "presets/game/source/declarations.h"

#include "presets/game/source/number_style.h"
#include "presets/text/strings.h"

#include <array>

namespace hangtime::source {
namespace {

constexpr int longestPath = 16;         // tokens
constexpr std::size_t longestWord = 99; // bytes
constexpr Limits uint32Limits = {0, 4294967295.0};

constexpr auto numberTypes = std::to_array<NumberType>({
    {"float"},
    {"double"},
    {"decimal"},
    {"number"},
    {"int", true, int32Limits},
    {"int32_t", true, int32Limits},
    {"long", true},
    {"int64_t", true},
    {"unsigned", true, uint32Limits},
    {"uint", true, uint32Limits},
    {"uint32_t", true, uint32Limits},
    {"ulong", true, {0, 1e15}},
    {"uint64_t", true, {0, 1e15}},
    {"size_t", true, {0, 1e15}},
    {"short", true, {-32768, 32767}},
    {"int16_t", true, {-32768, 32767}},
    {"ushort", true, {0, 65535}},
    {"uint16_t", true, {0, 65535}},
    {"char", true, {-128, 127}},
    {"sbyte", true, {-128, 127}},
    {"int8_t", true, {-128, 127}},
    {"byte", true, {0, 255}},
    {"uint8_t", true, {0, 255}},
});

const NumberType* numberTypeNamed(std::string_view name) {
    const auto found = std::ranges::find(numberTypes, name, &NumberType::name);
    return found == numberTypes.end() ? nullptr : &*found;
}

const NumberType* numberTypeAt(const Tokens& tokens, int at) {
    if (!tokens[at - 1].is("unsigned"))
        return numberTypeNamed(tokens[at].text);
    return numberTypeNamed(tokens[at].is("char")    ? "byte"
                           : tokens[at].is("short") ? "ushort"
                                                    : "uint");
}

/// True for the `float` of `var speed: float = 1`, but not for the `speed` of `else: speed = 1`.
bool isAnnotation(const Tokens& tokens, int at) {
    if (!tokens[at].isWord() || tokens[at].startsLine || !tokens[at - 1].is(":"))
        return false;
    return numberTypeNamed(tokens[at].text) || tokens[at - 3].isAny({"var", "const", "let"});
}

bool isExportedVariable(const Tokens& tokens, int name) {
    int at = name - 2; // before "var"
    if (tokens[at].is(")"))
        at = tokens[at].partner - 1;
    return tokens[name - 1].is("var") && tokens[at].text.starts_with("export");
}

/// Lua's `a, b = 1, 2`: the name that stands where the value at `value` does.
std::optional<int> nameInList(const Tokens& tokens, int value) {
    int equals = value - 1;
    int position = 0;
    for (; tokens[equals].is(",") && position < longestPath; equals -= 2)
        ++position;
    if (!tokens[equals].is("="))
        return std::nullopt;
    std::vector<int> names = {equals - 1};
    while (std::ssize(names) < longestPath) {
        const int before = dottedPathTo(tokens, names.back()).second - 1;
        if (!tokens[before].is(","))
            break;
        names.push_back(before - 1);
    }
    if (position >= std::ssize(names))
        return std::nullopt;
    return *(names.rbegin() + position);
}

/// The last token of what stands before the value's `=`.
std::optional<int> endOfAssignee(const Tokens& tokens, int value, const Language& language,
                                 bool inTable) {
    if (language.layout == Layout::EndWords && !inTable)
        return nameInList(tokens, value);
    const Token& sign = tokens[value - 1];
    const int before = value - 2;
    if (sign.is("=>") && language.hasBracketAttributes && tokens[before - 1].isWord())
        return before; // float Speed => 5f;
    if (!sign.isAny({"=", ":="}))
        return std::nullopt;
    if (tokens[before].isAny({"}", "]"}) && language.integers == Integers::Whole) {
        const int name = tokens[before].partner - 1;
        const bool isDeclared = tokens[name - 1].isWord() && !tokens[name].startsLine;
        if (isDeclared) // float Speed { get; } = 5f; and float speeds[2] = {1, 2};
            return name;
    }
    return tokens[before].is(":") ? before - 1 : before; // var speed : = 5
}

} // namespace

std::pair<QString, int> dottedPathTo(const Tokens& tokens, int last) {
    QString path = toQt(tokens[last].text.substr(0, longestWord));
    int first = last;
    while (tokens[first - 1].isAny({".", "->", "::"}) && tokens[first - 2].isWord() &&
           last - first < longestPath) {
        first -= 2;
        if (!tokens[first].isAny({"self", "this"}))
            path.prepend(toQt(tokens[first].text.substr(0, longestWord)) + ".");
    }
    return {path, first};
}

std::optional<Assignee> assigneeOf(const Tokens& tokens, int value, const Language& language,
                                   bool inTable) {
    if (const Token& key = tokens[value - 2];
        inTable && tokens[value - 1].is(":") && tokens[value - 3].isAny({"{", ","}))
        return Assignee{.path = toQt(key.unquoted().substr(0, longestWord)), .first = value - 2};

    std::optional<int> name = endOfAssignee(tokens, value, language, inTable);
    if (!name || !tokens[*name].isWord())
        return std::nullopt;
    Assignee assignee;
    const bool isAnnotated = isAnnotation(tokens, *name);
    if (isAnnotated) {
        assignee.type = numberTypeNamed(tokens[*name].text);
        *name -= 2;
    }
    std::tie(assignee.path, assignee.first) = dottedPathTo(tokens, *name);
    if (!isAnnotated && !tokens[assignee.first].startsLine)
        assignee.type = numberTypeAt(tokens, assignee.first - 1);
    assignee.infersType = tokens[value - 1].is(":=") || tokens[value - 2].is(":") ||
                          isExportedVariable(tokens, *name);
    return assignee;
}

std::map<QString, const NumberType*> declaredTypes(const Tokens& tokens) {
    std::map<QString, const NumberType*> types;
    for (int at = 0; at < tokens.size(); ++at) {
        const NumberType* type = tokens[at].isWord() ? numberTypeAt(tokens, at) : nullptr;
        if (!type)
            continue;
        const bool nameFollows = tokens[at + 1].isWord() && !tokens[at + 1].startsLine;
        if (!nameFollows && !tokens[at - 1].is(":"))
            continue;
        const NumberType*& known = types[toQt(tokens[nameFollows ? at + 1 : at - 2].text)];
        if (!known || type->isWhole)
            known = type;
    }
    return types;
}

int startOfCall(const Tokens& tokens, int open) {
    if (!tokens[open - 1].isWord() || !tokens[open - 1].endsOperand())
        return open;
    const int first = dottedPathTo(tokens, open - 1).second;
    return tokens[first - 1].is("new") ? first - 1 : first;
}

} // namespace hangtime::source
