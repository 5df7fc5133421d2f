local folder = (...):match("^(.-)collision[./]platform$")
local Vec2 = require(folder .. "geometry").Vec2

--- A moving platform. Its place depends on the time alone, so a state needs no record of it.
local Platform = {}
Platform.__index = Platform

local Waypoint = {}
Waypoint.__index = Waypoint

function Waypoint.new(offset, heading, progress)
  return setmetatable({
    offset = offset or Vec2.new(),
    heading = heading or Vec2.new(), -- the way toward the next, for each unit of progress
    progress = progress or 0, -- the distance along the path, or the time if the path is timed
  }, Waypoint)
end

function Platform.new(piece)
  local self = setmetatable({
    path = {}, -- the start of each stretch
    length = 0,
    rect = piece.rect,
    seconds = piece:detail().seconds,
    is_one_way = piece:detail().one_way,
    is_timed = #piece:detail().times ~= 0,
  }, Platform)

  local times = piece:detail().times
  local points = piece:detail().points
  for next = 1, #points - 1 do
    local stretch = points[next + 1] - points[next]
    local length =
      self.is_timed and times[next + 1] - times[next] or math.sqrt(stretch:dot(stretch))
    if length > 0 then
      table.insert(
        self.path,
        Waypoint.new(points[next], Vec2.new(stretch.x / length, stretch.y / length), self.length)
      )
    end
    self.length = self.length + length
  end
  if #self.path == 0 then
    table.insert(self.path, Waypoint.new(#points == 0 and Vec2.new() or points[1], Vec2.new(), 0))
  end
  return self
end

--- Where it is, `time` seconds after tick 0.
function Platform:at(time)
  local trips = time / self.seconds
  local share = trips - math.floor(trips)
  local progress =
    self.is_timed and self.length * share or 2 * self.length * math.min(share, 1 - share)

  -- Halve the stretches until only the one that holds this moment is left.
  local first = 0
  local beyond = #self.path
  while first + 1 < beyond do
    local middle = (math.modf((first + beyond) / 2))
    if progress < self.path[middle + 1].progress then
      beyond = middle
    else
      first = middle
    end
  end
  local passed = self.path[first + 1]
  return self.rect:shifted(passed.offset + passed.heading * (progress - passed.progress))
end

return Platform
