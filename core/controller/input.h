#pragma once

#include <cstdint>

namespace hangtime {

/// The actions held during one tick: an OR of the bits in `action`.
using Input = std::uint32_t;

/// The input of a tick is the sum of those that are held.
namespace action {
inline constexpr Input none = 0;
inline constexpr Input left = 1;
inline constexpr Input right = 2;
inline constexpr Input up = 4;
inline constexpr Input down = 8;
inline constexpr Input jump = 16;
inline constexpr Input dash = 32;
inline constexpr int count = 6;
inline constexpr Input all = (1U << count) - 1;
} // namespace action

/// True if any of the actions is held.
constexpr bool holds(Input input, Input actions) {
    return (input & actions) != 0;
}

/// -1 for left, +1 for right, 0 for neither or both.
constexpr int steering(Input input) {
    return (holds(input, action::right) ? 1 : 0) - (holds(input, action::left) ? 1 : 0);
}

/// -1 for down, +1 for up, 0 for neither or both.
constexpr int climbing(Input input) {
    return (holds(input, action::up) ? 1 : 0) - (holds(input, action::down) ? 1 : 0);
}

} // namespace hangtime
