local folder = (...):match("^(.-)collision[./]world$")
local Block = require(folder .. "collision.block")
local any_overlaps = require(folder .. "collision.block").any_overlaps
local BroadPhase = require(folder .. "collision.broad_phase")
local Platform = require(folder .. "collision.platform")
local Features = require(folder .. "collision.world_features").Features
local Slope = require(folder .. "collision.world_features").Slope
local Zone = require(folder .. "collision.world_features").Zone
local Rect = require(folder .. "geometry").Rect
local Vec2 = require(folder .. "geometry").Vec2

--- A level's pieces, arranged so that a query costs the same however many there are.
local World = {}
World.__index = World

--- Sorts pieces by what they do to a body.
local Sorter = {}
Sorter.__index = Sorter

function Sorter.new()
  return setmetatable({
    rectangles = {},
    edges = {},
    goals = {},
    has_features = false,

    slope_bounds = {},
    platform_paths = {},
    zone_bounds = {},
    ladders = {},
    slopes = {},
    platforms = {},
    zones = {},
    rounding = 0,
  }, Sorter)
end

function Sorter:add(piece)
  if piece.kind == "solid" then
    table.insert(self.rectangles, Block.new(piece.rect, false))
  elseif piece.kind == "one_way" then
    table.insert(self.rectangles, Block.new(piece.rect, true))
  elseif piece.kind == "goal" then
    Sorter.add_numbered(self.goals, piece.rect, false)
  elseif piece.kind == "polygon" then
    self:add_sides(piece, false)
  elseif piece.kind == "one_way_line" then
    self:add_sides(piece, true)
  elseif piece.kind == "hazard" or piece.kind == "spring" then
    table.insert(self.zones, Zone.new(piece.kind, piece:detail().speed))
    Sorter.add_numbered(self.zone_bounds, piece.rect, false)
  elseif piece.kind == "ladder" then
    Sorter.add_numbered(self.ladders, piece.rect, false)
  elseif piece.kind == "moving_platform" then
    table.insert(self.platforms, Platform.new(piece))
    self:allow_for_rounding(piece:bounds())
    Sorter.add_numbered(self.platform_paths, piece:bounds(), piece:detail().one_way)
  end
  local is_rectangle = piece.kind == "solid" or piece.kind == "one_way"
  if not is_rectangle and piece.kind ~= "goal" then
    self.has_features = true
  end
end

--- Ladders that stand on each other have one top.
function Sorter:add_ladder_tops()
  if #self.ladders == 0 then
    return
  end
  local others = BroadPhase.new(self.ladders)
  for _, ladder in ipairs(self.ladders) do
    local above = Vec2.new(ladder:centre().x, ladder.top + ladder:height() * 1e-6)
    local goes_on = false
    for _, other in ipairs(others:around(Rect.at(above))) do
      goes_on = goes_on or other:contains(above)
    end
    if not goes_on then
      table.insert(
        self.edges, Block.new(Rect.new(ladder.left, ladder.top, ladder.right, ladder.top), true)
      )
    end
  end
end

function Sorter:take_features(solids)
  for _, zone in ipairs(self.zone_bounds) do
    self.zones[zone.index + 1].is_sunk = any_overlaps(solids:around(zone), zone)
  end
  local taken = Features.new(
    BroadPhase.new(self.slope_bounds),
    BroadPhase.new(self.platform_paths),
    BroadPhase.new(self.zone_bounds),
    BroadPhase.new(self.ladders),
    self.slopes,
    self.platforms,
    self.zones,
    self.rounding
  )
  return taken
end

--- Adds a block that gives its own place in the list.
function Sorter.add_numbered(blocks, rect, one_way)
  table.insert(blocks, Block.new(rect, one_way, #blocks))
end

function Sorter:allow_for_rounding(area)
  local farthest = math.max(math.max(-area.left, area.right), math.max(-area.bottom, area.top))
  self.rounding = math.max(self.rounding, farthest * 2 ^ -46)
end

function Sorter:add_sides(piece, is_line)
  self:allow_for_rounding(piece.rect)
  local corners = {}
  for _, point in ipairs(piece:detail().points) do
    if #corners == 0 or not (point - corners[#corners]):is_zero() then
      table.insert(corners, point)
    end
  end
  local count = #corners
  local sides = is_line and count > 0 and count - 1 or count
  for first = 0, sides - 1 do
    local from = corners[first + 1]
    local to = corners[math.fmod(first + 1, count) + 1]
    local before = first > 0 and corners[first] or from
    local after = first + 2 < count and corners[first + 3] or to
    if from.y < to.y then
      self:add_side(from, to, is_line, is_line and after.y > to.y)
    else
      self:add_side(to, from, is_line, is_line and before.y > from.y)
    end
  end
end

function Sorter:add_side(low, high, one_way, climbs_on)
  local area = Rect.at(low):united(Rect.at(high))
  local run = high - low
  local length = math.sqrt(run:dot(run))
  if length == 0 or (one_way and run.x == 0) then
    return
  end
  if run.x == 0 or run.y == 0 then
    table.insert(self.edges, Block.new(area, one_way))
    return
  end
  local normal = Vec2.new((run.x > 0 and -run.y or run.y) / length, math.abs(run.x) / length)
  table.insert(self.slopes, Slope.new(low, normal, not climbs_on))
  Sorter.add_numbered(self.slope_bounds, area, one_way)
end

function World.new(pieces)
  local self = setmetatable({
    -- Holds every piece but the goals.
    bounds = Rect.new(),
  }, World)
  local sorter = Sorter.new()
  local is_first = true
  for _, piece in ipairs(pieces) do
    sorter:add(piece)
    if piece.kind ~= "goal" then
      self.bounds = is_first and piece:bounds() or piece:bounds():united(self.bounds)
      is_first = false
    end
  end
  sorter:add_ladder_tops()

  for _, edge in ipairs(sorter.edges) do
    table.insert(sorter.rectangles, edge)
  end
  self.rectangles = BroadPhase.new(sorter.rectangles)
  if sorter.has_features then
    -- Null if there are only rectangles and goals.
    self.features = sorter:take_features(self.rectangles)
  end
  self.goals = BroadPhase.new(sorter.goals)
  return self
end

--- Every solid or one-way rectangle that touches `area`, once each, and possibly others. The level
--- and upright sides of polygons and lines, and the tops of ladders, are among them as blocks with
--- no thickness.
function World:around(area)
  return self.rectangles:around(area)
end

function World:goals_near(area)
  return self.goals:around(area)
end

--- The moving platforms, in the level's order.
function World:platforms()
  if self.features == nil then
    return {}
  end
  return self.features.platforms
end

--- The index of each goal that `box` overlaps.
function World:goals_touched_by(box)
  local touched = {}
  for _, goal in ipairs(self:goals_near(box)) do
    if goal:overlaps(box) then
      table.insert(touched, goal.index)
    end
  end
  return touched
end

return World
