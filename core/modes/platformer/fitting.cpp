// What a recording can settle about the platformer, and where to start looking.
#include "core/modes/platformer/traits.h"

namespace hangtime::platformer {
namespace {

using enum Freedom::Kind;

consteval std::size_t at(std::string_view key) {
    return positionOf(fields, key);
}

constexpr std::string_view heldJump = "a held jump";
constexpr std::string_view taps = "two taps of different lengths";
constexpr std::string_view airPress = "a second press of jump in mid-air";
constexpr std::string_view groundRun = "a run from rest to full speed, and a stop";
constexpr std::string_view airSteering = "steering and letting go in mid-air";
constexpr std::string_view turns = "a turn at full speed, on the ground and in the air";
constexpr std::string_view dashes =
    "a dash on the ground, two in the air, and two in quick succession";
constexpr std::string_view wallMoves = "a slide down a wall, and a jump off it";

std::vector<Freedom> vertical() {
    const std::vector<double> windows = {0.05, 0.1, 0.15, 0.2, 0.3};
    return {
        {at("jump_speed"), Needed, {1}, heldJump},
        {at("gravity_up"), Needed, {1, 1.6, 3}, heldJump},
        {at("gravity_down"), Needed, {1, 1.6, 2.5}, heldJump, at("gravity_up")},
        {at("integrator"), Switch, {}, "a tap, and a walk off a ledge"},
        {at("gravity_on_ground"), Switch, {}, "a walk off a ledge"},
        {at("jump_delay"), ExtraSteps, {1, 2, 3, 4}, heldJump},
        {at("max_fall_speed"), Extra, {0.5, 0.9, 1.3, 2}, "a long fall"},
        {.constant = at("gravity_down_below"),
         .kind = ExtraSteps,
         .tries = {-0.1, -0.02, -1e-4, 1e-4, 0.02, 0.1, 0.4},
         .toSettle = heldJump,
         .lastResort = true},
        {at("vertical_drag"), Extra, {0.3}, heldJump},
        {at("max_rise_speed"), Extra, {0}, heldJump}, // a lower jump speed does the same
        {at("cut_mode"), Switch, {}, taps},
        {at("jump_cut"), Needed, {0.3, 0.6}, taps},
        {at("cut_speed"), Needed, {0.25, 0.5, 0.7}, taps},
        {at("cut_threshold"), ExtraSteps, {0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}, taps},
        {at("cut_gravity_scale"), Needed, {1.5, 3}, taps},
        {at("cut_fall_scale"), Extra, {1.3, 2}, taps, at("cut_gravity_scale")},
        {at("cut_while_released"), Switch, {}, airPress},
        {at("sustain_time"), NeededSteps, {0.07, 0.12, 0.2, 0.3}, taps},
        {at("apex_threshold"), ExtraSteps, {0.04, 0.1, 0.17, 0.25, 0.33, 0.42}, heldJump},
        {at("apex_gravity_scale"), Needed, {0.5}, heldJump},
        {at("apex_needs_hold"), Switch, {}, taps},
        {at("coyote_time"), ExtraSteps, windows, "jumps just after running off a ledge"},
        {at("jump_buffer"), ExtraSteps, windows, "presses just before landing"},
        {at("auto_jump"), Switch, {}, "a jump held through its landing"},
        {at("air_jumps"),
         ExtraSteps,
         {1, 2, 3},
         "presses of jump in mid-air until one does nothing"},
        {at("air_jump_scale"), Needed, {1, 0.7}, airPress},
        {at("can_dash"), Switch, {}, dashes},
        {at("dash_time"), NeededSteps, {0.08, 0.12, 0.16, 0.22, 0.3}, dashes},
        {at("air_dashes"), ExtraSteps, {0, 2, 3}, dashes},
        {at("dash_cooldown"), ExtraSteps, {0.1, 0.2, 0.3, 0.5, 1, 2}, dashes},
        {at("can_wall_slide"), Switch, {}, wallMoves},
        {at("wall_slide_speed"), Needed, {0.2}, wallMoves},
        {at("can_wall_jump"), Switch, {}, wallMoves},
        {at("wall_jump_speed"), Needed, {1}, wallMoves, at("jump_speed")},
        {at("wall_coyote_time"), ExtraSteps, windows, "jumps just after leaving a wall"},
        {at("wall_jump_reach"), ExtraSteps, {0.02, 0.05, 0.1}, "jumps a little way from a wall"},
    };
}

std::vector<Freedom> sideways() {
    const std::vector<double> accels = {1.5, 4, 10, 25};
    const std::vector<double> frictions = {0, 1.5, 4, 10, 25};
    const std::vector<double> rates = {2, 6, 15};
    const std::vector<double> drags = {0, 2, 6, 15};
    return {
        {at("run_speed"), Needed, {1, 0.7}, groundRun},
        {at("accel_mode"), Switch, {}, groundRun},
        {at("ground_accel"), Needed, accels, groundRun},
        {at("air_accel"), Needed, frictions, airSteering, at("ground_accel")},
        {at("ground_accel_rate"), Needed, rates, groundRun},
        {at("air_accel_rate"), Needed, drags, airSteering, at("ground_accel_rate")},
        {at("ground_smooth_time"), Needed, {0.05, 0.15}, groundRun},
        {at("air_smooth_time"), Needed, {0.05, 0.2}, airSteering, at("ground_smooth_time")},
        {at("stop_mode"), Switch, {}, groundRun},
        {at("ground_friction"), Needed, accels, groundRun, at("ground_accel")},
        {at("air_friction"), Needed, frictions, airSteering, at("ground_friction")},
        {at("ground_stop_rate"), Needed, rates, groundRun, at("ground_accel_rate")},
        {at("air_stop_rate"), Needed, drags, airSteering, at("ground_stop_rate")},
        {.constant = at("run_order"),
         .kind = Switch,
         .toSettle = "a jump just as a run starts",
         .rivalDelay = at("steer_delay")},
        {at("steer_delay"), ExtraSteps, {1, 2, 3, 4}, groundRun},
        {at("air_speed"), Extra, {0.7, 1.3}, "a running jump"},
        {at("turn_accel_scale"), Extra, {0.7, 2}, turns},
        {at("turn_mode"), Switch, {}, turns},
        {at("air_turn_scale"), Extra, {0.6, 1.5}, turns},
        {at("fall_accel_scale"), Extra, {0.8, 1.3}, airSteering},
        {at("fall_stop_scale"), Extra, {0.8, 1.3}, airSteering},
        {at("jump_boost"), Extra, {0.3}, "a running jump"},
        {at("overspeed_scale"), Extra, {0.4, 2}, "a run on from a dash or a boost"},
        {at("air_overspeed_scale"), Extra, {0, 0.5}, "a jump from a dash or a boost"},
        {at("air_jump_run_scale"), Extra, {0.5, 2}, airPress},
        {at("apex_run_scale"), Extra, {1.3}, "a running jump"},
        {at("apex_accel_scale"), Extra, {1.3}, airSteering},
        {at("can_dash"), Switch, {}, dashes},
        {at("dash_speed"), Needed, {1.5, 2.5, 4}, dashes},
        {at("dash_time"), NeededSteps, {0.08, 0.12, 0.16, 0.22, 0.3}, dashes},
        {at("dash_exit_speed"), Extra, {0.3, 1.5, 2.5}, dashes, at("dash_speed")},
        {at("dash_cooldown"), ExtraSteps, {0.1, 0.2, 0.3, 0.5, 1, 2}, dashes},
        {at("wall_jump_push"), Needed, {1}, wallMoves, at("run_speed")},
        {at("wall_jump_lock"), ExtraSteps, {0.1, 0.16, 0.25}, wallMoves},
        {at("lock_needs_direction"), Switch, {}, wallMoves},
        {at("can_crouch"), Switch, {}, "a run with down held"},
        {at("crouch_speed"), Needed, {0, 0.5}, "a run with down held"},
    };
}

} // namespace

Fitting Traits::fitting() {
    constexpr auto instant = static_cast<double>(RunMode::Instant);
    constexpr auto linear = static_cast<double>(RunMode::Linear);
    constexpr auto proportional = static_cast<double>(RunMode::Proportional);
    constexpr auto sustain = static_cast<double>(CutMode::Sustain);
    constexpr auto gravity = static_cast<double>(CutMode::Gravity);
    constexpr auto gravityFirst = static_cast<double>(Integrator::GravityFirst);
    return {.freedoms = {vertical(), sideways()},
            .plain = {{at("max_fall_speed"), 0},
                      {at("cut_mode"), static_cast<double>(CutMode::None)},
                      {at("accel_mode"), instant},
                      {at("stop_mode"), instant},
                      {at("coyote_time"), 0},
                      {at("jump_buffer"), 0},
                      {at("can_dash"), 0},
                      {at("dash_cooldown"), 0},
                      {at("can_grab_ledge"), 0},
                      {at("wall_jump_lock"), 0},
                      {at("can_crouch"), 0},
                      {at("can_drop_through"), 0}},
            .usual = {{{at("cut_mode"), sustain}},
                      {{at("cut_mode"), gravity}, {at("integrator"), gravityFirst}},
                      {{at("can_wall_jump"), 1}},
                      {{at("accel_mode"), linear}, {at("stop_mode"), linear}},
                      {{at("accel_mode"), proportional}, {at("stop_mode"), proportional}},
                      {{at("accel_mode"), static_cast<double>(RunMode::Smooth)}}},
            .delays = {at("jump_delay"), at("steer_delay")},
            .fallLimit = at("max_fall_speed"),
            .pixelSize = at("pixel_size")};
}

} // namespace hangtime::platformer
