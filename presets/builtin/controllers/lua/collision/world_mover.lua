local folder = (...):match("^(.-)collision[./]world_mover$")
local Body = require(folder .. "body")
local any_overlaps = require(folder .. "collision.block").any_overlaps
local Cast = require(folder .. "collision.cast")
local slide = require(folder .. "collision.collision").slide
local Surroundings = require(folder .. "collision.surroundings")
local Ladder = require(folder .. "contacts").Ladder
local Ride = require(folder .. "contacts").Ride
local Touch = require(folder .. "contacts").Touch
local Wall = require(folder .. "contacts").Wall
local Footing = require(folder .. "footing")
local Vec2 = require(folder .. "geometry").Vec2
local Mover = require(folder .. "mover")

--- Hangtime's own collision, which moves a body exactly as the workbench does.
local WorldMover = setmetatable({}, Mover)
WorldMover.__index = WorldMover

--- True if a box went from one side of a zone to the other, along either axis.
local function leaps_over(before, after, zone)
  local across =
    math.max(before.left, after.left) >= zone.right
    and math.min(before.right, after.right) <= zone.left
  local up_or_down =
    math.max(before.bottom, after.bottom) >= zone.top
    and math.min(before.top, after.top) <= zone.bottom
  return across or up_or_down
end

--- From the feet to where they are against one face of a rectangle.
local function way_out(body, feet, rect, normal)
  if normal.x ~= 0 then
    return Vec2.new(body:contact_x(rect, normal.x > 0 and -1 or 1) - feet.x, 0)
  end
  return Vec2.new(0, (normal.y > 0 and rect.top or rect.bottom - body.height) - feet.y)
end

function WorldMover.new(world)
  return setmetatable({
    body = Body.new(),
    footing = Footing.of(45, "slows_uphill", 0),
    time = 0, -- s
    world = world,
  }, WorldMover)
end

function WorldMover:begin(body, footing)
  self.body = body
  self.footing = footing
  self.time = 0
end

function WorldMover:slide(feet, delta, grounded)
  if self:has_features() then
    return self:slide_among_features(feet, delta, grounded)
  end
  return slide(self.world, self.body, feet, delta)
end

function WorldMover:place(feet, to)
  if self:has_features() and not self:is_clear_of_platforms(feet, to) then
    return false
  end
  feet:copy_from(to)
  return true
end

function WorldMover:has_features()
  return self.world.features ~= nil
end

function WorldMover:features()
  return self.world.features
end

function WorldMover:round_corner(feet, start, delta, farthest, lean)
  local body = self.body
  local upward = delta.x == 0
  if not upward and self:is_clear(start, start + delta) then
    return false -- it only touched the wall, so there is no corner in its way
  end
  local unshifted = upward and start.x or start.y
  local margin = upward and Vec2.new(farthest, 0) or Vec2.new(0, farthest)
  local area = body:swept(start - margin, margin * 2 + delta)

  local found = false
  local least_cost = 0
  for _, block in ipairs(self.world:around(area)) do
    if not upward and not area:overlaps(block) then
      goto continue -- a row of blocks far off may have tops that differ only by rounding
    end
    local before = upward and block.left - body.half_width or block.bottom - body.height
    local beyond = upward and block.right + body.half_width or block.top
    for _, past in ipairs({ before, beyond }) do
      local shifted = upward and Vec2.new(past, start.y) or Vec2.new(start.x, past)
      local cost = math.abs(past - unshifted - lean * body.skin)
      local in_reach = math.abs(past - unshifted) <= farthest + body.skin
      local nearer = not found or cost < least_cost
      if
        in_reach
        and nearer
        and self:is_clear(start, shifted)
        and self:is_clear(shifted, shifted + delta)
      then
        feet:copy_from(shifted + delta)
        least_cost = cost
        found = true
      end
    end
    ::continue::
  end
  return found
end

function WorldMover:drop_through(feet)
  -- Through the skin, even so far from the origin that rounding is deeper than the skin.
  local slope_rounding = self:has_features() and self:features().rounding or 0
  local depth = math.max(1024 * self.body.skin + math.abs(feet.y) * 1e-15, 32 * slope_rounding)
  local below = Vec2.new(feet.x, feet.y - depth)
  if not self:is_clear(below, below) then
    return false
  end
  feet:copy_from(below)
  return true
end

function WorldMover:resize(feet, body)
  if
    body.height > self.body.height
    and not Surroundings.new(self.world, body, self.time):is_clear(feet, feet)
  then
    return false
  end
  self.body = body
  return true
end

function WorldMover:is_clear(from, to)
  return Surroundings.new(self.world, self.body, self.time):is_clear(from, to)
