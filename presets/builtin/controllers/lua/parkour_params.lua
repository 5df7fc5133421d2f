local folder = (...):match("^(.-)parkour_params$")
local fill = require(folder .. "values").fill

--- Lengths are in the game's own unit, times in seconds, and all are positive magnitudes. The
--- defaults are what a preset file that lacks a constant gets, so they never change.
local ParkourParams = {}
ParkourParams.__index = ParkourParams

--- Whether one speed carries through every move, or each move sets its own.
---@alias SpeedModel
---| "momentum"
---| "states"

function ParkourParams.new()
  return setmetatable({
    tick_rate = 120,
    integrator = "move_first",

    speed_model = "momentum",
    run_speed = 7,
    ground_accel = 16,
    air_accel = 4,
    air_speed = 4.5,

    jump_speed = 6,
    gravity = 22,
    coyote_time = 0.12,
    jump_buffer = 0.15,

    vault_reach = 0.9,
    vault_max_height = 1.1,
    vault_keep = 0.95,
    vault_time = 0.7,

    climb_max_height = 3,
    climb_keep = 0.85,
    climb_speed = 1.6,
    mantle_height = 1.6,
    mantle_time = 0.3,
    mantle_keep = 0.7414,

    landing_speed = 10.3,
    landing_keep = 0.97,
    landing_crouch = 0.3,
    landing_pause = 0,

    body_width = 0.5,
    body_height = 1.6,

    max_slope_degrees = 45,
    slope_speed = "slows_uphill",
    floor_snap = 0, -- 0 for no limit
    keep_platform_speed = true,
  }, ParkourParams)
end

--- From a preset's constants, by their keys. Any that is missing keeps its default.
function ParkourParams.from_values(values)
  return fill(ParkourParams.new(), values, {
    integrator = { "move_first", "gravity_first", "trapezoid", "gravity_jump_move" },
    speed_model = { "momentum", "states" },
    slope_speed = { "slows_uphill", "along_slope", "horizontal" },
  })
end

return ParkourParams
