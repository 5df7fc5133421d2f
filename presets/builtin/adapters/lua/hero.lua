-- A hero that moves as it does in Hangtime. +y is up, and its place is the middle of its feet.
-- `state` has its `position`, `velocity`, `facing`, `move` and all else that the rules remember.
-- `on` reports "jumped", "landed", "dashed", "died", and "state" for a new `state.move`.
local here = (...):match("(.-)[^%./]+$")
local Params = require(here .. "hangtime.{{mode}}_params")
local Rules = require(here .. "hangtime.{{mode}}")
local Ticker = require(here .. "hangtime.ticker")
local Vec2 = require(here .. "hangtime.geometry").Vec2
local WorldMover = require(here .. "hangtime.collision.world_mover")
local world_of = require(here .. "hangtime.collision.level").world_of

local Hero = setmetatable({
  Action = require(here .. "hangtime.input").Action,
  values_module = here .. "{{name}}_movement",
  -- It goes back to `spawn_point` when it dies.
  respawns = true,
}, Ticker)
Hero.__index = Hero

-- The level is as in Hangtime's level files. With a `mover` of your own, it needs only a spawn.
function Hero.new(level, mover)
  local self = setmetatable({}, Hero)
  local spawn = level.spawn or { 0, 0 }
  self.world = world_of(level)
  self.mover = mover or WorldMover.new(self.world)
  self.spawn_point = Vec2.new(spawn[1], spawn[2])
  self:retune(require(self.values_module))
  self:respawn()
  return self
end

-- Where to draw the body on this frame: its `left`, `bottom`, `right` and `top`.
function Hero:box()
  return self.rules:body(self.state):at(self.before + (self.state.position - self.before) * self.blend)
end

-- Where to draw the level's moving platforms on this frame.
function Hero:platforms()
  local time = math.max(self.state.tick - 1 + self.blend, 0) / self.values.tick_rate
  local boxes = {}
  for index, platform in ipairs(self.world:platforms()) do
    boxes[index] = platform:at(time)
  end
  return boxes
end

-- Takes up other values, in mid-move if need be.
function Hero:retune(values)
  self.values = values
  self.rules = Rules.new(Params.from_values(values))
end

-- Starts again at `spawn_point`, and so do the level's moving platforms.
function Hero:respawn()
  self.state = self.rules:spawn(self.mover, self.spawn_point:clone())
  self.before = self.spawn_point:clone()
end

-- One tick. `update` calls this.
function Hero:step(input)
  local move = self.state.move
  if self.respawns and self.state:is_dead() then self:respawn() end
  local state = self.state
  self.before = state.position:clone()
  self.rules:step(state, input, self.mover)

  if state.jumped then self:emit("jumped") end
  if state.dashed then self:emit("dashed") end{{platformer only}}
  if state.landed then self:emit("landed") end
  if state.move == move then return end
  self:emit("state")
  if state:is_dead() then self:emit("died") end
end

return Hero
