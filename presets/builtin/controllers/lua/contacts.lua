-- What a Mover answers.

local folder = (...):match("^(.-)contacts$")
local Vec2 = require(folder .. "geometry").Vec2

--- What a slide ended against.
local Contacts = {}
Contacts.__index = Contacts

function Contacts.new()
  return setmetatable({
    on_wall = false,
    on_floor = false,
    on_ceiling = false,
    on_slant = false, -- in the air, it met a slanted ceiling or a slope too steep to stand on
    slant_normal = Vec2.new(),
  }, Contacts)
end

function Contacts:clone()
  local copy = Contacts.new()
  copy.on_wall = self.on_wall
  copy.on_floor = self.on_floor
  copy.on_ceiling = self.on_ceiling
  copy.on_slant = self.on_slant
  copy.slant_normal = self.slant_normal
  return copy
end

--- A wall beside the body.
local Wall = {}
Wall.__index = Wall

function Wall.new(found, contact_x, top)
  return setmetatable({
    found = found or false,
    contact_x = contact_x or 0, -- where the feet are when the body touches it
    top = top or 0, -- the first free height, going up its face through any seams
  }, Wall)
end

--- What moving platforms did to the body in one tick.
local Ride = {}
Ride.__index = Ride

function Ride.new()
  return setmetatable({
    carried = Vec2.new(), -- how far the one that it stood on went
    pushed = false,
    crushed = false,
  }, Ride)
end

--- The heights between which the feet can climb.
local Ladder = {}
Ladder.__index = Ladder

function Ladder.new(found, bottom, top)
  return setmetatable({
    found = found or false,
    bottom = bottom or 0,
    top = top or 0,
  }, Ladder)
end

--- The pieces that act on a body that touches them.
local Touch = {}
Touch.__index = Touch

function Touch.new()
  return setmetatable({
    hazard = false,
    spring_speed = 0, -- 0 for no spring
  }, Touch)
end

return { Contacts = Contacts, Wall = Wall, Ride = Ride, Ladder = Ladder, Touch = Touch }
