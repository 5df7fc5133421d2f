--- The order of a tick's statements.
---@alias Integrator
---| "move_first" # jump, move, gravity
---| "gravity_first" # jump, gravity, move
---| "trapezoid" # jump, half of gravity, move, the other half
---| "gravity_jump_move" # gravity, jump, move

--- The speed at which a tick moves, given the speeds before and after gravity.
local function travel_speed(integrator, before, after)
  if integrator == "move_first" then
    return before
  end
  return integrator == "trapezoid" and (before + after) * 0.5 or after
end

--- Moves `value` toward `target` by at most `step`.
local function approach(value, target, step)
  return math.min(math.max(target, value - step), value + step)
end

--- The nearest whole number, and the even one at a tie.
local function round_to_even(value)
  local whole = 2 ^ 52 -- no number this large has a fraction, so adding it rounds
  if value >= whole or value <= -whole then
    return value
  end
  return value < 0 and value - whole + whole or value + whole - whole
end

return { travel_speed = travel_speed, approach = approach, round_to_even = round_to_even }
