local folder = (...):match("^(.-)footing$")
local Vec2 = require(folder .. "geometry").Vec2

--- How a body takes slopes. These are the settings of Godot's CharacterBody2D.
local Footing = {}
Footing.__index = Footing

--- What a slope does to the pace of a body that runs on it.
---@alias SlopeSpeed
---| "slows_uphill" # as Godot does: cos² of the angle uphill, and the full pace downhill
---| "along_slope" # the pace is measured along the slope
---| "horizontal" # the pace is measured sideways

function Footing.new(least_floor_normal, steepest_floor, speed, snap)
  return setmetatable({
    least_floor_normal = least_floor_normal or 0, -- the upward part of the steepest floor's normal
    steepest_floor = steepest_floor or 0, -- rise over run
    speed = speed or "slows_uphill",
    snap = snap or 0, -- the most that one tick pulls a body down to the floor; 0 for no limit
  }, Footing)
end

--- By the series for cosine and sine, which unlike a library's is the same on every machine.
function Footing.of(steepest_degrees, speed, snap)
  local radians_per_degree = 3.141592653589793 / 180
  local allowance = 0.01 -- Godot's, so that a slope of just the limit is a floor
  local angle = steepest_degrees * radians_per_degree + allowance
  local cosine = 0
  local sine = 0
  local term = 1
  for power = 1, 23, 2 do
    cosine = cosine + term
    term = term * (angle / power)
    sine = sine + term
    term = term * (-angle / (power + 1))
  end
  return Footing.new(cosine, sine / cosine, speed, snap)
end

--- What is left of a velocity after a slide that met a slant.
function Footing:deflected(velocity, slant_normal)
  local along = velocity:across(slant_normal)
  if -slant_normal.y >= self.least_floor_normal then
    return velocity.y > 0 and along or Vec2.new(0, velocity.y)
  end
  if velocity.x * slant_normal.x >= 0 then
    return velocity:clone()
  end
  return Vec2.new(along.x * velocity.x > 0 and along.x or 0, velocity.y)
end

function Footing:clone()
  return Footing.new(self.least_floor_normal, self.steepest_floor, self.speed, self.snap)
end

return Footing
