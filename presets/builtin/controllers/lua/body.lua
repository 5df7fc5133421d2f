local folder = (...):match("^(.-)body$")
local Rect = require(folder .. "geometry").Rect

--- An upright box, placed by the middle of its feet.
local Body = {}
Body.__index = Body

function Body.new(half_width, height, skin)
  return setmetatable({
    half_width = half_width or 0,
    height = height or 0,
    -- Overlaps this shallow count as touching, so that rounding at a seam never snags.
    skin = skin or 0,
  }, Body)
end

function Body.of_size(width, height)
  return Body.new(width / 2, height, math.min(width, height) * 1e-9)
end

function Body:at(feet)
  return Rect.new(feet.x - self.half_width, feet.y, feet.x + self.half_width, feet.y + self.height)
end

--- All that the body can touch on its way from `feet` to `feet + delta`.
function Body:swept(feet, delta)
  local to = feet + delta
  return Rect.new(
    math.min(feet.x, to.x) - (self.half_width + self.skin),
    math.min(feet.y, to.y) - self.skin,
    math.max(feet.x, to.x) + (self.half_width + self.skin),
    math.max(feet.y, to.y) + (self.height + self.skin)
  )
end

-- Every test compares the feet with a block grown by the body, in the same expressions that place
-- the body after a hit. A body that was stopped by a block is then never inside it.

--- Where the feet are when the body, moving in `direction`, touches the block.
function Body:contact_x(rect, direction)
  return direction > 0 and rect.left - self.half_width or rect.right + self.half_width
end

function Body:is_left_of(rect, x)
  return x <= rect.left - self.half_width + self.skin
end

function Body:is_right_of(rect, x)
  return x >= rect.right + self.half_width - self.skin
end

function Body:is_above(rect, y)
  return y >= rect.top - self.skin
end

function Body:is_below(rect, y)
  return y <= rect.bottom - self.height + self.skin
end

function Body:shares_column(rect, x)
  return not self:is_left_of(rect, x) and not self:is_right_of(rect, x)
end

function Body:shares_row(rect, y)
  return not self:is_above(rect, y) and not self:is_below(rect, y)
end

return Body
