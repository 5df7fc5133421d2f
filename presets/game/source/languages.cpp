#include "presets/game/source/languages.h"

#include "presets/text/strings.h"

#include <QFileInfo>

#include <array>

namespace hangtime::source {
namespace {

constexpr Enclosure lineComment(std::string_view open) {
    return {.open = open, .close = "\n"};
}

/// One that is not closed ends with its line, so a stray quote hides little.
constexpr Enclosure shortString(std::string_view quote) {
    return {.open = quote, .close = quote, .hasEscapes = true, .spansLines = false};
}

constexpr Enclosure longString(std::string_view quote) {
    return {.open = quote, .close = quote, .hasEscapes = true};
}

constexpr std::array gdComments = {lineComment("#")};
constexpr std::array gdStrings = {longString(R"(""")"), longString("'''"), longString("\""),
                                  longString("'")};
constexpr std::array godotComments = {lineComment(";")};
/// Tiles and meshes are most of a scene, and one token each is enough for them.
constexpr std::array godotStrings = {longString("\""),
                                     Enclosure{"PackedByteArray(", ")"},
                                     Enclosure{"PackedInt32Array(", ")"},
                                     Enclosure{"PackedFloat32Array(", ")"},
                                     Enclosure{"PackedVector2Array(", ")"},
                                     Enclosure{"PackedVector3Array(", ")"}};
constexpr std::array slashComments = {lineComment("//"), Enclosure{"/*", "*/"}};
constexpr std::array sharpComments = {lineComment("//"), Enclosure{"/*", "*/"}, lineComment("#")};
constexpr std::array sharpStrings = {Enclosure{R"(""")", R"(""")"}, Enclosure{"@\"", "\""},
                                     Enclosure{"@$\"", "\""}, shortString("\""), shortString("'")};
constexpr std::array cStrings = {Enclosure{"R\"(", ")\""}, shortString("\""), shortString("'")};
constexpr std::array scriptStrings = {longString("`"), shortString("\""), shortString("'")};
constexpr std::array luaComments = {Enclosure{"--[[", "]]"}, Enclosure{"--[=[", "]=]"},
                                    Enclosure{"--[==[", "]==]"}, lineComment("--")};
constexpr std::array luaStrings = {Enclosure{"[[", "]]"}, Enclosure{"[=[", "]=]"},
                                   Enclosure{"[==[", "]==]"}, shortString("\""), shortString("'")};

constexpr Language godotText = {"Godot's text files", "tres tscn godot", Layout::GodotSections,
                                godotComments, godotStrings};

constexpr auto sourceLanguages = std::to_array<Language>({
    {"GDScript", "gd", Layout::Indents, gdComments, gdStrings, Integers::WholeIfInferred},
    godotText,
    {.name = "C#",
     .extensions = "cs",
     .layout = Layout::Braces,
     .comments = sharpComments,
     .strings = sharpStrings,
     .integers = Integers::Whole,
     .hasBracketAttributes = true,
     .floatsNeedSuffix = true},
    {"Unity's YAML", "asset prefab unity", Layout::UnityDocuments, {}, {}},
    {.name = "JavaScript, TypeScript",
     .extensions = "js mjs cjs jsx ts mts cts tsx",
     .layout = Layout::Braces,
     .comments = slashComments,
     .strings = scriptStrings,
     .hasRegexLiterals = true},
    {"Lua", "lua", Layout::EndWords, luaComments, luaStrings},
    {.name = "C, C++",
     .extensions = "c h cc cpp cxx hh hpp hxx inl",
     .layout = Layout::Braces,
     .comments = slashComments,
     .strings = cStrings,
     .integers = Integers::Whole,
     .digitSeparator = '\'',
     .hasDefines = true},
    {"JSON", "json jsonc json5", Layout::Braces, slashComments, scriptStrings},
});

} // namespace

const Language* languageOf(const QString& file) {
    const QString extension = QFileInfo(file).suffix().toLower();
    for (const Language& language : sourceLanguages)
        if (toQt(language.extensions).split(' ').contains(extension))
            return &language;
    return nullptr;
}

const Language& godotTextLanguage() {
    return godotText;
}

QString languageNames() {
    QStringList names;
    for (const Language& language : sourceLanguages)
        names.append(toQt(language.name));
    const QString last = names.takeLast();
    return names.join(", ") + " or " + last;
}

} // namespace hangtime::source
