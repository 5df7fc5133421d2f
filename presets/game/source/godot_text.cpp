#include "presets/game/source/godot_text.h"

#include "presets/game/source/number_style.h"
#include "presets/game/source/tokens.h"
#include "presets/text/strings.h"

#include <QRegularExpression>

namespace hangtime::source {
namespace {

std::string_view textBetween(const Token& first, const Token& last) {
    return {first.text.data(), last.text.data() + last.text.size()};
}

/// The last token of the line that starts at `first`. Brackets carry a line on.
int lastOfGodotLine(const Tokens& tokens, int first) {
    int last = std::max(first, tokens[first].partner);
    while (last + 1 < tokens.size() && !tokens[last + 1].startsLine)
        last = std::max(last + 1, tokens[last + 1].partner);
    return last;
}

void nameSection(GodotSection& section, bool isProject) {
    section.holdsValues = true;
    const QString parent = section.attribute("parent");
    if (isProject)
        section.prefix = section.tag + "/";
    else if (section.tag == "sub_resource")
        section.prefix = "@" + section.attribute("id") + ":";
    else if (section.tag == "node" && !parent.isEmpty())
        section.prefix = (parent == "." ? "" : parent + "/") + section.attribute("name") + ":";
    else
        section.holdsValues = section.tag == "node" || section.tag == "resource";
}

GodotSection readHeading(const Tokens& tokens, int first, int last) {
    GodotSection section = {.tag = toQt(tokens[first + 1].text)};
    for (int at = first + 2; at < last; ++at) {
        if (!tokens[at].is("="))
            continue;
        const int value = tokens[at + 2].is("(") ? at + 3 : at + 1; // ExtResource("id")
        section.attributes[toQt(tokens[at - 1].text)] = toQt(tokens[value].unquoted());
    }
    return section;
}

/// "CoyoteTimer_wait_time" says more than "wait_time".
QString godotIdentifier(const GodotSection& section, const QString& key) {
    const bool isOfTimer = key == "wait_time";
    return asIdentifier(isOfTimer ? section.attribute("name") + "_" + key : key.section('/', -1));
}

void readGodotValue(std::string_view text, const Tokens& tokens, int first, int last,
                    GodotSection& section) {
    int equals = first + 1;
    while (equals < last && !tokens[equals].is("="))
        ++equals;
    if (equals >= last)
        return;
    const QString key = toQt(equals == first + 1 ? tokens[first].unquoted()
                                                 : textBetween(tokens[first], tokens[equals - 1]));
    section.values[key] = textBetween(tokens[equals + 1], tokens[last]);

    const auto add = [&](const Token& token, const QString& path, bool isWhole) {
        std::optional<Literal> literal;
        if (!token.isNumber() || !(literal = literalAt(text, token.text, token.line)))
            return;
        literal->name = section.prefix + path;
        literal->key = path;
        literal->identifier = godotIdentifier(section, path);
        literal->isWhole = isWhole;
        addLiteral(section.numbers, std::move(*literal));
    };
    const Token& value = tokens[equals + 1];
    // Godot writes a float with a decimal point, except inside a vector.
    if (equals + 1 == last)
        add(value, key, isSpeltAsInteger(value.text));
    else if (value.isAny({"Vector2", "Vector3", "Vector4", "Vector2i", "Vector3i", "Vector4i"}))
        for (int part = 0; part < 4 && equals + 3 + 2 * part < last; ++part)
            add(tokens[equals + 3 + 2 * part], key + "." + "xyzw"[part], value.text.ends_with('i'));
}

bool isProjectText(const std::vector<GodotSection>& sections) {
    return sections.empty() || !sections.front().tag.startsWith("gd_");
}

/// "jump" for "Player:jump.y".
QString godotKeyOf(const GodotSection& section, const QString& name) {
    static const QRegularExpression vectorPart(R"(\.[xyzw]$)");
    return name.mid(section.prefix.size()).remove(vectorPart);
}

} // namespace

QString GodotSection::attribute(const QString& name) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? QString() : found->second;
}

std::vector<GodotSection> godotSections(std::string_view text) {
    const Tokens tokens(text, godotTextLanguage());
    std::vector<GodotSection> sections;
    for (int first = 0, last = 0; first < tokens.size(); first = last + 1) {
        last = lastOfGodotLine(tokens, first);
        if (tokens[first].is("[")) {
            sections.push_back(readHeading(tokens, first, last));
            nameSection(sections.back(), isProjectText(sections));
        } else if (sections.empty()) {
            continue;
        } else if (sections.back().holdsValues) {
            readGodotValue(text, tokens, first, last, sections.back());
        }
        const std::string_view lastText = tokens[last].text;
        sections.back().end =
            static_cast<std::size_t>(lastText.data() - text.data()) + lastText.size();
    }
    return sections;
}

std::vector<Literal> godotNumbers(std::string_view text) {
    std::vector<Literal> literals;
    for (GodotSection& section : godotSections(text))
        for (Literal& literal : section.numbers)
            addLiteral(literals, std::move(literal));
    return literals;
}

const GodotSection* sectionOf(const std::vector<GodotSection>& sections, const QString& name) {
    const QString prefix = name.left(name.indexOf(isProjectText(sections) ? '/' : ':') + 1);
    const auto found = std::ranges::find_if(sections, [&](const GodotSection& section) {
        return section.holdsValues && section.prefix == prefix;
    });
    return found == sections.end() ? nullptr : &*found;
}

QByteArray withGodotLine(std::string_view text, const QString& name, const QString& value) {
    const std::vector<GodotSection> sections = godotSections(text);
    const bool isProject = isProjectText(sections);
    if (isProject && name.contains(':'))
        refuse(inQuotes(name) + " is not the name of a setting");
    const QByteArray newLine = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    QByteArray bytes(text.data(), std::ssize(text));
    const GodotSection* section = sectionOf(sections, name);
    if (!section && isProject && name.contains('/')) {
        const QByteArray heading = "[" + name.section('/', 0, 0).toUtf8() + "]";
        bytes += (bytes.endsWith('\n') ? newLine : newLine + newLine) + heading + newLine;
        if (sectionOf(godotSections(viewOf(bytes)), name))
            return withGodotLine(viewOf(bytes), name, value);
    }
    if (!section)
        refuse(inQuotes(name) + " is gone, with the node or resource that held it");
    const QString key = godotKeyOf(*section, name);
    if (section->values.contains(key))
        refuse(inQuotes(name) + " is no longer a plain number");

    // It goes last, as a script's variables can be set only after the script.
    const std::size_t lineEnd = std::min(text.find_first_of("\r\n", section->end), text.size());
    const QByteArray gap = isProject && section->values.empty() ? newLine + newLine : newLine;
    const QString line = key + (isProject ? "=" : " = ") + value;
    return bytes.insert(static_cast<qsizetype>(lineEnd), gap + line.toUtf8());
}

} // namespace hangtime::source
