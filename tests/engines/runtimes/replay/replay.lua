-- Plays the runs of runs.lua with the controllers in lua/, and writes each tick's numbers.
local ffi = require("ffi")

setmetatable(_G, {
  __index = function(_, name) error("read the global " .. name, 2) end,
  __newindex = function(_, name) error("wrote the global " .. name, 2) end,
})

local Vec2 = require("lua.geometry").Vec2
local world_of = require("lua.collision.level").world_of
local WorldMover = require("lua.collision.world_mover")
local plan = dofile("runs.lua")
local tape = assert(io.open("tape.bin", "rb")):read("*a")

local function flags(...)
  local sum = 0
  for place = 1, select("#", ...) do
    sum = sum + (select(place, ...) and 2 ^ (place - 1) or 0)
  end
  return sum
end

for index, run in ipairs(plan.runs) do
  local params = require("lua." .. run.mode .. "_params").from_values(run.values)
  local hero = require("lua." .. run.mode).new(params)
  local world = run.level and world_of(run.level)
  local mover = world and WorldMover.new(world)
  local moves = {}
  for number, name in ipairs(run.moves or {}) do
    moves[name] = number - 1
  end
  local numbers = ffi.new("double[?][6]", #tape)
  local s
  for tick = 0, #tape - 1 do
    local input = tape:byte(tick + 1)
    if tick % plan.life == 0 then
      s = world and hero:spawn(mover, Vec2.new(unpack(run.level.spawn))) or hero:spawn()
    end
    if tick % plan.rewindEvery == 0 then
      local saved = s:clone()
      hero:step(s, 63 - input, mover)
      s = saved
    end
    hero:step(s, input, mover)
    if world then
      local at_goal = #world:goals_touched_by(hero:body(s):at(s.position)) > 0
      local bits = flags(s.grounded, s.jumped, s.landed, s.dashed, s.facing > 0, at_goal)
      local feet, velocity = s.position, s.velocity
      numbers[tick] = { feet.x, feet.y, velocity.x, velocity.y, moves[s.move], bits }
    else
      local bits = flags(s.grounded, s.jumped, s.landed, s.bounced)
      local ahead = hero:root(s.next_root).angle + hero:trampoline(s.next_trampoline).angle
      numbers[tick] = { s.angle, s.height, s.depth, ahead, s.hits, bits }
    end
  end
  local file = assert(io.open((index - 1) .. ".bin", "wb"))
  file:write(ffi.string(numbers, ffi.sizeof(numbers)))
  file:close()
end
