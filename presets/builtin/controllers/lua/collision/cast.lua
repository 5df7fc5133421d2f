local folder = (...):match("^(.-)collision[./]cast$")
local Vec2 = require(folder .. "geometry").Vec2

--- Finds the first thing that a body meets on a straight move in any direction.
---
--- The feet are a point, and each obstacle is grown by the body. A grown rectangle is where two
--- slabs cross, one along each axis; a slope adds a third, along its normal. The point is inside
--- from the last time that it enters a slab to the first time that it leaves one.
---
--- Only a line that goes deeper than the tolerance is a hit, so that seams and rounding never snag.
--- A body that is hit still stops at the surface itself, so that it never creeps in.
local Cast = {}
Cast.__index = Cast

--- Where the motion meets one side of an obstacle.
local Face = {}
Face.__index = Face

function Face.new(normal, share, place)
  return setmetatable({
    normal = normal or Vec2.new(),
    share = share or 1, -- of the motion, before the body touches it; below 0 if it is past it
    place = place or 0, -- on an axis, the coordinate of the feet there
  }, Face)
end

--- True if a slope reaches more than `depth` into a box. A depth below 0 asks whether it is near.
local function cuts(bounds, slope, box, depth)
  if not bounds:overlaps(box:grown(-depth)) then
    return false
  end
  local lean = slope.normal.x
  local lowest = Vec2.new(lean > 0 and box.left or box.right, box.bottom)
  local highest = Vec2.new(lean > 0 and box.right or box.left, box.top)
  return slope:height_of(lowest) < -depth and slope:height_of(highest) > depth
end

--- The shares of the motion between which the feet are deep inside every slab so far.
local Passage = {}
Passage.__index = Passage

function Passage.new(tolerance, enters, leaves, entry)
  return setmetatable({
    tolerance = tolerance or 0,
    enters = enters or -math.huge,
    leaves = leaves or math.huge,
    entry = entry or Face.new(),
  }, Passage)
end

--- A slab from `low` to `high` along `axis`, where the feet go from `from` by `change`.
function Passage:cross(axis, from, change, low, high)
  if change == 0 then
    if from <= low + self.tolerance or from >= high - self.tolerance then
      self.leaves = -1
    end
    return
  end
  local per_unit = 1 / change
  local near_side = change > 0 and low or high
  local far_side = change > 0 and high or low
  local touches = (near_side - from) * per_unit
  local slack = self.tolerance * math.abs(per_unit)
  if touches + slack > self.enters then
    self.enters = touches + slack
    self.entry = Face.new(axis * (change > 0 and -1 or 1), touches, near_side)
  end
  self.leaves = math.min(self.leaves, (far_side - from) * per_unit - slack)
end

--- A body that starts inside, as it may in a one-way platform, is let go.
function Passage:is_hit()
  return self.enters >= 0 and self.enters < self.leaves and self.entry.share <= 1
end

function Cast.new(body, feet, motion, tolerance)
  return setmetatable({
    face = Face.new(),
    has_hit = false,
    body = body,
    feet = feet:clone(),
    motion = motion,
    tolerance = tolerance,
    -- All that the body can touch on the way.
    area = body:swept(feet, motion):grown(tolerance),
  }, Cast)
end

--- Of length 1, and out of what was hit. Of two things that are met together, the more level.
function Cast:normal()
  return self.face.normal
end

function Cast:remainder()
  return self.motion * (1 - self.face.share)
end

function Cast:through(rect)
  local passage = Passage.new(self.tolerance)
  passage:cross(
    Vec2.new(0, 1), self.feet.y, self.motion.y, rect.bottom - self.body.height, rect.top
  )
  passage:cross(
    Vec2.new(1, 0),
    self.feet.x,
    self.motion.x,
    self.body:contact_x(rect, 1),
    self.body:contact_x(rect, -1)
  )
  return passage
end

function Cast:against_rect(rect, one_way)
  if not rect:overlaps(self.area) then
    return
  end
  local passage = self:through(rect)
  if passage:is_hit() and (not one_way or passage.entry.normal.y > 0) then
    self:consider(passage.entry)
  end
end

function Cast:against_slope(bounds, slope)
  local passage = self:through(bounds)
  local corner = math.abs(slope.normal.x) * self.body.half_width
  local head = slope.normal.y * self.body.height
  passage:cross(
    slope.normal, slope:height_of(self.feet), slope.normal:dot(self.motion), -corner - head, corner
  )
  local outward = passage.entry.normal
  local from_above = outward.y > 0 and (outward.x ~= 0 or slope.has_peak)
  if passage:is_hit() and (not bounds.one_way or from_above) then
    self:consider(passage.entry)
  end
end

function Cast:consider(face)
  local lead = (self.face.share - face.share) * (math.abs(self.motion.x) + math.abs(self.motion.y))
  local together = math.abs(lead) <= self.tolerance / 4
  if
    not self.has_hit
    or ((together and face.normal.y > self.face.normal.y) or (not together and lead > 0))
  then
    self.face = face
  end
  self.has_hit = true
end

--- Where the feet stop.
function Cast:stop()
  if not self.has_hit then
    return self.feet + self.motion
  end
  local reached = self.feet + self.motion * math.max(self.face.share, 0)
  if self.face.normal.x == 0 then
    return Vec2.new(reached.x, self.face.place)
  end
  if self.face.normal.y == 0 then
    return Vec2.new(self.face.place, reached.y)
  end
  if self.face.share >= 0 then
    return reached
  end
  -- Rounding left the feet just under the slope.
  return self.feet + self.face.normal * (self.face.share * self.face.normal:dot(self.motion))
end

Cast.cuts = cuts

return Cast
