// What a recording can settle about the tunnel runner, and where to start looking.
#include "core/modes/tunnel/traits.h"

namespace hangtime::tunnel {
namespace {

consteval std::size_t at(std::string_view key) {
    return positionOf(fields, key);
}

} // namespace

Fitting Traits::fitting() {
    using enum Freedom::Kind;
    constexpr std::string_view heldJump = "a jump";
    constexpr std::string_view turn = "a turn up to full speed, and a coast";

    const std::vector<Freedom> vertical = {
        {at("jump_speed"), Needed, {1}, heldJump},
        {at("gravity"), Needed, {1, 0.6}, heldJump},
        {at("integrator"), Switch, {}, "a jump that meets the height clamp"},
        {at("max_height"), Needed, {2, 0.99}, "a jump that meets the height clamp"},
    };
    const std::vector<Freedom> forward = {
        {at("start_speed"), Needed, {1, 0.6}, "a few seconds of running"},
        {at("speed_gain"), Needed, {0.01}, "a few seconds of running"},
        {at("top_speed"), Needed, {3, 1}, "a run until it stops speeding up"},
    };
    const std::vector<Freedom> round = {
        {at("max_turn_speed"), Needed, {1}, turn},
        {at("turn_accel"), Needed, {1.5, 4, 10}, turn},
        {at("turn_damping"), Needed, {2, 7}, turn},
    };
    return {.freedoms = {vertical, forward, round}};
}

} // namespace hangtime::tunnel
