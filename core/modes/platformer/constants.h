#pragma once

#include "core/controller/platformer.h"
#include "core/modes/piece_constants.h"

namespace hangtime::platformer {

inline constexpr std::array<std::string_view, 5> cutModes = {"none", "multiply", "clamp", "gravity",
                                                             "sustain"};
inline constexpr std::array<std::string_view, 4> runModes = {"linear", "proportional", "instant",
                                                             "smooth"};
inline constexpr auto stopModes = std::span(runModes).first<3>();
inline constexpr std::array<std::string_view, 4> turnModes = {"accelerate", "friction",
                                                              "stop_at_zero", "restart"};
inline constexpr std::array<std::string_view, 4> runOrders = {"after_jump", "before_jump",
                                                              "after_move", "before_ground_jump"};
inline constexpr std::array<std::string_view, 11> moves = {
    "idle", "run",   "crouch",     "jump",   "fall", "dash",
    "hang", "climb", "wall_slide", "ladder", "dead"};

inline constexpr auto fields = [] {
    using P = Platformer::Params;
    using T = Table<P>;
    using Cut = Platformer::CutMode;
    using Run = Platformer::RunMode;
    using namespace limits;
    constexpr Limits delay = {0, longestInputDelay};
    constexpr Limits smoothing = {1e-4, duration.high};
    constexpr Condition ramped = unless("accel_mode", Run::Smooth);
    return std::array{
        T::tickRate(),
        T::integrator(),
        T::choice<&P::runOrder>("run_order", "Running comes", "Engine", runOrders,
                                "Whether the run speed changes after the jump, before it, only "
                                "for the next tick's move, or before a jump from the ground.")
            .seldom()
            .alsoCalled("take-off tick"),
        T::toggle<&P::gravityOnGround>(
            "gravity_on_ground", "Gravity on the ground", "Engine",
            "Pulls on the ground too, so a fall off a ledge starts a tick sooner.")
            .seldom(),
        T::row<&P::jumpDelay>("jump_delay", "Button delay", "Engine", Unit::None, delay,
                              "Makes jump and dash act more ticks late.")
            .seldom()
            .alsoCalled("input lag, latency"),
        T::row<&P::steerDelay>("steer_delay", "Direction delay", "Engine", Unit::None, delay,
                               "Makes the directions act more ticks late.")
            .seldom()
            .alsoCalled("input lag, latency"),
        T::row<&P::pixelSize>(
            "pixel_size", "Whole pixels of", "Engine", Unit::Length, distance,
            "Rounds each move to larger steps and carries the rest; 0 is smooth motion.")
            .seldom()
            .alsoCalled("subpixel, remainder, pixel perfect"),

        T::row<&P::jumpSpeed>("jump_speed", "Jump speed", "Jump", Unit::Speed, amount,
                              "Launches faster, so the jump goes higher and lasts longer.")
            .alsoCalled("jump velocity, jump force, jump power"),
        T::row<&P::gravityUp>("gravity_up", "Gravity up", "Jump", Unit::Accel, amount,
                              "Ends the rise sooner, so the jump is lower and snappier."),
        T::row<&P::gravityDown>("gravity_down", "Gravity down", "Jump", Unit::Accel, amount,
                                "Makes the fall quicker and heavier.")
            .alsoCalled("fall multiplier"),
        T::row<&P::gravityDownBelow>("gravity_down_below", "Gravity down below", "Jump",
                                     Unit::Speed, eitherWay,
                                     "Starts the falling gravity earlier in the rise; below 0, "
                                     "only once the body falls that fast.")
            .seldom()
            .alsoCalled("fall-off, apex"),
        T::row<&P::maxFallSpeed>("max_fall_speed", "Fall limit", "Jump", Unit::Speed, amount,
                                 "Lets a long fall get faster; 0 is no limit.")
            .alsoCalled("terminal velocity"),
        T::row<&P::maxRiseSpeed>(
            "max_rise_speed", "Rise limit", "Jump", Unit::Speed, amount,
            "Clips the way up less, in engines that limit both ways; 0 is no limit."),
        T::row<&P::verticalDrag>(
            "vertical_drag", "Vertical drag", "Jump", Unit::Rate, amount,
            "Sheds more vertical speed after gravity, as v × (1 − drag × dt) does.")
            .seldom()
            .alsoCalled("air resistance, damping"),
        T::row<&P::jumpBoost>("jump_boost", "Take-off boost", "Jump", Unit::Speed, amount,
                              "Adds more sideways speed at take-off, in the direction held."),
        T::toggle<&P::autoJump>("auto_jump", "Hold to jump again", "Jump",
                                "Holding jump launches whenever a tick begins on the ground.")
            .seldom()
            .alsoCalled("bunny hop, auto jump"),
        T::row<&P::airJumps>("air_jumps", "Air jumps", "Jump", Unit::None, count,
                             "Allows more jumps before landing.")
            .alsoCalled("double jump, triple jump, extra jumps"),
        T::row<&P::airJumpScale>("air_jump_scale", "Air jump strength", "Jump", Unit::None, scale,
                                 "Launches an air jump at a larger share of the jump speed.",
                                 when("air_jumps"))
            .alsoCalled("double jump"),
        T::row<&P::airJumpRunScale>("air_jump_run_scale", "Air jump run scale", "Jump", Unit::None,
                                    scale, "Multiplies the sideways speed by more at an air jump.",
                                    when("air_jumps"))
            .seldom()
            .alsoCalled("double jump boost"),

        T::choice<&P::cutMode>("cut_mode", "On release", "Jump shape", cutModes,
                               "What letting go of jump does while the body rises.")
            .alsoCalled("variable jump height, short hop"),
        T::row<&P::jumpCut>("jump_cut", "Jump cut", "Jump shape", Unit::None, share,
                            "Keeps more upward speed on release, so a tap goes higher.",
                            when("cut_mode", Cut::Multiply)),
        T::row<&P::cutSpeed>("cut_speed", "Cut speed", "Jump shape", Unit::Speed, amount,
                             "Allows more upward speed after release, so a tap goes higher.",
                             when("cut_mode", Cut::Clamp)),
        T::row<&P::cutThreshold>("cut_threshold", "Cut only above", "Jump shape", Unit::Speed,
                                 amount, "Leaves a faster rise alone on release.",
                                 when("cut_mode", Cut::Clamp))
            .seldom(),
        T::row<&P::cutGravityScale>("cut_gravity_scale", "Cut gravity scale", "Jump shape",
                                    Unit::None, scale,
                                    "Pulls harder from release to the apex, so a tap is lower.",
                                    when("cut_mode", Cut::Gravity)),
        T::row<&P::cutFallScale>("cut_fall_scale", "Cut fall scale", "Jump shape", Unit::None,
                                 scale, "Pulls harder in the fall that follows a release.",
                                 when("cut_mode", Cut::Gravity))
            .seldom()
            .alsoCalled("fast fall"),
        T::toggle<&P::cutWhileReleased>("cut_while_released", "Cut whenever not held", "Jump shape",
                                        "Gravity is scaled whenever jump is not held, and not from "
                                        "one release until the landing.",
                                        when("cut_mode", Cut::Gravity))
            .seldom()
            .alsoCalled("low jump multiplier"),
        T::row<&P::sustainTime>("sustain_time", "Sustain time", "Jump shape", Unit::Duration,
                                duration, "Holds the launch speed for longer while jump is held.",
                                when("cut_mode", Cut::Sustain)),
        T::row<&P::apexThreshold>(
            "apex_threshold", "Apex hang below", "Jump shape", Unit::Speed, amount,
            "Widens the range of vertical speeds at which the body hangs; 0 is no hang.")
            .alsoCalled("hang time, float"),
        T::row<&P::apexGravityScale>(
            "apex_gravity_scale", "Apex gravity scale", "Jump shape", Unit::None, scale,
            "Pulls harder near the apex, so the body hangs less.", when("apex_threshold")),
        T::toggle<&P::apexNeedsHold>("apex_needs_hold", "Hang only while held", "Jump shape",
                                     "The body hangs at the apex only while jump is held.",
                                     when("apex_threshold")),
        T::row<&P::apexRunScale>("apex_run_scale", "Apex speed scale", "Jump shape", Unit::None,
                                 scale, "Allows more sideways speed near the apex.",
                                 when("apex_threshold"))
            .seldom()
            .alsoCalled("apex bonus"),
        T::row<&P::apexAccelScale>(
            "apex_accel_scale", "Apex control scale", "Jump shape", Unit::None, scale,
            "Speeds up and slows down more sharply near the apex.", when("apex_threshold"))
            .seldom()
            .alsoCalled("apex bonus"),

        T::row<&P::runSpeed>("run_speed", "Run speed", "Run", Unit::Speed, amount,
                             "Runs faster, and jumps further.")
            .alsoCalled("move speed, max speed, walk speed"),
        T::row<&P::airSpeed>("air_speed", "Air speed", "Run", Unit::Speed, amount,
                             "Allows more sideways speed in the air; 0 is the run speed.")
            .seldom()
            .alsoCalled("air control"),
        T::choice<&P::accelMode>("accel_mode", "Speeding up", "Run", runModes,
                                 "Whether speed grows by a fixed amount, by a share of what is "
                                 "left, at once, or along a smooth curve.")
            .alsoCalled("lerp, SmoothDamp"),
        T::row<&P::groundAccel>("ground_accel", "Ground acceleration", "Run", Unit::Accel, amount,
                                "Reaches run speed sooner on the ground.",
                                when("accel_mode", Run::Linear)),
        T::row<&P::airAccel>("air_accel", "Air acceleration", "Run", Unit::Accel, amount,
                             "Gives more control in the air.", when("accel_mode", Run::Linear))
            .alsoCalled("air control"),
        T::row<&P::groundAccelRate>(
            "ground_accel_rate", "Ground lerp rate", "Run", Unit::Rate, amount,
            "Closes more of the gap to run speed each tick, as lerp(v, top, rate × dt) does.",
            when("accel_mode", Run::Proportional)),
        T::row<&P::airAccelRate>("air_accel_rate", "Air lerp rate", "Run", Unit::Rate, amount,
                                 "Closes more of the gap to run speed each tick in the air.",
                                 when("accel_mode", Run::Proportional)),
        T::row<&P::groundSmoothTime>(
            "ground_smooth_time", "Ground smoothing", "Run", Unit::Duration, smoothing,
            "Starts and stops more gently on the ground, as SmoothDamp's smoothTime does.",
            when("accel_mode", Run::Smooth))
            .alsoCalled("SmoothDamp"),
        T::row<&P::airSmoothTime>("air_smooth_time", "Air smoothing", "Run", Unit::Duration,
                                  smoothing, "Starts and stops more gently in the air.",
                                  when("accel_mode", Run::Smooth))
            .alsoCalled("SmoothDamp, air control"),
        T::row<&P::fallAccelScale>("fall_accel_scale", "Falling control scale", "Run", Unit::None,
                                   scale, "Speeds up faster in a fall than in a rise.", ramped)
            .seldom()
            .alsoCalled("air control"),
        T::choice<&P::stopMode>(
            "stop_mode", "Stopping", "Run", stopModes,
            "Whether speed drops by a fixed amount, by a share of itself, or at once.", ramped),
        T::row<&P::groundFriction>("ground_friction", "Ground friction", "Run", Unit::Accel, amount,
                                   "Stops sooner on the ground when nothing is held.",
                                   when("stop_mode", Run::Linear))
            .alsoCalled("deceleration, slippery"),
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
        T::row<&P::fallStopScale>("fall_stop_scale", "Falling friction scale", "Run", Unit::None,
                                  scale, "Slows down faster in a fall than in a rise.", ramped)
            .seldom()
            .alsoCalled("air control"),
        T::choice<&P::turnMode>("turn_mode", "Turning", "Run", turnModes,
                                "Whether a turn accelerates through 0, brakes by friction, stops "
                                "at 0 for a tick, or starts again from 0.",
                                ramped)
            .seldom()
            .alsoCalled("reversal, skid"),
        T::row<&P::turnAccelScale>("turn_accel_scale", "Turn scale", "Run", Unit::None, scale,
                                   "Turns round faster: it scales acceleration against the motion.",
                                   ramped),
        T::row<&P::airTurnScale>("air_turn_scale", "Air turn scale", "Run", Unit::None, scale,
                                 "Turns round faster in the air, on top of the turn scale.", ramped)
            .seldom()
            .alsoCalled("air control"),
        T::row<&P::overspeedScale>(
            "overspeed_scale", "Overspeed scale", "Run", Unit::None, scale,
            "Loses speed above the run speed sooner while that direction is held.", ramped),
        T::row<&P::airOverspeedScale>(
            "air_overspeed_scale", "Air overspeed scale", "Run", Unit::None, scale,
            "Loses extra speed sooner in the air, on top of the overspeed scale; 0 keeps it.",
            ramped)
            .seldom()
            .alsoCalled("conserve momentum"),

        T::row<&P::coyoteTime>("coyote_time", "Coyote time", "Forgiveness", Unit::Duration,
                               duration, "Accepts a later jump after running off an edge.")
            .alsoCalled("grace time, late jump"),
        T::row<&P::jumpBuffer>("jump_buffer", "Jump buffer", "Forgiveness", Unit::Duration,
                               duration, "Remembers an earlier press until the landing.")
            .alsoCalled("input buffer, early jump"),
        T::row<&P::cornerCorrection>(
            "corner_correction", "Corner correction", "Forgiveness", Unit::Length, distance,
            "Shifts a rising body further to get round a ceiling's corner."),
        T::row<&P::slotCorrection>(
            "slot_correction", "Slot correction", "Forgiveness", Unit::Length, distance,
            "Shifts a flying or dashing body further up or down to get round a wall's corner.")
            .seldom()
            .alsoCalled("corner correction, ledge nudge"),
        T::toggle<&P::slotNeedsDash>("slot_needs_dash", "Slots only in a dash", "Forgiveness",
                                     "Slot correction helps a dash, and not a jump or a fall.",
                                     when("slot_correction"))
            .seldom()
            .alsoCalled("dash corner correction"),
        T::row<&P::ceilingGrace>("ceiling_grace", "Ceiling grace", "Forgiveness", Unit::Duration,
                                 duration,
                                 "Keeps a jump rising under a ceiling for longer after take-off.")
            .seldom()
            .alsoCalled("head bump, bonk"),

        T::toggle<&P::canDash>("can_dash", "Dash", "Dash",
                               "A level burst of speed that ignores gravity and cannot be hurt.")
            .alsoCalled("dodge, roll"),
        T::row<&P::dashSpeed>("dash_speed", "Dash speed", "Dash", Unit::Speed, amount,
                              "Dashes further in the same time.", when("can_dash")),
        T::row<&P::dashTime>("dash_time", "Dash time", "Dash", Unit::Duration, duration,
                             "Dashes for longer.", when("can_dash")),
        T::row<&P::dashCooldown>("dash_cooldown", "Dash cooldown", "Dash", Unit::Duration, duration,
                                 "Waits longer after a dash ends before allowing the next.",
                                 when("can_dash")),
        T::toggle<&P::cooldownFromStart>(
            "cooldown_from_start", "Cooldown from the start", "Dash",
            "The cooldown runs from the start of a dash, and not from its end.", when("can_dash"))
            .seldom(),
        T::row<&P::dashExitSpeed>("dash_exit_speed", "Dash exit speed", "Dash", Unit::Speed, amount,
                                  "Leaves a dash faster; 0 leaves at the run speed.",
                                  when("can_dash")),
        T::row<&P::airDashes>("air_dashes", "Air dashes", "Dash", Unit::None, count,
                              "Allows more dashes before landing.", when("can_dash")),

        T::toggle<&P::canGrabLedge>(
            "can_grab_ledge", "Ledge grab", "Walls",
            "Falling beside a wall while holding toward it catches its top edge.")
            .alsoCalled("mantle, edge grab"),
        T::row<&P::ledgeReach>("ledge_reach", "Ledge reach", "Walls", Unit::Length, distance,
                               "Catches an edge further above the head.", when("can_grab_ledge")),
        T::row<&P::climbTime>("climb_time", "Climb time", "Walls", Unit::Duration, duration,
                              "Takes longer to climb up from a hang.", when("can_grab_ledge")),
        T::toggle<&P::canWallSlide>("can_wall_slide", "Wall slide", "Walls",
                                    "Holding toward a wall slows the fall."),
        T::row<&P::wallSlideSpeed>("wall_slide_speed", "Wall slide speed", "Walls", Unit::Speed,
                                   amount, "Slides down a wall faster.", when("can_wall_slide")),
        T::toggle<&P::canWallJump>("can_wall_jump", "Wall jump", "Walls",
                                   "Jumping while touching a wall in the air kicks off it.")
            .alsoCalled("wall kick"),
        T::row<&P::wallJumpPush>("wall_jump_push", "Wall jump push", "Walls", Unit::Speed, amount,
                                 "Kicks away from the wall faster.", when("can_wall_jump")),
        T::row<&P::wallJumpSpeed>("wall_jump_speed", "Wall jump speed", "Walls", Unit::Speed,
                                  amount, "Launches upward faster from a wall.",
                                  when("can_wall_jump")),
        T::row<&P::wallJumpLock>(
            "wall_jump_lock", "Steering lock", "Walls", Unit::Duration, duration,
            "Steers away from the wall for longer, whatever is held.", when("can_wall_jump")),
        T::toggle<&P::lockNeedsDirection>(
            "lock_needs_direction", "Lock only with a direction", "Walls",
            "A wall jump locks steering only if a direction is held at the press.",
            when("can_wall_jump"))
            .seldom()
            .alsoCalled("neutral jump"),
        T::row<&P::wallCoyoteTime>("wall_coyote_time", "Wall coyote time", "Walls", Unit::Duration,
                                   duration, "Accepts a later wall jump after leaving the wall.",
                                   when("can_wall_jump"))
            .alsoCalled("wall jump grace"),
        T::row<&P::wallJumpReach>("wall_jump_reach", "Wall jump reach", "Walls", Unit::Length,
                                  distance, "Accepts a wall jump from further off the wall.",
                                  when("can_wall_jump"))
            .seldom()
            .alsoCalled("wall jump distance"),

        T::row<&P::bodyWidth>("body_width", "Body width", "Body", Unit::Length, size,
                              "Widens the box that collides."),
        T::row<&P::bodyHeight>("body_height", "Body height", "Body", Unit::Length, size,
                               "Heightens the box that collides, and lifts the hands."),
        T::toggle<&P::canCrouch>(
            "can_crouch", "Crouch", "Body",
            "Holding down lowers the body, which cannot stand up under a low ceiling.")
            .alsoCalled("duck, crawl"),
        T::row<&P::crouchHeight>("crouch_height", "Crouch height", "Body", Unit::Length, size,
                                 "Crouches less low; it is never above the body's height.",
                                 when("can_crouch")),
        T::row<&P::crouchSpeed>("crouch_speed", "Crouch speed", "Body", Unit::Speed, amount,
                                "Crawls faster.", when("can_crouch")),
        T::toggle<&P::canDropThrough>("can_drop_through", "Drop through platforms", "Body",
                                      "Down and jump drops through a one-way platform.")
            .seldom()
            .alsoCalled("one-way, jump-through, semi-solid"),

        PieceRows<P>::maxSlope(),
        PieceRows<P>::slopeSpeed(),
        PieceRows<P>::floorSnap(),
        PieceRows<P>::keepPlatformSpeed(),
        T::row<&P::ladderSpeedScale>("ladder_speed_scale", "Ladder speed", PieceRows<P>::group,
                                     Unit::None, scale,
                                     "Climbs ladders faster, as a share of the run speed.")
            .seldom()
            .alsoCalled("rope, vine"),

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
