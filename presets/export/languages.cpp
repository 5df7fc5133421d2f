#include "presets/export/languages.h"

#include "presets/text/json_writer.h"
#include "presets/text/strings.h"

#include <array>

namespace hangtime {
namespace {

/// A word for each SheetEntry::Type, in its order.
using TypeWords = std::array<const char*, 4>;

QString wordFor(const SheetEntry& entry, const TypeWords& words) {
    return words.at(static_cast<std::size_t>(entry.type));
}

/// Line comments only: no text can close one early.
QString headerComment(const Sheet& sheet, const QString& mark) {
    QString text;
    for (const QString& line :
         QStringList{sheet.notice} + sheet.title + QStringList{""} + sheet.guide)
        text += (mark + ' ' + line).trimmed() + '\n';
    return text + '\n';
}

/// Every entry as `spell` gives it, with `heading` at the start of each group.
template <class Heading, class Spell>
QString groupedEntries(const Sheet& sheet, Heading heading, Spell spell) {
    QString text;
    std::string_view group;
    for (const SheetEntry& entry : sheet.entries) {
        if (entry.constant->group != group) {
            group = entry.constant->group;
            text += (text.isEmpty() ? "" : "\n") + heading(toQt(group)) + '\n';
        }
        text += spell(entry) + '\n';
    }
    return text;
}

/// The same, with groups and remarks as comments.
template <class Spell>
QString commentedEntries(const Sheet& sheet, const QString& indent, const QString& mark,
                         Spell spell) {
    return groupedEntries(
        sheet, [&](const QString& group) { return indent + mark + ' ' + group; },
        [&](const SheetEntry& entry) {
            return indent + spell(entry) +
                   (entry.remark.isEmpty() ? "" : ' ' + mark + ' ' + entry.remark);
        });
}

/// In the library's own layout, which keeps the point that tells a real number from a count.
QString flatJson(const Sheet& sheet) {
    Json json = {{"notice", sheet.notice},
                 {"name", sheet.name},
                 {"notes", sheet.notes},
                 {"guide", sheet.guide}};
    for (const SheetEntry& entry : sheet.entries)
        json[entry.key.toStdString()] = Json::parse(entry.literal.toStdString());
    return toQt(json.dump(2)) + '\n';
}

QString moduleObject(const Sheet& sheet, const QString& declaration) {
    const QString members = commentedEntries(sheet, "  ", "//", [](const SheetEntry& entry) {
        return entry.key + ": " + entry.literal + ',';
    });
    return declaration + " = {\n" + members + "};\n\nexport default movement;\n";
}

QStringList quotedChoices(const SheetEntry& entry) {
    QStringList choices;
    for (const std::string_view choice : entry.constant->choices)
        choices.append(jsonLiteral(choice));
    return choices;
}

QString typeScriptType(const SheetEntry& entry) {
    return wordFor(entry, {"number", "number", "boolean", ""}) + quotedChoices(entry).join(" | ");
}

QString helpText(const SheetEntry& entry) {
    return toQt(entry.constant->help);
}

QString helpWithUnit(const SheetEntry& entry) {
    return (helpText(entry) + ' ' + entry.unit).trimmed();
}

QString godotGroup(const QString& group) {
    return "@export_group(" + jsonLiteral(group) + ')';
}

QString unityHeader(const QString& group) {
    return "    [Header(" + jsonLiteral(group) + ")]";
}

} // namespace

ExportFiles renderJson(const Sheet& sheet) {
    return {{sheet.snakeName + ".json", flatJson(sheet)}};
}

// Lower-case names, because games define macros such as GRAVITY.
ExportFiles renderCpp(const Sheet& sheet) {
    const QString values = commentedEntries(sheet, "", "//", [](const SheetEntry& entry) {
        return "inline constexpr " + wordFor(entry, {"double", "int", "bool", "std::string_view"}) +
               ' ' + entry.key + " = " + entry.literal + ';';
    });
    const QString text = R"(#pragma once

#include <string_view>

namespace %1 {

%2
} // namespace %1
)";
    return {
        {sheet.snakeName + ".h", headerComment(sheet, "//") + text.arg(sheet.snakeName, values)}};
}

ExportFiles renderGodot(const Sheet& sheet) {
    const QString values = commentedEntries(sheet, "", "#", [](const SheetEntry& entry) {
        return "const " + entry.key.toUpper() + " := " + entry.literal;
    });
    return {{sheet.snakeName + ".gd", headerComment(sheet, "#") + values}};
}

