local bit = require("bit")

local folder = (...):match("^(.-)collision[./]burrow$")
local round_to_even = require(folder .. "motion").round_to_even
local Random = require(folder .. "random")

local wrap_angle

--- The tunnel's world, and all that its movement rules know of it: roots and trampolines, evenly
--- spaced, at angles that a seed picks.
local Burrow = {}
Burrow.__index = Burrow

local CLEAR_ROWS = 3 -- root spacings before the first root

local HALF_TURN = 3.141592653589793
local MOST_FEATURES_PER_TICK = 64 -- any beyond are met on the next tick

--- Widths are angles, in radians.
local Layout = {}
Layout.__index = Layout

function Layout.new()
  return setmetatable({
    seed = 0,
    root_height = 0,
    root_width = 0,
    root_spacing = 0,
    trampoline_width = 0,
    trampoline_length = 0,
    trampoline_spacing = 0,
    ceiling = 0, -- no body is higher
    tolerance = 0, -- a height this small is on the wall
  }, Layout)
end

--- A root, or the near edge of a trampoline.
local Feature = {}
Feature.__index = Feature

function Feature.new(depth, angle)
  return setmetatable({
    depth = depth or 0,
    angle = angle or 0, -- of its middle, from -π to π
  }, Feature)
end

--- One tick's path. Each feature is tested where the path crossed it, so no speed skips one.
local Stride = {}
Stride.__index = Stride

function Stride.new()
  return setmetatable({
    end_depth = 0,
    length = 0,
    end_angle = 0,
    turn = 0,
    start_height = 0,
    rise = 0, -- if nothing had stopped it
    ends_grounded = false,
  }, Stride)
end

--- What a stride did with the features of one kind.
local Meeting = {}
Meeting.__index = Meeting

function Meeting.new(next, touched)
  return setmetatable({
    next = next or 0, -- the first that is not yet passed
    touched = touched or 0,
  }, Meeting)
end

--- The seed that everyone shares on a date.
local function daily_seed(year, month, day)
  return year * 10000 + month * 100 + day
end

local function feature_angle(seed, index, kind)
  local random = Random.new(bit.lshift(0ULL + seed, 33) + bit.lshift(0ULL + index, 1) + kind)
  return 2 * HALF_TURN * random:share() - HALF_TURN
end

--- The share of the stride that came after `depth`.
local function share_after(stride, depth)
  return (
    stride.length > 0 and math.min(math.max((stride.end_depth - depth) / stride.length, 0), 1) or 0
  )
end

local function passes_over(stride, depth, middle, width)
  local angle = stride.end_angle - stride.turn * share_after(stride, depth)
  return math.abs(wrap_angle(angle - middle)) < width / 2
end

--- The same angle, from -π to π.
function wrap_angle(angle)
  return angle - 2 * HALF_TURN * round_to_even(angle / (2 * HALF_TURN))
end

function Burrow.new(layout)
  return setmetatable({
    layout = layout,
  }, Burrow)
end

function Burrow:root_depth(index)
  return (index + CLEAR_ROWS) * self.layout.root_spacing
end

function Burrow:trampoline_depth(index)
  return (index + 1) * self.layout.trampoline_spacing + self.layout.root_spacing / 2
end

function Burrow:root(index)
  return Feature.new(self:root_depth(index), feature_angle(self.layout.seed, index, 0ULL))
end

function Burrow:trampoline(index)
  return Feature.new(self:trampoline_depth(index), feature_angle(self.layout.seed, index, 1ULL))
end

--- The roots that a stride hits, from the root `first` on.
function Burrow:meet_roots(stride, first)
  local meeting = Meeting.new(first)
  for _ = 0, MOST_FEATURES_PER_TICK - 1 do
    local ahead = self:root(meeting.next)
    if ahead.depth > stride.end_depth then
      break
    end
    if
      self:height_at(stride, ahead.depth) < self.layout.root_height
      and passes_over(stride, ahead.depth, ahead.angle, self.layout.root_width)
    then
      meeting.touched = meeting.touched + 1
    end
    meeting.next = meeting.next + 1
  end
  return meeting
end

--- The trampolines that a stride ends on, from the trampoline `first` on.
function Burrow:meet_trampolines(stride, first)
  local meeting = Meeting.new(first)
  for _ = 0, MOST_FEATURES_PER_TICK - 1 do
    local pad = self:trampoline(meeting.next)
    if pad.depth > stride.end_depth then
      break
    end
    local far_edge = pad.depth + self.layout.trampoline_length
    if
      stride.ends_grounded
      and self:height_at(stride, far_edge) <= self.layout.tolerance
      and passes_over(stride, far_edge, pad.angle, self.layout.trampoline_width)
    then
      meeting.touched = meeting.touched + 1
    end
    if stride.end_depth < far_edge then
      break
    end
    meeting.next = meeting.next + 1
  end
  return meeting
end

function Burrow:height_at(stride, depth)
  local height = stride.start_height + stride.rise * (1 - share_after(stride, depth))
  return math.min(math.max(height, 0), self.layout.ceiling)
end

Burrow.Layout = Layout
Burrow.Feature = Feature
Burrow.Stride = Stride
Burrow.Meeting = Meeting
Burrow.daily_seed = daily_seed
Burrow.wrap_angle = wrap_angle

return Burrow
