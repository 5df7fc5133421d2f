local folder = (...):match("^(.-)clamber$")
local Vec2 = require(folder .. "geometry").Vec2

--- A scripted move onto or over a wall: a curve up to its edge, straight across its top, and
--- perhaps a curve down. It stays inside the three boxes that `has_room` tests, so it cannot clip.
local Clamber = {}
Clamber.__index = Clamber

--- A point on the parabola from `top` (share 0) down to `foot` (share 1).
local function curve(top, foot, share)
  return Vec2.new(top.x + (foot.x - top.x) * share, top.y + (foot.y - top.y) * share * share)
end

function Clamber.new(from, edge, over_x, to, rise_ticks, cross_ticks, drop_ticks, elapsed)
  return setmetatable({
    from = from or Vec2.new(),
    edge = edge or Vec2.new(), -- the feet, level with the top and with the body against the face
    over_x = over_x or 0, -- where the crossing ends
    to = to or Vec2.new(),
    rise_ticks = rise_ticks or 0,
    cross_ticks = cross_ticks or 1,
    drop_ticks = drop_ticks or 0,
    elapsed = elapsed or 0,
  }, Clamber)
end

function Clamber.onto(feet, top, end_x)
  return Clamber.new(feet, top, end_x, Vec2.new(end_x, top.y))
end

function Clamber:drops()
  return self.to.y ~= self.edge.y
end

function Clamber:duration()
  return self.rise_ticks + self.cross_ticks + self.drop_ticks
end

function Clamber:finished()
  return self.elapsed >= self:duration()
end

--- Shares a fixed duration between the legs.
function Clamber:set_duration(ticks)
  local total = ticks
  self.cross_ticks = math.max((math.modf(total / 3)), 1)
  self.drop_ticks = self:drops() and (math.modf(total / 4)) or 0
  self.rise_ticks = math.max(total - self.cross_ticks - self.drop_ticks, 0)
end

function Clamber:has_room(mover)
  local over = Vec2.new(self.over_x, self.edge.y)
  return (
    mover:is_clear(self.from, self.edge)
    and mover:is_clear(self.edge, over)
    and (not self:drops() or mover:is_clear(over, self.to))
  )
end

--- The feet after one more tick.
function Clamber:advance()
  self.elapsed = self.elapsed + 1
  local crossed = self.elapsed - self.rise_ticks
  if self:finished() then
    return self.to
  end
  if crossed < 0 then
    return curve(self.edge, self.from, -crossed / self.rise_ticks)
  end
  if crossed < self.cross_ticks then
    return curve(self.edge, Vec2.new(self.over_x, self.edge.y), crossed / self.cross_ticks)
  end
  return curve(
    Vec2.new(self.over_x, self.edge.y), self.to, (crossed - self.cross_ticks) / self.drop_ticks
  )
end

function Clamber:clone()
  return Clamber.new(
    self.from,
    self.edge,
    self.over_x,
    self.to,
    self.rise_ticks,
    self.cross_ticks,
    self.drop_ticks,
    self.elapsed
  )
end

return Clamber
