local bit = require("bit")

--- The input of a tick is the sum of those that are held.
local Action = {}
Action.NONE = 0
Action.LEFT = 1
Action.RIGHT = 2
Action.UP = 4
Action.DOWN = 8
Action.JUMP = 16
Action.DASH = 32
Action.COUNT = 6
Action.ALL = bit.lshift(1, Action.COUNT) - 1

--- True if any of the actions is held.
local function holds(input, actions)
  return bit.band(input, actions) ~= 0
end

--- -1 for left, +1 for right, 0 for neither or both.
local function steering(input)
  return (holds(input, Action.RIGHT) and 1 or 0) - (holds(input, Action.LEFT) and 1 or 0)
end

--- -1 for down, +1 for up, 0 for neither or both.
local function climbing(input)
  return (holds(input, Action.UP) and 1 or 0) - (holds(input, Action.DOWN) and 1 or 0)
end

return { Action = Action, holds = holds, steering = steering, climbing = climbing }
