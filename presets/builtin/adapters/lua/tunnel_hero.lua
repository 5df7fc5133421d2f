-- A runner on the inside wall of a burrow, who moves as it does in Hangtime.
-- `state` has its `angle`, `height`, `depth` and `hits`. `rules:root(n)` and `rules:trampoline(n)`
-- say where things are. `on` reports "jumped", "landed", "bounced" and "hit".
local here = (...):match("(.-)[^%./]+$")
local Burrow = require(here .. "hangtime.collision.burrow")
local Params = require(here .. "hangtime.tunnel_params")
local Rules = require(here .. "hangtime.tunnel")
local Ticker = require(here .. "hangtime.ticker")

local Hero = setmetatable({
  Action = require(here .. "hangtime.input").Action,
  values_module = here .. "{{name}}_movement",
}, Ticker)
Hero.__index = Hero

-- The seed that everyone shares today, by the date in UTC.
function Hero.todays_seed()
  local today = os.date("!*t")
  return Burrow.daily_seed(today.year, today.month, today.day)
end

-- A seed, such as `Hero.todays_seed()`, takes the place of the exported one.
function Hero.new(seed)
  local self = setmetatable({ seed = seed }, Hero)
  self:retune(require(self.values_module))
  return self
end

-- The angle, height and depth at which to draw the runner on this frame.
function Hero:place()
  local function between(key)
    return self.before[key] + (self.state[key] - self.before[key]) * self.blend
  end
  return between("angle"), between("height"), between("depth")
end

-- Takes up other values, in mid-run if need be.
function Hero:retune(values)
  local old = self.values or {}
  local params = Params.from_values(values)
  params.seed = self.seed or params.seed
  self.values = values
  self.rules = Rules.new(params)
  if values.root_spacing ~= old.root_spacing or values.trampoline_spacing ~= old.trampoline_spacing then
    self:respawn()
  end
end

function Hero:respawn()
  self.state = self.rules:spawn()
  self.before = self.state:clone()
end

-- One tick. `update` calls this.
function Hero:step(input)
  local state = self.state
  self.before = state:clone()
  self.rules:step(state, input)

  if state.jumped then self:emit("jumped") end
  if state.landed then self:emit("landed") end
  if state.bounced then self:emit("bounced") end
  if state.hits > self.before.hits then self:emit("hit") end
end

return Hero
