#pragma once

#include "presets/files/preset.h"

#include <span>
#include <string_view>

namespace hangtime {

/// One of the small games in examples/, which the program carries with it.
struct Example {
    std::string_view key; ///< also its folder
    std::string_view description;
    std::string_view preset; ///< a built-in one
    std::string_view target;
    std::string_view command; ///< that plays it, from its folder
};

std::span<const Example> examples();

/// Ignores letter case. Throws InputError with the nearest key.
const Example& findExample(const QString& key);

/// Writes the game into a new or empty folder, with its controller and a preset that exports to it
/// on every change. Returns the preset's path. Throws InputError.
QString copyExample(const Example& example, const QString& folder);

} // namespace hangtime
