#pragma once

#include "presets/game/literal.h"

#include <QByteArray>

#include <map>
#include <string_view>
#include <vector>

/// .tres, .tscn and project.godot: sections in square brackets, each with `key = value` lines.
namespace hangtime::source {

struct GodotSection {
    QString tag; ///< such as "node", "sub_resource" or, in project.godot, "physics"
    /// Those of its heading. One that refers to a resource holds that resource's id.
    std::map<QString, QString> attributes;
    /// Starts the names of its numbers: "" for the root node or main resource, "Player/Timer:" for
    /// another node, "@id:" for an embedded resource, and "physics/" in project.godot.
    QString prefix;
    bool holdsValues = false;
    std::map<QString, std::string_view> values; ///< each key's value, as it is written
    std::vector<Literal> numbers;
    std::size_t end = 0; ///< just after its last value

    QString attribute(const QString& name) const;
};

/// They point into `text`.
std::vector<GodotSection> godotSections(std::string_view text);

/// Plain numbers and the parts of vectors. Arrays and dictionaries are left alone.
std::vector<Literal> godotNumbers(std::string_view text);

/// The section that the number `name` is or would be in, or null.
const GodotSection* sectionOf(const std::vector<GodotSection>& sections, const QString& name);

/// Adds the key that holds the number `name`, with `value`. Throws InputError if its node or
/// resource is gone, or the key is there with something else in it.
QByteArray withGodotLine(std::string_view text, const QString& name, const QString& value);

} // namespace hangtime::source
