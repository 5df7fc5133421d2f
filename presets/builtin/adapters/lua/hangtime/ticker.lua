-- Steps a hero at its own tick rate, whatever the screen's, and reports what it does.
-- A hero that extends it has `values`, `values_module`, `step` and `retune`.
local here = (...):match("(.-)[^%./]+$")
local Action = require(here .. "input").Action

local LONGEST_FRAME = 0.1 -- s: a game that was held up does not catch up
local BETWEEN_LOOKS = 0.1 -- s, at the values' file

local Ticker = {
  -- How far this frame is from the last tick to the next, from 0 to 1.
  blend = 0,
  -- By scancode, which is a key's place and so suits any layout.
  keys = {
    [Action.LEFT] = { "left", "a" },
    [Action.RIGHT] = { "right", "d" },
    [Action.UP] = { "up", "w" },
    [Action.DOWN] = { "down", "s" },
    [Action.JUMP] = { "space", "z" },
    [Action.DASH] = { "lshift", "rshift", "x" },
  },
}
Ticker.__index = Ticker

-- A .love file or a fused game keeps the values that it shipped with.
local function is_being_made()
  local files = love and love.filesystem
  return files and not files.isFused() and not files.getSource():match("%.love$")
end

local function follow_values(hero, seconds)
  hero.since_look = (hero.since_look or BETWEEN_LOOKS) + seconds
  if hero.since_look < BETWEEN_LOOKS or not is_being_made() then return end
  hero.since_look = 0
  local text = love.filesystem.read(hero.values_module:gsub("%.", "/") .. ".lua")
  local chunk = text and hero.values_text and text ~= hero.values_text and loadstring(text)
  hero.values_text = text or hero.values_text
  if chunk then hero:retune(chunk()) end
end

-- The actions held on this tick, as a sum of `Action`s. Replace it for an enemy or a replay.
function Ticker:read_input()
  local input = 0
  for action, scancodes in pairs(self.keys) do
    if love.keyboard.isScancodeDown(scancodes) then input = input + action end
  end
  return input
end

-- Call it once a frame, with the seconds since the last.
function Ticker:update(seconds)
  follow_values(self, seconds)
  self.blend = self.blend + math.min(seconds, LONGEST_FRAME) * self.values.tick_rate
  while self.blend >= 1 do
    self.blend = self.blend - 1
    self:step(self:read_input())
  end
end

function Ticker:on(event, listener)
  self.listeners = self.listeners or {}
  self.listeners[event] = self.listeners[event] or {}
  table.insert(self.listeners[event], listener)
end

function Ticker:emit(event)
  for _, listener in ipairs(self.listeners and self.listeners[event] or {}) do
    listener()
  end
end

return Ticker
