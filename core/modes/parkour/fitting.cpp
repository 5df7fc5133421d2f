// What a recording can settle about the parkour runner, and where to start looking.
#include "core/modes/parkour/traits.h"

namespace hangtime::parkour {
namespace {

consteval std::size_t at(std::string_view key) {
    return positionOf(fields, key);
}

} // namespace

Fitting Traits::fitting() {
    using enum Freedom::Kind;
    constexpr std::string_view heldJump = "a jump";
    constexpr std::string_view groundRun = "a run from rest to full speed, and a stop";
    constexpr std::string_view airSteering = "steering and letting go in mid-air";
    constexpr std::string_view landing = "a landing at a run";
    const std::vector<double> windows = {0.05, 0.1, 0.15, 0.2, 0.3};

    const std::vector<Freedom> vertical = {
        {at("jump_speed"), Needed, {1}, heldJump},
        {at("gravity"), Needed, {1}, heldJump},
        {at("integrator"), Switch, {}, "a walk off a ledge"},
        {at("coyote_time"), ExtraSteps, windows, "jumps just after running off a ledge"},
        {at("jump_buffer"), ExtraSteps, windows, "presses just before landing"},
        {at("landing_pause"), ExtraSteps, windows, landing},
    };
    const std::vector<Freedom> sideways = {
        {at("run_speed"), Needed, {1}, groundRun},
        {at("speed_model"), Switch, {}, groundRun},
        {at("ground_accel"), Needed, {1.5, 4, 10}, groundRun},
        {at("air_accel"), Needed, {0.5, 1.5, 4}, airSteering, at("ground_accel")},
        {at("air_speed"), Needed, {1, 0.6}, airSteering, at("run_speed")},
        {at("landing_keep"), Extra, {0.9}, landing},
        {at("landing_pause"), ExtraSteps, windows, landing},
    };
    return {.freedoms = {vertical, sideways},
            .plain = {{at("coyote_time"), 0}, {at("jump_buffer"), 0}, {at("landing_keep"), 1}}};
}

} // namespace hangtime::parkour
