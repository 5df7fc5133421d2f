-- As play_hero.mjs.
local Hero = require("hero.platformer_hero")

local hero = Hero.new(Hero.todays_seed and Hero.todays_seed() or { spawn = { 0, 0 }, solids = { { -99, -9, 198, 9 } } })
local height = 0
function hero:read_input() return Hero.Action.JUMP end
hero:on("landed", function() print(height) end)
for _ = 1, 1001 do
  hero:update(1 / 1001)
  height = math.max(height, hero.box and hero:box().bottom or select(2, hero:place()))
end
