#pragma once

#include "core/model/mode.h"

#include <string_view>
#include <vector>

namespace hangtime {

/// An outcome that the user asks for.
struct Want {
    std::size_t outcome = 0;
    double value = 0; ///< in stored units

    bool operator==(const Want&) const = default;
};

/// Reads "4 tiles high, apex after 0.4 s, 9 tiles far" or "jump_height = 300; air time 50 ticks".
/// `lengthUnit` names the stored length; a number without a unit is in `shown` units. Throws
/// InputError that quotes the part it cannot read.
std::vector<Want> parseWants(const Setup& setup, std::string_view text, std::string_view lengthUnit,
                             const UnitSystem& shown = {});

} // namespace hangtime
