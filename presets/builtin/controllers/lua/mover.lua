local folder = (...):match("^(.-)mover$")
local Contacts = require(folder .. "contacts").Contacts
local Ladder = require(folder .. "contacts").Ladder
local Ride = require(folder .. "contacts").Ride
local Touch = require(folder .. "contacts").Touch
local Wall = require(folder .. "contacts").Wall

--- All that the side-view movement rules know of the world. They ask it these questions and never
--- see a shape, so an engine's own collision can stand in for it.
---
--- Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call that
--- moves the body changes the feet that it is given.
local Mover = {}
Mover.__index = Mover

function Mover.new()
  return setmetatable({}, Mover)
end

--- Comes first in each tick. The calls that follow are about this body.
function Mover:begin(body, footing)
end

--- Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a slope or a
--- platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to the ground.
function Mover:slide(feet, delta, grounded)
  return Contacts.new()
end

--- Moves by `delta` from `start` again, after that was blocked, shifted by the least that clears
--- the corner. `delta` is straight up, down or sideways. A tie goes the way of `lean`. False, and
--- no change, if `farthest` is too little.
function Mover:round_corner(feet, start, delta, farthest, lean)
  return false
end

--- Moves down just through the top of a one-way platform. False if the body stands on a solid.
function Mover:drop_through(feet)
  return false
end

--- Moves straight to a place on a path that was clear. False, and no change, if a platform has
--- since come into the way.
function Mover:place(feet, to)
  return false
end

--- Crouches or stands up. False, and no change, if there is no room.
function Mover:resize(feet, body)
  return false
end

--- True if no solid overlaps the body anywhere in the rectangle of places between these two.
function Mover:is_clear(from, to)
  return false
end

--- True if a body that was here would stand.
function Mover:has_floor(feet)
  return false
end

--- The nearest wall within `reach` of the body's side. The search for its top gives up above
--- `highest`.
function Mover:find_wall(feet, direction, reach, highest)
  return Wall.new()
end

--- How far a wall's level top runs back from its face. The search gives up beyond `thickest`.
function Mover:thickness_of(wall, direction, thickest)
  return 0
end

--- The wall that the body's side is against, with its highest edge between two heights.
function Mover:find_ledge(feet, direction, low, high)
  return Wall.new()
end

--- False if there are only rectangles that stand still. Then the questions below are not asked.
function Mover:has_features()
  return false
end

--- Takes the platforms from one time to another, in seconds. They carry and push the body.
function Mover:ride(feet, before, now, grounded)
  return Ride.new()
end

--- The ladders that the body overlaps or stands on, as one.
function Mover:find_ladder(feet)
  return Ladder.new()
end

--- Moves on a ladder, through one-way platforms and no higher than its top. True if the body ends
--- on a floor.
function Mover:climb(feet, ladder, delta)
  return false
end

--- What the body overlaps at `feet`, or has gone right through since it was at `start`.
function Mover:touched_between(start, feet)
  return Touch.new()
end

return Mover
