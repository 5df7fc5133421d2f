--- A place or a motion. +y is up.
local Vec2 = {}
Vec2.__index = Vec2

function Vec2.new(x, y)
  return setmetatable({
    x = x or 0,
    y = y or 0,
  }, Vec2)
end

function Vec2:__add(other)
  return Vec2.new(self.x + other.x, self.y + other.y)
end

function Vec2:__sub(other)
  return Vec2.new(self.x - other.x, self.y - other.y)
end

function Vec2:__mul(scale)
  return Vec2.new(self.x * scale, self.y * scale)
end

function Vec2:dot(other)
  return self.x * other.x + self.y * other.y
end

function Vec2:is_zero()
  return self.x == 0 and self.y == 0
end

--- The part that lies along a surface, given the surface's normal of length 1.
function Vec2:across(normal)
  return self - normal * self:dot(normal)
end

function Vec2:clone()
  return Vec2.new(self.x, self.y)
end

function Vec2:copy_from(other)
  self.x = other.x
  self.y = other.y
end

--- An upright rectangle.
local Rect = {}
Rect.__index = Rect

function Rect.new(left, bottom, right, top)
  return setmetatable({
    left = left or 0,
    bottom = bottom or 0,
    right = right or 0,
    top = top or 0,
  }, Rect)
end

function Rect.from_size(left, bottom, width, height)
  return Rect.new(left, bottom, left + width, bottom + height)
end

function Rect.at(point)
  return Rect.new(point.x, point.y, point.x, point.y)
end

function Rect:width()
  return self.right - self.left
end

function Rect:height()
  return self.top - self.bottom
end

function Rect:centre()
  return Vec2.new((self.left + self.right) / 2, (self.bottom + self.top) / 2)
end

function Rect:contains(point)
  return (
    point.x >= self.left
    and point.x <= self.right
    and point.y >= self.bottom
    and point.y <= self.top
  )
end

--- Rectangles that only share an edge do not overlap.
function Rect:overlaps(other)
  return (
    self.left < other.right
    and other.left < self.right
    and self.bottom < other.top
    and other.bottom < self.top
  )
end

function Rect:united(other)
  return Rect.new(
    math.min(self.left, other.left),
    math.min(self.bottom, other.bottom),
    math.max(self.right, other.right),
    math.max(self.top, other.top)
  )
end

function Rect:grown(margin)
  return Rect.new(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)
end

function Rect:shifted(by)
  return Rect.new(self.left + by.x, self.bottom + by.y, self.right + by.x, self.top + by.y)
end

return { Vec2 = Vec2, Rect = Rect }
