#pragma once

#include <QString>

#include <span>
#include <string_view>

/// Reading a game's source and data files far enough to name each number in them. One tokenizer
/// serves every language in the table, and no file has to be valid: it may be half edited.
namespace hangtime::source {

/// A comment or a string.
struct Enclosure {
    std::string_view open;
    std::string_view close;
    bool hasEscapes = false;
    bool spansLines = true;
};

/// What shows where a class, function or section ends.
enum class Layout : std::uint8_t { Braces, Indents, EndWords, GodotSections, UnityDocuments };

/// What a number with no decimal point and no declared type can hold.
enum class Integers : std::uint8_t {
    HoldAnything,
    WholeIfInferred, ///< GDScript gives a type to `:=` and to an export
    Whole,
};

struct Language {
    std::string_view name;
    std::string_view extensions; ///< with spaces between
    Layout layout;
    std::span<const Enclosure> comments; ///< of two that open alike, the longer comes first
    std::span<const Enclosure> strings;
    Integers integers = Integers::HoldAnything;
    char digitSeparator = '_';
    bool hasDefines = false;
    bool hasRegexLiterals = false;
    bool hasBracketAttributes = false; ///< as in [Range(0, 10)]
    bool floatsNeedSuffix = false;
};

/// By the file's extension. Null if we do not read its kind.
const Language* languageOf(const QString& file);
const Language& godotTextLanguage();

/// Such as "GDScript, C# or JSON".
QString languageNames();

} // namespace hangtime::source
