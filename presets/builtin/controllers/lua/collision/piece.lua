local folder = (...):match("^(.-)collision[./]piece$")
local Rect = require(folder .. "geometry").Rect

--- What a piece of a level does.
---@alias PieceKind
---| "solid"
---| "one_way"
---| "polygon"
---| "one_way_line"
---| "hazard"
---| "ladder"
---| "spring"
---| "moving_platform"
---| "goal"

--- What a piece may have beside a rectangle.
local PieceDetail = {}
PieceDetail.__index = PieceDetail

function PieceDetail.new(points, speed, seconds, one_way, times)
  return setmetatable({
    -- The corners of a polygon or line, or a platform's path as offsets from `rect`.
    points = points or {},
    speed = speed or 0, -- upward, of a body that a spring launches
    seconds = seconds or 0, -- for a platform to go along its path and back
    one_way = one_way or false, -- a platform stops a body only from above
    -- When a platform is at each point, from 0, stretched so that the last is `seconds`. It then
    -- starts again from the first. With none, it goes there and back at an even speed.
    times = times or {},
  }, PieceDetail)
end

local function bounds_of_points(points)
  local area = #points == 0 and Rect.new() or Rect.at(points[1])
  for _, point in ipairs(points) do
    area = area:united(Rect.at(point))
  end
  return area
end

--- One thing in a level. Most are a rectangle and no more, so the rest is kept aside.
local Piece = {}
Piece.__index = Piece

function Piece.new(of_kind, place, more)
  local self = setmetatable({
    rect = place,
    kind = of_kind,
  }, Piece)

  if
    #more.points ~= 0 or more.speed ~= 0 or more.seconds ~= 0 or more.one_way or #more.times ~= 0
  then
    self.more = more
  end
  return self
end

--- A polygon or a one-way line, with the rectangle that holds its corners.
function Piece.through(of_kind, corners)
  local place = bounds_of_points(corners)
  return Piece.new(of_kind, place, PieceDetail.new(corners))
end

function Piece:detail()
  return self.more ~= nil and self.more or PieceDetail.new()
end

--- All that it ever covers.
function Piece:bounds()
  if self.kind ~= "moving_platform" then
    return self.rect
  end
  local path = bounds_of_points(self:detail().points)
  return Rect.new(
    self.rect.left + path.left,
    self.rect.bottom + path.bottom,
    self.rect.right + path.right,
    self.rect.top + path.top
  )
end

return { PieceDetail = PieceDetail, Piece = Piece }
