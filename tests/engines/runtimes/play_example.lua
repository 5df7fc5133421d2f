-- Takes the place of the LÖVE example's window and keyboard. It holds jump, and does so again once
-- the values of ../love-next have replaced the game's. Prints both heights.
local nothing = function() return 1, 1 end
love.graphics = setmetatable({}, { __index = function() return nothing end })
local held, hero
love.keyboard = { isScancodeDown = function(keys) return keys[1] == held end }

local Hero = require("hero.platformer_hero")
local new = Hero.new
function Hero.new(...)
  hero = new(...)
  return hero
end
require("game")

local function play(key, seconds)
  local highest = 0
  held = key
  for _ = 1, seconds * 120 do
    love.update(1 / 120)
    highest = math.max(highest, hero.state.position.y)
  end
  love.draw()
  return highest
end

function love.run()
  love.load()
  local floor = play(nil, 0.2)
  local before = play("space", 1.5) - floor
  os.rename("../love-next/platformer_movement.lua", "hero/platformer_movement.lua")
  play(nil, 0.2)
  print(('{"heights": [%f, %f]}'):format(before, play("space", 1.5) - floor))
  return function() return 0 end
end
