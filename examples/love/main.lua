-- The exported hero does all the moving and colliding, and follows its values' file.
local Hero = require("hero.platformer_hero")
local art = require("art")
local level = require("level")

local hero = Hero.new(level)
local taken, gems = {}, 0
local puffs = {}

local function raise_dust()
  table.insert(puffs, { x = hero.state.position.x, y = hero.state.position.y, age = 0 })
end

function love.load()
  love.graphics.setFont(love.graphics.newFont(18))
  for _, event in ipairs({ "jumped", "landed", "dashed" }) do
    hero:on(event, raise_dust)
  end
end

function love.update(seconds)
  hero:update(seconds)
  for _, index in ipairs(hero.world:goals_touched_by(hero:box())) do
    if not taken[index + 1] then gems = gems + 1 end
    taken[index + 1] = true
  end
  for index = #puffs, 1, -1 do
    puffs[index].age = puffs[index].age + seconds / 0.35
    if puffs[index].age >= 1 then table.remove(puffs, index) end
  end
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  local zoom = math.min(width / art.WIDTH, height / art.HEIGHT)
  love.graphics.push()
  love.graphics.translate((width - art.WIDTH * zoom) / 2, (height + art.HEIGHT * zoom) / 2)
  love.graphics.scale(zoom, -zoom) -- +y is up
  art.sky()
  art.level(level, hero:platforms(), taken)
  art.hero(hero:box(), hero.state.facing)
  art.dust(puffs)
  love.graphics.pop()

  local status = "Arrows move, Space jumps, X dashes\n%d of %d gems  ·  jump speed %.0f  ·  %s"
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(status:format(gems, #level.goals, hero.values.jump_speed, hero.state.move), 28, 20)
end
