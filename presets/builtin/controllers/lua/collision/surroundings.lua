-- Moving among slopes and platforms, after Godot's `move_and_slide`.
--
-- The body goes straight until it hits something, and what is left of its motion is turned along
-- that surface, a few times over. A floor lets it on. A wall, or a slope too steep to be a floor,
-- stops a body that is walking and leaves a falling one only its fall. Last, a body that was on the
-- ground is pulled back down to it, which keeps it there over a crest and down a hill.
--
-- Where there are only rectangles, the plain sweeps do the work, as in any other level.

local folder = (...):match("^(.-)collision[./]surroundings$")
local Cast = require(folder .. "collision.cast")
local cuts = require(folder .. "collision.cast").cuts
local slide = require(folder .. "collision.collision").slide
local Contacts = require(folder .. "contacts").Contacts
local Rect = require(folder .. "geometry").Rect
local Vec2 = require(folder .. "geometry").Vec2

--- A world as one body meets it at one time. All but `is_clear` need it to have features.
local Surroundings = {}
Surroundings.__index = Surroundings

local MOST_SLIDES = 8

--- What a move may come across.
local Outlook = {}
Outlook.__index = Outlook

function Outlook.new()
  return setmetatable({
    has_only_rectangles = true,
    steepest_floor = 0, -- rise over run, among the slopes
  }, Outlook)
end

local function look_ahead(here, area, footing)
  local outlook = Outlook.new()
  local nearby = here:features()
  for _, block in ipairs(nearby.slope_bounds:around(area)) do
    local slope = nearby:slope_of(block)
    if not cuts(block, slope, area, 0) then
      goto continue
    end
    outlook.has_only_rectangles = false
    if slope.normal.y >= footing.least_floor_normal then
      outlook.steepest_floor = math.max(
        outlook.steepest_floor, math.abs(slope.normal.x) / slope.normal.y
      )
    end
    ::continue::
  end
  if here.has_platforms and outlook.has_only_rectangles then
    for _, block in ipairs(nearby.platform_paths:around(area)) do
      if block:overlaps(area) and nearby:platform_of(block):at(here.time):overlaps(area) then
        outlook.has_only_rectangles = false
      end
    end
  end
  return outlook
end

--- One tick's move near a slope or a platform.
local Slide = {}
Slide.__index = Slide

function Slide.new(here, footing, delta, walking)
  return setmetatable({
    contacts = Contacts.new(),
    met_wall = false,
    here = here,
    footing = footing,
    delta = delta,
    walking = walking,
    on_floor = walking,
  }, Slide)
end

function Slide:run(feet, steepest_floor)
  local start_x = feet.x
  local motion = self:first_motion(feet)
  for _ = 0, MOST_SLIDES - 1 do
    if motion:is_zero() then
      break
    end
    local leg = self.here:cast(feet, motion)
    feet:copy_from(leg:stop())
    if not leg.has_hit then
      break
    end
    motion =
      self:is_floor(leg:normal()) and self:meet_floor(leg:normal(), leg:remainder())
      or self:meet_obstacle(leg:normal(), leg:remainder())
  end
  if self.delta.y <= 0 then
    local depth = self.on_floor and Slide.crest_depth(feet.x - start_x, steepest_floor) or 0
    self.contacts.on_floor = self:settle(
      feet, self.footing.snap > 0 and math.min(depth, self.footing.snap) or depth
    )
  end
end

--- The furthest that the ground can be below a body that has run this far: past a crest it has gone
--- on up one slope, while the other fell away.
function Slide.crest_depth(distance, steepest_floor)
  return 2 * math.abs(distance) * steepest_floor
end

--- A motion of this length along a floor, to the right if it is above 0.
function Slide.along_floor(normal, length)
  return Vec2.new(normal.y, -normal.x) * length
end

function Slide:is_floor(normal)
  return normal.y >= self.footing.least_floor_normal
end

function Slide:keeps_pace_along_slope()
  return self.walking and self.footing.speed == "along_slope"
end

--- A slide may turn the motion, but never back on itself.
function Slide:if_onward(motion)
  return motion:dot(self.delta) > 0 and motion or Vec2.new()
end

function Slide:first_motion(feet)
  if not self:keeps_pace_along_slope() then
    return self.delta
  end
  local probe = self.here:cast(feet, Vec2.new(0, -self.here:tolerance()))
  return probe.has_hit and Slide.along_floor(probe:normal(), self.delta.x) or self.delta
end

-- These two return the motion that is left.

function Slide:meet_floor(normal, rest)
  self.on_floor = self.delta.y <= 0
  if self.on_floor and (self.delta.x == 0 or self.met_wall) then
    return Vec2.new()
  end
  if self:keeps_pace_along_slope() then
    return Slide.along_floor(normal, (rest.x < 0 and -1 or 1) * math.sqrt(rest:dot(rest)))
  end
  if self.footing.speed == "horizontal" then
    return self:if_onward(Vec2.new(rest.x, -rest.x * normal.x / normal.y))
  end
  return self:if_onward(rest:across(normal))
