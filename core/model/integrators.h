#pragma once

#include <array>
#include <string_view>

namespace hangtime {

/// An integrator as a game's script has it. People recognise the order of their own statements,
/// and guess wrong at its name.
struct TickOrder {
    std::string_view label;
    std::array<std::string_view, 3> code;
};

// Both are in the order of `Integrator`.
inline constexpr std::array<std::string_view, 4> integratorKeys = {
    "move_first", "gravity_first", "trapezoid", "gravity_jump_move"};

inline constexpr std::array<TickOrder, integratorKeys.size()> tickOrders = {{
    {"jump, move, gravity", {"if jump: vy = jump_speed", "y += vy * dt", "vy -= gravity * dt"}},
    {"jump, gravity, move", {"if jump: vy = jump_speed", "vy -= gravity * dt", "y += vy * dt"}},
    {"jump, mean move, gravity",
     {"if jump: vy = jump_speed", "y += (vy - gravity * dt / 2) * dt", "vy -= gravity * dt"}},
    {"gravity, jump, move", {"vy -= gravity * dt", "if jump: vy = jump_speed", "y += vy * dt"}},
}};

} // namespace hangtime