end

function WorldMover:has_floor(feet)
  feet = feet:clone()
  return self:slide(feet, Vec2.new(), false).on_floor
end

function WorldMover:find_wall(feet, direction, reach, highest)
  local body = self.body
  local nearest = nil
  local nearest_gap = reach
  for _, block in ipairs(self.world:around(body:swept(feet, Vec2.new(direction * reach, 0)))) do
    if not body:shares_row(block, feet.y) or block.one_way then
      goto continue
    end
    local gap = (body:contact_x(block, direction) - feet.x) * direction
    if gap < -body.skin or gap > nearest_gap + body.skin then
      goto continue
    end
    local same_face = gap >= nearest_gap - body.skin
    if nearest == nil or not same_face or block.top < nearest.top then
      nearest = block
      nearest_gap = gap
    end
    ::continue::
  end
  if nearest == nil then
    return Wall.new()
  end

  local x = body:contact_x(nearest, direction)
  if self:has_features() and not self:is_clear(feet, Vec2.new(x, feet.y)) then
    return Wall.new() -- it is buried behind a slope
  end
  while nearest.top <= highest do
    local above = self:block_on_edge(x, direction, nearest.top)
    if above == nil then
      break
    end
    nearest = above
  end
  return Wall.new(true, x, nearest.top)
end

function WorldMover:thickness_of(wall, direction, thickest)
  local skin = self.body.skin
  local point = Body.new(0, 0, skin)
  local face = wall.contact_x + direction * self.body.half_width

  -- Each pass goes on through one more seam.
  local thickness = 0
  local before = -1
  while before < thickness and thickness <= thickest do
    before = thickness
    local seam = Vec2.new(face + direction * before, wall.top)
    for _, block in ipairs(self.world:around(point:swept(seam, Vec2.new()))) do
      local level = math.abs(block.top - wall.top) <= skin
      local near_side = (point:contact_x(block, direction) - face) * direction
      local far_side = (point:contact_x(block, -direction) - face) * direction
      if level and near_side <= before + skin and not block.one_way then
        thickness = math.max(thickness, far_side)
      end
    end
  end
  return thickness
end

function WorldMover:find_ledge(feet, direction, low, high)
  local body = self.body
  local ledge = Wall.new(false, feet.x, low)
  local area = body:swept(Vec2.new(feet.x, low), Vec2.new(0, high - low))
  for _, block in ipairs(self.world:around(area)) do
    local touched = math.abs(body:contact_x(block, direction) - feet.x) <= body.skin
    local highest_yet = block.top >= ledge.top and block.top <= high
    if
      touched
      and highest_yet
      and not block.one_way
      and self:block_on_edge(feet.x, direction, block.top) == nil
    then
      ledge = Wall.new(true, feet.x, block.top)
    end
  end
  return ledge
end

--- A solid that stands on the edge at height `y` beside the body, and so makes it no edge.
function WorldMover:block_on_edge(x, direction, y)
  local body = self.body
  local side = x + direction * body.half_width
  for _, block in ipairs(self.world:around(body:swept(Vec2.new(x, y), Vec2.new()))) do
    local gap = (body:contact_x(block, direction) - x) * direction
    local far_side = direction > 0 and block.right or block.left
    local is_side_of_polygon = block:width() == 0 and gap >= -body.skin
    local reaches_face =
      gap <= body.skin and (is_side_of_polygon or (far_side - side) * direction > body.skin)
    local stands_on_edge = block.bottom <= y + body.skin and not body:is_above(block, y)
    if reaches_face and stands_on_edge and not block.one_way then
      return block
    end
  end
  return nil
end

-- Slopes

function WorldMover:slide_among_features(feet, delta, grounded)
  return Surroundings.new(self.world, self.body, self.time):slide(
    feet, delta, grounded, self.footing
  )
end

-- Moving platforms

