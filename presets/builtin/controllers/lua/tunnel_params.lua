local folder = (...):match("^(.-)tunnel_params$")
local fill = require(folder .. "values").fill

--- Lengths are in the game's own unit, angles in radians and times in seconds. The defaults are
--- what a preset file that lacks a constant gets, so they never change.
local TunnelParams = {}
TunnelParams.__index = TunnelParams

function TunnelParams.new()
  return setmetatable({
    tick_rate = 60,
    integrator = "move_first",

    jump_speed = 9,
    gravity = 24,
    trampoline_speed = 12,
    max_height = 3.2,

    turn_accel = 14,
    turn_damping = 7,
    max_turn_speed = 3.2,

    start_speed = 12,
    speed_gain = 0.012, -- speed per unit of depth
    top_speed = 30,

    seed = 1,
    radius = 4,
    root_height = 1.1,
    root_width = 1.9,
    root_spacing = 14,
    trampoline_width = 0.7,
    trampoline_length = 3,
    trampoline_spacing = 56,
  }, TunnelParams)
end

--- From a preset's constants, by their keys. Any that is missing keeps its default.
function TunnelParams.from_values(values)
  return fill(TunnelParams.new(), values, {
    integrator = { "move_first", "gravity_first", "trapezoid", "gravity_jump_move" },
  })
end

return TunnelParams
