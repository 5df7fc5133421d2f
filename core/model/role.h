#pragma once

#include <cstdint>

namespace hangtime {

/// What a shape is. The view chooses its colour.
enum class Role : std::uint8_t {
    Sky,
    Backdrop,
    Solid,
    Edge, ///< the bright top of a floor
    Goal,
    Hazard,
    Spring,
    Burrow,
    Darkness,
    Ink,
    Shine,
    Series, ///< a body, a ghost or a trail
};

} // namespace hangtime