function WorldMover:ride(feet, before, now, grounded)
  self.time = now
  local body = self.body
  local still = Surroundings.new(self.world, body, now, false)
  local tolerance = still:tolerance()
  local start = feet:clone()
  local box = body:at(start):grown(tolerance)
  local nearby = self:features().platform_paths:around(box)
  local result = Ride.new()
  if not any_overlaps(nearby, box) then
    return result
  end

  -- Of the platforms under the feet, the one that ends highest carries them.
  local carrier = nil
  local top = 0
  for _, block in ipairs(nearby) do
    if not grounded then
      break
    end
    local from = self:features():platform_of(block):at(before)
    if math.abs(from.top - start.y) > tolerance or not body:shares_column(from, start.x) then
      goto continue
    end
    local to = self:features():platform_of(block):at(now)
    local ground_holds = to.top <= from.top and still:cast(start, Vec2.new(0, -tolerance)).has_hit
    if not ground_holds and (carrier == nil or to.top > top) then
      carrier = block
      top = to.top
      result.carried = to:centre() - from:centre()
    end
    ::continue::
  end
  if carrier ~= nil then
    self:shove(feet, Vec2.new(result.carried.x, 0), false)
    self:shove(feet, Vec2.new(0, top - feet.y), false)
  end

  -- Any other that runs into the body pushes it, out of the face that struck.
  for _, block in ipairs(self:features().platform_paths:around(box:united(body:at(feet)))) do
    if block == carrier then
      goto continue
    end
    local from = self:features():platform_of(block):at(before)
    local to = self:features():platform_of(block):at(now)
    local meeting = Cast.new(body, start, feet - start - (to:centre() - from:centre()), tolerance)
    meeting:against_rect(from, block.one_way)
    if meeting.has_hit then
      local normal = meeting:normal()
      self:shove(feet, way_out(body, feet, to, normal), grounded and normal.y == 0)
      result.pushed = true
    end
    ::continue::
  end
  result.crushed =
    (carrier ~= nil or result.pushed)
    and Surroundings.new(self.world, body, now):has_platform_in(body:at(feet))
  return result
end

--- Moves with a platform, as far as the things that stand still allow.
function WorldMover:shove(feet, delta, grounded)
  if delta:is_zero() then
    return
  end
  local keeping_pace = self.footing:clone()
  keeping_pace.speed = "horizontal"
  Surroundings.new(self.world, self.body, self.time, false):slide(
    feet, delta, grounded, keeping_pace
  )
end

function WorldMover:is_clear_of_platforms(from, to)
  return not Surroundings.new(self.world, self.body, self.time):has_platform_in(
    self.body:at(from):united(self.body:at(to))
  )
end

-- Ladders

function WorldMover:find_ladder(feet)
  local grasp = self.body:at(feet):grown(-self.body.skin)
  -- to find one that it stands on
  grasp.bottom = grasp.bottom - (2 * self.body.skin + self:features().rounding)
  local ladder = Ladder.new()
  for _, block in ipairs(self:features().ladders:around(grasp)) do
    if block:overlaps(grasp) then
      ladder = Ladder.new(
        true,
        ladder.found and math.min(ladder.bottom, block.bottom) or block.bottom,
        ladder.found and math.max(ladder.top, block.top) or block.top
      )
    end
  end
  return ladder
end

function WorldMover:climb(feet, ladder, delta)
  delta = delta:clone()
  local body = self.body
  local here = Surroundings.new(self.world, body, self.time, true, ladder.bottom + body.skin)
  local start_y = feet.y
  local tops_out = delta.y >= 0 and start_y + delta.y >= ladder.top - here:tolerance()
  if tops_out then
    delta.y = ladder.top - start_y
  end
  local contacts = here:slide(feet, delta:clone(), false, self.footing):clone()

  -- Where the ladder goes on through a hatch, the body lines itself up.
  local below_hatch = contacts.on_ceiling and ladder.top > feet.y + body.height + body.skin
  local above_hatch = contacts.on_floor and delta.y < 0 and ladder.bottom < feet.y - body.skin
  local rest = Vec2.new(0, start_y + delta.y - feet.y)
  if
    (below_hatch or above_hatch) and self:round_corner(feet, feet:clone(), rest, body.half_width, 1)
  then
    contacts.on_floor = false
  end
  return contacts.on_floor or (tops_out and self:slide(feet, Vec2.new(), false).on_floor)
end

-- Hazards and springs

function WorldMover:touched_between(start, feet)
  if #self:features().zones == 0 then
    return Touch.new()
  end
  local body = self.body
  local before = body:at(start)
  local after = body:at(feet)
  local area = before:united(after):grown(body.skin)
  local touch = Touch.new()
  for _, block in ipairs(self:features().zone_bounds:around(area)) do
    if not block:overlaps(area) then
      goto continue
    end
    local zone = self:features().zones[block.index + 1]
    local reach = block:grown(zone.is_sunk and body.skin or -body.skin)
    local touched = reach:overlaps(after)
    if not touched and leaps_over(before, after, reach) then
      local way = Cast.new(body, start, feet - start, 0)
      way:against_rect(reach, false)
      touched = way.has_hit
    end
    if touched and zone.kind == "hazard" then
      touch.hazard = true
    end
    if touched and zone.kind == "spring" then
      touch.spring_speed = math.max(touch.spring_speed, zone.speed)
    end
    ::continue::
  end
  return touch
end

return WorldMover
