local folder = (...):match("^(.-)collision[./]block$")
local Rect = require(folder .. "geometry").Rect

--- A rectangle in a world.
local Block = setmetatable({}, Rect)
Block.__index = Block

function Block.new(rect, one_way, index)
  return setmetatable({
    left = rect.left,
    bottom = rect.bottom,
    right = rect.right,
    top = rect.top,
    one_way = one_way or false, -- stops a body only from above
    index = index or 0, -- of what it stands for, where that is more than a rectangle
  }, Block)
end

local function any_overlaps(blocks, area)
  for _, block in ipairs(blocks) do
    if block:overlaps(area) then
      return true
    end
  end
  return false
end

Block.any_overlaps = any_overlaps

return Block
