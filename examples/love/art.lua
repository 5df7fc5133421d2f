-- Draws the game with shapes, so that it needs no pictures. +y is up.
local art = { WIDTH = 1920, HEIGHT = 1080 }

local function paint(rgb, alpha)
  love.graphics.setColor(math.floor(rgb / 65536) / 255, math.floor(rgb / 256) % 256 / 255, rgb % 256 / 255, alpha)
end

local function fill(left, bottom, width, height, radius)
  love.graphics.rectangle("fill", left, bottom, width, height, radius)
end

function art.sky()
  paint(0x12343b)
  fill(0, 0, art.WIDTH, art.HEIGHT)
  for y = 0, art.HEIGHT - 12, 12 do
    paint(0x7fb7a4, 1 - y / art.HEIGHT)
    fill(0, y, art.WIDTH, 12)
  end
  paint(0xf6e7cb)
  love.graphics.circle("fill", 1230, 910, 64)
  paint(0x12343b, 0.22)
  for row = 0, 2 do
    for x = 0, art.WIDTH - 4, 4 do
      fill(x, 0, 4, 440 - 100 * row + 60 * math.sin(x / 190 + 2 * row) + 24 * math.sin(x / 70 + row))
    end
  end
end

local function draw_ground(level)
  for _, box in ipairs(level.solids) do
    paint(0x0e2226)
    fill(unpack(box))
    paint(0x9ccc65)
    fill(box[1], box[2] + box[4] - 8, box[3], 8)
  end
  love.graphics.setLineWidth(8)
  for _, corners in ipairs(level.polygons) do
    local outline, grass = {}, {}
    for index = 2, #corners + 1 do -- the first side is its base
      local x, y = unpack(corners[(index - 1) % #corners + 1])
      outline[#outline + 1], outline[#outline + 2] = x, y - 8
      grass[#grass + 1], grass[#grass + 2] = x, y - 4
    end
    paint(0x0e2226)
    love.graphics.polygon("fill", outline)
    paint(0x9ccc65)
    love.graphics.line(grass)
  end
end

function art.level(level, platforms, taken)
  draw_ground(level)
  paint(0xd7e4dc)
  for _, box in ipairs(level.one_way) do fill(box[1], box[2], box[3], box[4], 6) end
  for _, box in ipairs(platforms) do fill(box.left, box.bottom, box.right - box.left, box.top - box.bottom, 6) end
  paint(0xc9a27a)
  for _, box in ipairs(level.ladders) do
    local left, bottom, width, height = unpack(box)
    fill(left + 5, bottom, 6, height)
    fill(left + width - 11, bottom, 6, height)
    for y = bottom + 26, bottom + height, 32 do fill(left + 5, y, width - 10, 6) end
  end
  paint(0xef6461)
  for _, box in ipairs(level.hazards) do
    for x = box[1], box[1] + box[3] - 32, 32 do
      love.graphics.polygon("fill", x, box[2], x + 16, box[2] + box[4], x + 32, box[2])
    end
  end
  paint(0x56b4e9)
  for _, spring in ipairs(level.springs) do fill(unpack(spring.rect)) end
  paint(0xffe08a)
  for index, box in ipairs(level.goals) do
    if not taken[index] then love.graphics.ellipse("fill", box[1] + 16, box[2] + 16, 16, 24, 4) end
  end
end

function art.hero(box, facing)
  local width = box.right - box.left
  paint(0xe69f00)
  fill(box.left, box.bottom, width, box.top - box.bottom, width / 4)
  paint(0x2e2000)
  for _, across in ipairs({ 0, 0.28 }) do
    love.graphics.circle("fill", box.left + (0.5 + facing * across) * width, box.top - 0.4 * width, 0.07 * width)
  end
end

function art.dust(puffs)
  for _, puff in ipairs(puffs) do
    paint(0xffffff, 0.5 * (1 - puff.age))
    for side = -1, 1, 2 do
      love.graphics.circle("fill", puff.x + side * (16 + 40 * puff.age), puff.y + 8, 6 + 8 * puff.age)
    end
  end
end

return art
