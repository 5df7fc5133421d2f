local folder = (...):match("^(.-)collision[./]collision$")
local Contacts = require(folder .. "contacts").Contacts

--- Moves sideways as far as the blocks allow. True if a wall cut the move short.
local function sweep_across(blocks, body, feet, distance)
  local direction = distance > 0 and 1 or -1
  local x = feet.x + distance
  local stopped = false
  for _, block in ipairs(blocks) do
    if not body:shares_row(block, feet.y) or block.one_way then
      goto continue
    end
    local contact = body:contact_x(block, direction)
    local from_left = direction > 0 and x > contact and body:is_left_of(block, feet.x)
    local from_right = direction < 0 and x < contact and body:is_right_of(block, feet.x)
    if from_left or from_right then
      x = from_left and math.max(contact, feet.x) or math.min(contact, feet.x)
      stopped = true
    end
    ::continue::
  end
  feet.x = x
  return stopped
end

--- Moves up as far as the blocks allow. True if a ceiling cut the move short.
local function sweep_up(blocks, body, feet, distance)
  local y = feet.y + distance
  local stopped = false
  for _, block in ipairs(blocks) do
    local contact = block.bottom - body.height
    if
      body:is_below(block, feet.y)
      and y > contact
      and body:shares_column(block, feet.x)
      and not block.one_way
    then
      y = math.max(contact, feet.y)
      stopped = true
    end
  end
  feet.y = y
  return stopped
end

--- Moves down as far as the blocks allow. True if the body ends on a floor.
local function sweep_down(blocks, body, feet, distance)
  local y = feet.y - distance
  local landed = false
  for _, block in ipairs(blocks) do
    if
      y <= block.top + body.skin
      and body:is_above(block, feet.y)
      and body:shares_column(block, feet.x)
    then
      if block.top == feet.y then
        return true
      end
      y = landed and math.max(y, block.top) or block.top
      landed = true
    end
  end
  feet.y = y
  return landed
end

--- Moves sideways, then up or down, and stops at the first block on each leg.
local function slide(world, body, feet, delta)
  local blocks = world:around(body:swept(feet, delta))
  local contacts = Contacts.new()
  contacts.on_wall = delta.x ~= 0 and sweep_across(blocks, body, feet, delta.x)
  if delta.y > 0 then
    contacts.on_ceiling = sweep_up(blocks, body, feet, delta.y)
  else
    contacts.on_floor = sweep_down(blocks, body, feet, -delta.y)
  end
  return contacts
end

return { sweep_across = sweep_across, sweep_up = sweep_up, sweep_down = sweep_down, slide = slide }
