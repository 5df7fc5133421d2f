#pragma once

#include "core/model/mode.h"

#include <span>
#include <string_view>

namespace hangtime {

std::span<const Mode* const> allModes();

/// Throws InputError with the nearest name.
const Mode& findMode(std::string_view key);

} // namespace hangtime
