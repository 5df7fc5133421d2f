#pragma once

#include "core/controller/platformer.h"
#include "core/model/fields.h"

namespace hangtime::platformer {

inline constexpr std::array<std::string_view, 5> cutModes = {"none", "multiply", "clamp", "gravity",
                                                             "sustain"};
inline constexpr std::array<std::string_view, 3> runModes = {"linear", "proportional", "instant"};
inline constexpr std::array<std::string_view, 9> moves = {
    "idle", "run", "crouch", "jump", "fall", "dash", "hang", "climb", "wall_slide"};

inline constexpr auto fields = [] {
    using P = Platformer::Params;
    using T = Table<P>;
    using Cut = Platformer::CutMode;
    using Run = Platformer::RunMode;
    using namespace limits;
    return std::array{
        T::tickRate(),
        T::integrator(),

        T::row<&P::jumpSpeed>("jump_speed", "Jump speed", "Jump", Unit::Speed, amount,
                              "Launches faster, so the jump goes higher and lasts longer."),
        T::row<&P::gravityUp>("gravity_up", "Gravity up", "Jump", Unit::Accel, amount,
                              "Ends the rise sooner, so the jump is lower and snappier."),
        T::row<&P::gravityDown>("gravity_down", "Gravity down", "Jump", Unit::Accel, amount,
                                "Makes the fall quicker and heavier."),
        T::row<&P::maxFallSpeed>("max_fall_speed", "Fall limit", "Jump", Unit::Speed, amount,
                                 "Lets a long fall get faster; 0 is no limit."),
        T::row<&P::maxRiseSpeed>(
            "max_rise_speed", "Rise limit", "Jump", Unit::Speed, amount,
            "Clips the way up less, in engines that limit both ways; 0 is no limit."),
        T::row<&P::jumpBoost>("jump_boost", "Take-off boost", "Jump", Unit::Speed, amount,
                              "Adds more sideways speed at take-off, in the direction held."),
        T::row<&P::airJumps>("air_jumps", "Air jumps", "Jump", Unit::None, count,
                             "Allows more jumps before landing."),

        T::choice<&P::cutMode>("cut_mode", "On release", "Jump shape", cutModes,
                               "What letting go of jump does while the body rises."),
        T::row<&P::jumpCut>("jump_cut", "Jump cut", "Jump shape", Unit::None, share,
                            "Keeps more upward speed on release, so a tap goes higher.",
                            when("cut_mode", Cut::Multiply)),
        T::row<&P::cutSpeed>("cut_speed", "Cut speed", "Jump shape", Unit::Speed, amount,
                             "Allows more upward speed after release, so a tap goes higher.",
                             when("cut_mode", Cut::Clamp)),
        T::row<&P::cutGravityScale>("cut_gravity_scale", "Cut gravity scale", "Jump shape",
                                    Unit::None, scale,
                                    "Pulls harder from release to the apex, so a tap is lower.",
                                    when("cut_mode", Cut::Gravity)),
        T::row<&P::sustainTime>("sustain_time", "Sustain time", "Jump shape", Unit::Duration,
                                duration, "Holds the launch speed for longer while jump is held.",
                                when("cut_mode", Cut::Sustain)),
        T::row<&P::apexThreshold>(
            "apex_threshold", "Apex hang below", "Jump shape", Unit::Speed, amount,
            "Widens the range of vertical speeds at which the body hangs; 0 is no hang."),
        T::row<&P::apexGravityScale>(
            "apex_gravity_scale", "Apex gravity scale", "Jump shape", Unit::None, scale,
            "Pulls harder near the apex, so the body hangs less.", when("apex_threshold")),
        T::toggle<&P::apexNeedsHold>("apex_needs_hold", "Hang only while held", "Jump shape",
                                     "The body hangs at the apex only while jump is held.",
                                     when("apex_threshold")),

        T::row<&P::runSpeed>("run_speed", "Run speed", "Run", Unit::Speed, amount,
                             "Runs faster, and jumps further."),
        T::choice<&P::accelMode>(
            "accel_mode", "Speeding up", "Run", runModes,
            "Whether speed grows by a fixed amount, by a share of what is left, or at once."),
        T::row<&P::groundAccel>("ground_accel", "Ground acceleration", "Run", Unit::Accel, amount,
                                "Reaches run speed sooner on the ground.",
                                when("accel_mode", Run::Linear)),
        T::row<&P::airAccel>("air_accel", "Air acceleration", "Run", Unit::Accel, amount,
                             "Gives more control in the air.", when("accel_mode", Run::Linear)),
        T::row<&P::groundAccelRate>(
            "ground_accel_rate", "Ground lerp rate", "Run", Unit::Rate, amount,
            "Closes more of the gap to run speed each tick, as lerp(v, top, rate × dt) does.",
            when("accel_mode", Run::Proportional)),
        T::row<&P::airAccelRate>("air_accel_rate", "Air lerp rate", "Run", Unit::Rate, amount,
                                 "Closes more of the gap to run speed each tick in the air.",
                                 when("accel_mode", Run::Proportional)),
        T::choice<&P::stopMode>(
            "stop_mode", "Stopping", "Run", runModes,
            "Whether speed drops by a fixed amount, by a share of itself, or at once."),
        T::row<&P::groundFriction>("ground_friction", "Ground friction", "Run", Unit::Accel, amount,
                                   "Stops sooner on the ground when nothing is held.",
                                   when("stop_mode", Run::Linear)),
        T::row<&P::airFriction>("air_friction", "Air friction", "Run", Unit::Accel, amount,
                                "Drifts less in the air when nothing is held.",
                                when("stop_mode", Run::Linear)),
        T::row<&P::groundStopRate>(
            "ground_stop_rate", "Ground drag", "Run", Unit::Rate, amount,
            "Sheds more speed each tick when nothing is held, as v × (1 − rate × dt) does.",
            when("stop_mode", Run::Proportional)),
        T::row<&P::airStopRate>("air_stop_rate", "Air drag", "Run", Unit::Rate, amount,
                                "Sheds more speed each tick in the air when nothing is held.",
                                when("stop_mode", Run::Proportional)),
        T::row<&P::turnAccelScale>(
            "turn_accel_scale", "Turn scale", "Run", Unit::None, scale,
            "Turns round faster: it scales acceleration against the motion."),
        T::row<&P::overspeedScale>(
            "overspeed_scale", "Overspeed scale", "Run", Unit::None, scale,
            "Loses speed above the run speed sooner while that direction is held."),

        T::row<&P::coyoteTime>("coyote_time", "Coyote time", "Forgiveness", Unit::Duration,
                               duration, "Accepts a later jump after running off an edge."),
        T::row<&P::jumpBuffer>("jump_buffer", "Jump buffer", "Forgiveness", Unit::Duration,
                               duration, "Remembers an earlier press until the landing."),
        T::row<&P::cornerCorrection>(
            "corner_correction", "Corner correction", "Forgiveness", Unit::Length, distance,
            "Shifts a rising body further to get round a ceiling's corner."),

        T::toggle<&P::canDash>("can_dash", "Dash", "Dash",
                               "A level burst of speed that ignores gravity and cannot be hurt."),
        T::row<&P::dashSpeed>("dash_speed", "Dash speed", "Dash", Unit::Speed, amount,
                              "Dashes further in the same time.", when("can_dash")),
        T::row<&P::dashTime>("dash_time", "Dash time", "Dash", Unit::Duration, duration,
                             "Dashes for longer.", when("can_dash")),
        T::row<&P::dashCooldown>("dash_cooldown", "Dash cooldown", "Dash", Unit::Duration, duration,
                                 "Waits longer after a dash ends before allowing the next.",
                                 when("can_dash")),
        T::row<&P::dashExitSpeed>("dash_exit_speed", "Dash exit speed", "Dash", Unit::Speed, amount,
                                  "Leaves a dash faster; 0 leaves at the run speed.",
                                  when("can_dash")),
        T::row<&P::airDashes>("air_dashes", "Air dashes", "Dash", Unit::None, count,
                              "Allows more dashes before landing.", when("can_dash")),

        T::toggle<&P::canGrabLedge>(
            "can_grab_ledge", "Ledge grab", "Walls",
            "Falling beside a wall while holding toward it catches its top edge."),
        T::row<&P::ledgeReach>("ledge_reach", "Ledge reach", "Walls", Unit::Length, distance,
                               "Catches an edge further above the head.", when("can_grab_ledge")),
        T::row<&P::climbTime>("climb_time", "Climb time", "Walls", Unit::Duration, duration,
                              "Takes longer to climb up from a hang.", when("can_grab_ledge")),
        T::toggle<&P::canWallSlide>("can_wall_slide", "Wall slide", "Walls",
                                    "Holding toward a wall slows the fall."),
        T::row<&P::wallSlideSpeed>("wall_slide_speed", "Wall slide speed", "Walls", Unit::Speed,
                                   amount, "Slides down a wall faster.", when("can_wall_slide")),
        T::toggle<&P::canWallJump>("can_wall_jump", "Wall jump", "Walls",
                                   "Jumping while touching a wall in the air kicks off it."),
        T::row<&P::wallJumpPush>("wall_jump_push", "Wall jump push", "Walls", Unit::Speed, amount,
                                 "Kicks away from the wall faster.", when("can_wall_jump")),
        T::row<&P::wallJumpSpeed>("wall_jump_speed", "Wall jump speed", "Walls", Unit::Speed,
                                  amount, "Launches upward faster from a wall.",
                                  when("can_wall_jump")),
        T::row<&P::wallJumpLock>(
            "wall_jump_lock", "Steering lock", "Walls", Unit::Duration, duration,
            "Steers away from the wall for longer, whatever is held.", when("can_wall_jump")),

        T::row<&P::bodyWidth>("body_width", "Body width", "Body", Unit::Length, size,
                              "Widens the box that collides."),
        T::row<&P::bodyHeight>("body_height", "Body height", "Body", Unit::Length, size,
                               "Heightens the box that collides, and lifts the hands."),
        T::toggle<&P::canCrouch>(
            "can_crouch", "Crouch", "Body",
            "Holding down lowers the body, which cannot stand up under a low ceiling."),
        T::row<&P::crouchHeight>("crouch_height", "Crouch height", "Body", Unit::Length, size,
                                 "Crouches less low; it is never above the body's height.",
                                 when("can_crouch")),
        T::row<&P::crouchSpeed>("crouch_speed", "Crouch speed", "Body", Unit::Speed, amount,
                                "Crawls faster.", when("can_crouch")),

        T::row<&P::cameraLookAhead>("camera_look_ahead", "Look-ahead", "Camera and feedback",
                                    Unit::Length, distance,
                                    "Leans the camera further the way the body faces."),
        T::row<&P::cameraLag>("camera_lag", "Camera lag", "Camera and feedback", Unit::Duration,
                              duration, "Makes the camera follow more lazily."),
        T::row<&P::squash>("squash", "Squash and stretch", "Camera and feedback", Unit::None, share,
                           "Deforms the drawn body more on take-off and landing."),
    };
}();

static_assert(Table<Platformer::Params>::isComplete(fields));

} // namespace hangtime::platformer
