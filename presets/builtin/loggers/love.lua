-- Records a player's movement for Hangtime, one row for each call of tick.
local logger = {}
local isDown = love.keyboard.isDown
local file, time, upJumps

local function write(x, y, held)
  local row = ("%.6f,%.6f,%.6f"):format(time, x, y)
  for column = 1, 6 do row = row .. (held[column] and ",1" or ",0") end
  file:write(row .. "\n")
  file:flush()
end

-- Call once the player is placed.
function logger.start(x, y)
  if file then file:close() end
  file, time, upJumps = assert(love.filesystem.newFile("recording.csv", "w")), 0, true
  print("Recording to " .. love.filesystem.getSaveDirectory() .. "/recording.csv")
  file:write("time,x,y,left,right,up,down,jump,dash\n")
  write(x, y, {})
end

-- Call after each move, with the dt that it used.
function logger.tick(dt, x, y)
  local left, right = isDown("left", "a"), isDown("right", "d")
  local up, down = isDown("up", "w"), isDown("down", "s")
  local jump, dash = isDown("space", "z", "c"), isDown("lshift", "x")
  upJumps = upJumps and not jump
  time = time + dt
  write(x, y, { left, right, up, down, jump or (upJumps and up), dash })
end

return logger
