local folder = (...):match("^(.-)platformer_params$")
local fill = require(folder .. "values").fill

--- Lengths are in the game's own unit and times in seconds. Speeds and accelerations are positive
--- magnitudes. The defaults are what a preset file that lacks a constant gets, so they never
--- change.
local PlatformerParams = {}
PlatformerParams.__index = PlatformerParams

local LONGEST_INPUT_DELAY = 4 -- ticks

--- What letting go of jump does.
---@alias CutMode
---| "none"
---| "multiply"
---| "clamp"
---| "gravity"
---| "sustain"

--- How running speed approaches its target. `"smooth"`, for speeding up, governs stopping too.
---@alias RunMode
---| "linear"
---| "proportional"
---| "instant"
---| "smooth"

--- What holding the direction against the motion does.
---@alias TurnMode
---| "accelerate"
---| "friction"
---| "stop_at_zero"
---| "restart"

--- Where in a tick the running speed changes.
---@alias RunOrder
---| "after_jump"
---| "before_jump"
---| "after_move"
---| "before_ground_jump"

function PlatformerParams.new()
  return setmetatable({
    -- Engine
    tick_rate = 60,
    integrator = "move_first",
    run_order = "after_jump",
    jump_delay = 0, -- ticks by which jump and dash act late
    steer_delay = 0, -- ticks by which the directions act late
    pixel_size = 0, -- each move is a whole number of these; 0 for smooth motion

    -- Jump
    jump_speed = 1340,
    gravity_up = 2800,
    gravity_down = 4200,
    gravity_down_below = 0, -- the vertical speed at which gravity changes; may be negative
    max_fall_speed = 1500, -- 0 for no limit
    max_rise_speed = 0, -- 0 for no limit
    vertical_drag = 0, -- per second
    gravity_on_ground = false,
    jump_boost = 0,
    auto_jump = false,
    air_jumps = 0,
    air_jump_scale = 1,
    air_jump_run_scale = 1,

    -- Jump shape
    cut_mode = "multiply",
    jump_cut = 0.45,
    cut_speed = 600,
    cut_threshold = 0, -- a slower rise is not clamped
    cut_gravity_scale = 3,
    cut_fall_scale = 1,
    cut_while_released = false,
    sustain_time = 0.2,
    apex_threshold = 0, -- 0 for no apex hang
    apex_gravity_scale = 0.5,
    apex_needs_hold = false,
    apex_run_scale = 1,
    apex_accel_scale = 1,

    -- Run
    run_speed = 460,
    air_speed = 0, -- 0 for the run speed
    accel_mode = "linear",
    ground_accel = 3600,
    air_accel = 2600,
    ground_accel_rate = 12,
    air_accel_rate = 8,
    ground_smooth_time = 0.1,
    air_smooth_time = 0.2,
    fall_accel_scale = 1,
    stop_mode = "linear",
    ground_friction = 4200,
    air_friction = 0,
    ground_stop_rate = 15,
    air_stop_rate = 2,
    fall_stop_scale = 1,
    turn_mode = "accelerate",
    turn_accel_scale = 1,
    air_turn_scale = 1, -- on top of `turn_accel_scale`
    overspeed_scale = 1,
    air_overspeed_scale = 1, -- on top of `overspeed_scale`

    -- Forgiveness
    coyote_time = 0.1,
    jump_buffer = 0.12,
    corner_correction = 0,
    slot_correction = 0,
    slot_needs_dash = false,
    ceiling_grace = 0,

    -- Dash
    can_dash = true,
    dash_speed = 1150,
    dash_time = 0.16,
    dash_cooldown = 0.35,
    cooldown_from_start = false,
    dash_exit_speed = 0, -- 0 to leave at the run speed
    air_dashes = 1,

    -- Walls
    can_grab_ledge = true,
    ledge_reach = 16,
    climb_time = 0.3,
    can_wall_slide = false,
    wall_slide_speed = 300,
    can_wall_jump = false,
    wall_jump_push = 620,
    wall_jump_speed = 1150,
    wall_jump_lock = 0.16,
    lock_needs_direction = false,
    wall_coyote_time = 0,
    wall_jump_reach = 0,

    -- Body
    body_width = 48,
    body_height = 96,
    can_crouch = true,
    crouch_height = 56,
    crouch_speed = 220,
    can_drop_through = true,

    -- Level pieces
    max_slope_degrees = 45,
    slope_speed = "slows_uphill",
    floor_snap = 0, -- 0 for no limit
    keep_platform_speed = true,
    ladder_speed_scale = 0.6,

    -- For drawing: the step does not read these.
    camera_look_ahead = 160,
    camera_lag = 0.25,
    squash = 0.3,
  }, PlatformerParams)
end

--- From a preset's constants, by their keys. Any that is missing keeps its default.
function PlatformerParams.from_values(values)
  return fill(PlatformerParams.new(), values, {
    integrator = { "move_first", "gravity_first", "trapezoid", "gravity_jump_move" },
    run_order = { "after_jump", "before_jump", "after_move", "before_ground_jump" },
    cut_mode = { "none", "multiply", "clamp", "gravity", "sustain" },
    accel_mode = { "linear", "proportional", "instant", "smooth" },
    stop_mode = { "linear", "proportional", "instant", "smooth" },
    turn_mode = { "accelerate", "friction", "stop_at_zero", "restart" },
    slope_speed = { "slows_uphill", "along_slope", "horizontal" },
  })
end

PlatformerParams.LONGEST_INPUT_DELAY = LONGEST_INPUT_DELAY

return PlatformerParams
