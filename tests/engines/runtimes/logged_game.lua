-- The game of logger_test.cpp, as LÖVE's main.lua. It ends without closing anything.
local ticks = {}
for tick in (arg[#arg] .. "/"):gmatch("(.-)/") do
  local held = {}
  for key in tick:gmatch("[^+]+") do held[#held + 1], held[key] = key, 1 end
  ticks[#ticks + 1] = held
end
local keys, held = table.remove(ticks, 1), {}

local realIsDown = love.keyboard.isDown
function love.keyboard.isDown(...)
  realIsDown(...) -- refuses a name that is no key
  for _, key in ipairs({ ... }) do
    if held[key] then return true end
  end
  return false
end

local logger = require("hangtime_logger")
local x, y = 8, 16
logger.start(x, y)
for _, tick in ipairs(ticks) do
  held = tick
  x = x + 0.02 * 100.123 * ((held[keys[2]] or 0) - (held[keys[1]] or 0))
  y = y + 0.02 * 77.777 * (held[keys[5]] or 0)
  logger.tick(0.02, x, y)
end
local ffi = require("ffi")
ffi.cdef("void _exit(int)")
ffi.C._exit(0)