// The script holds no values. Godot leaves a value that equals its default out of a .tres that it
// saves, so a default that changed would change the resource.
ExportFiles renderGodotResource(const Sheet& sheet) {
    const QString properties = groupedEntries(sheet, godotGroup, [](const SheetEntry& entry) {
        return "## " + helpText(entry) + "\n@export var " + entry.key +
               " := " + wordFor(entry, {"0.0", "0", "false", "\"\""});
    });
    const QString script = R"(# %1
# The values, their units and the outcomes to expect are in %2.tres.

class_name %3
extends Resource

%4)";
    const QString scriptName = sheet.snakeName + "_resource.gd";
    return {{scriptName, script.arg(sheet.notice, sheet.snakeName, sheet.pascalName, properties)},
            {sheet.snakeName + ".tres", godotResource(sheet, scriptName, sheet.pascalName)}};
}

QString godotResource(const Sheet& sheet, const QString& script, const QString& className) {
    const QString resource = R"([gd_resource type="Resource" %4load_steps=2 format=3]

%1[ext_resource type="Script" path="%2" id="1"]

[resource]
script = ExtResource("1")
%3)";
    QString values;
    for (const SheetEntry& entry : sheet.entries)
        values += entry.key + " = " + entry.literal + '\n';
    return resource.arg(headerComment(sheet, ";"), script, values,
                        className.isEmpty() ? "" : "script_class=\"" + className + "\" ");
}

// The defaults are the fallbacks, which never change, so a slider leaves the script alone.
QString godotTuningProperties(const Sheet& sheet) {
    return groupedEntries(sheet, godotGroup, [](const SheetEntry& entry) {
        const QString choices = quotedChoices(entry).join(", ");
        return "## " + helpWithUnit(entry) + '\n' +
               (choices.isEmpty() ? "@export" : "@export_enum(" + choices + ')') + " var " +
               entry.key + ": " + wordFor(entry, {"float", "int", "bool", "String"}) + " = " +
               entry.fallback;
    });
}

QString unityTuningFields(const Sheet& sheet) {
    return groupedEntries(sheet, unityHeader, [](const SheetEntry& entry) {
        const QString choices = quotedChoices(entry).join(", ");
        const QString tip =
            helpWithUnit(entry) + (choices.isEmpty() ? "" : " One of " + choices + '.');
        return "    [Tooltip(" + jsonLiteral(tip) + ")]\n    public " +
               wordFor(entry, {"double", "int", "bool", "string"}) + ' ' + entry.key + " = " +
               entry.fallback + ';';
    });
}

// The class holds no values, because a changed .cs makes Unity recompile the project.
ExportFiles renderUnity(const Sheet& sheet) {
    const QString fields = groupedEntries(sheet, unityHeader, [](const SheetEntry& entry) {
        return "    [Tooltip(" + jsonLiteral(helpText(entry)) + ")]\n    public " +
               wordFor(entry, {"float", "int", "bool", "string"}) + ' ' + entry.key + ';';
    });
    const QString script = R"(// %1
// The values, their units and the outcomes to expect are in %2.json.

using UnityEngine;

public class %2 : ScriptableObject
{
    public static %2 FromJson(string json)
    {
        var movement = CreateInstance<%2>();
        movement.Load(json);
        return movement;
    }

    public void Load(string json) => JsonUtility.FromJsonOverwrite(json, this);

%3}
)";
    return {{sheet.pascalName + ".cs", script.arg(sheet.notice, sheet.pascalName, fields)},
            {sheet.pascalName + ".json", flatJson(sheet)}};
}

ExportFiles renderJavaScript(const Sheet& sheet) {
    return {{sheet.snakeName + ".js",
             headerComment(sheet, "//") + moduleObject(sheet, "const movement")}};
}

ExportFiles renderTypeScript(const Sheet& sheet) {
    QString type = "export interface Movement {\n";
    for (const SheetEntry& entry : sheet.entries)
        type += "  " + entry.key + ": " + typeScriptType(entry) + ";\n";
    return {{sheet.snakeName + ".ts", headerComment(sheet, "//") +
                                          moduleObject(sheet, "const movement: Movement") + '\n' +
                                          type + "}\n"}};
}

ExportFiles renderLua(const Sheet& sheet) {
    const QString values = commentedEntries(sheet, "  ", "--", [](const SheetEntry& entry) {
        return entry.key + " = " + entry.literal + ',';
    });
    return {{sheet.snakeName + ".lua", headerComment(sheet, "--") + "return {\n" + values + "}\n"}};
}

} // namespace hangtime