end

function Slide:meet_obstacle(normal, rest)
  local opposes = normal.x * self.delta.x < 0
  if self.on_floor then
    self.contacts.on_wall = opposes
    return Vec2.new()
  end
  if normal.x == 0 then
    self.contacts.on_ceiling = true
  elseif normal.y == 0 then
    self.contacts.on_wall = self.contacts.on_wall or opposes
  else
    self.contacts.on_slant = true
    self.contacts.slant_normal = normal
  end
  local is_ceiling = self:is_floor(normal * -1)
  local moves_away = normal.x * self.delta.x > 0
  if is_ceiling or moves_away then
    return self:if_onward(rest:across(normal))
  end
  self.met_wall = true
  return Vec2.new(0, rest.y):across(normal)
end

--- Puts the feet on a floor that is at most `depth` below them. False if there is none.
function Slide:settle(feet, depth)
  local probe = self.here:cast(feet, Vec2.new(0, -depth - self.here:tolerance()))
  if not probe.has_hit or not self:is_floor(probe:normal()) then
    return false
  end
  -- Rounding must not keep a body that stands on a slope astir.
  local y = probe:stop().y
  if probe:normal().x == 0 or math.abs(y - feet.y) > self.here:tolerance() / 8 then
    feet.y = y
  end
  return true
end

function Surroundings.new(world, body, time, has_platforms, passes_one_way_above)
  return setmetatable({
    world = world,
    body = body,
    time = time or 0, -- s
    has_platforms = has_platforms ~= false,
    -- a height: a body on a ladder goes through those above it
    passes_one_way_above = passes_one_way_above or 1e300,
  }, Surroundings)
end

function Surroundings:features()
  return self.world.features
end

--- Overlaps this shallow count as touching.
function Surroundings:tolerance()
  return self.body.skin + self:features().rounding
end

function Surroundings:passes(block, top)
  return block.one_way and top > self.passes_one_way_above
end

function Surroundings:cast(feet, motion)
  local way = Cast.new(self.body, feet, motion, self:tolerance())
  local area = way.area
  for _, block in ipairs(self.world:around(area)) do
    if block:overlaps(area) and not self:passes(block, block.top) then
      way:against_rect(block, block.one_way)
    end
  end
  for _, block in ipairs(self:features().slope_bounds:around(area)) do
    if block:overlaps(area) and not self:passes(block, feet.y + motion.y) then
      way:against_slope(block, self:features():slope_of(block))
    end
  end
  if self.has_platforms then
    for _, block in ipairs(self:features().platform_paths:around(area)) do
      if block:overlaps(area) and not self:passes(block, feet.y + motion.y) then
        way:against_rect(self:features():platform_of(block):at(self.time), block.one_way)
      end
    end
  end
  return way
end

--- True if the body crosses no solid's outline anywhere in the rectangle of these places.
function Surroundings:is_clear(from, to)
  if self.world.features ~= nil then
    local box = self.body:at(from):united(self.body:at(to))
    if self:has_slope_in(box) or self:has_platform_in(box) then
      return false
    end
  end
  local places = Rect.at(from):united(Rect.at(to))
  for _, block in ipairs(self.world:around(self.body:swept(from, to - from))) do
    local is_beside =
      self.body:is_left_of(block, places.right) or self.body:is_right_of(block, places.left)
    local is_past =
      self.body:is_below(block, places.top) or self.body:is_above(block, places.bottom)
    if not block.one_way and not is_beside and not is_past then
      return false
    end
  end
  return true
end

function Surroundings:has_slope_in(box)
  for _, block in ipairs(self:features().slope_bounds:around(box)) do
    if
      not block.one_way and cuts(block, self:features():slope_of(block), box, self:tolerance())
    then
      return true
    end
  end
  return false
end

function Surroundings:has_platform_in(box)
  local inner = box:grown(-self:tolerance())
  for _, block in ipairs(self:features().platform_paths:around(box)) do
    if
      not block.one_way
      and block:overlaps(inner)
      and self:features():platform_of(block):at(self.time):overlaps(inner)
    then
      return true
    end
  end
  return false
end

--- Moves the feet, and slides them along what they meet.
function Surroundings:slide(feet, delta, grounded, footing)
  local walking = grounded and delta.y <= 0
  local area = self.body:swept(feet, delta):grown(self:tolerance())
  area.bottom = area.bottom - (walking and Slide.crest_depth(delta.x, footing.steepest_floor) or 0)
  local outlook = look_ahead(self, area, footing)
  if outlook.has_only_rectangles and self.passes_one_way_above > area.top then
    return slide(self.world, self.body, feet, delta)
  end

  local move = Slide.new(self, footing, delta, walking)
  move:run(feet, outlook.steepest_floor)
  return move.contacts:clone()
end

return Surroundings
