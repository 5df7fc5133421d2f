--- A duration in whole ticks, rounded to nearest.
local function to_ticks(seconds, tick_rate)
  return math.floor(seconds * tick_rate + 0.5)
end

--- Seconds since tick 0.
local function time_of(tick, tick_rate)
  return tick / tick_rate
end

--- Coyote time and the jump buffer, as the first ticks on which each has run out.
local JumpWindows = {}
JumpWindows.__index = JumpWindows

function JumpWindows.new()
  return setmetatable({
    coyote_end = 0,
    buffer_end = 0,
  }, JumpWindows)
end

--- Call on each tick that begins on the ground.
function JumpWindows:stand(now, coyote_ticks)
  self.coyote_end = now + coyote_ticks + 1
end

function JumpWindows:press(now, buffer_ticks)
  self.buffer_end = now + buffer_ticks + 1
end

function JumpWindows:wants_jump(now)
  return now < self.buffer_end
end

function JumpWindows:has_footing(now)
  return now < self.coyote_end
end

function JumpWindows:use_up()
  self.coyote_end = 0
  self.buffer_end = 0
end

function JumpWindows:clone()
  local copy = JumpWindows.new()
  copy.coyote_end = self.coyote_end
  copy.buffer_end = self.buffer_end
  return copy
end

return { to_ticks = to_ticks, time_of = time_of, JumpWindows = JumpWindows }
