local bit = require("bit")

local folder = (...):match("^(.-)tunnel$")
local Burrow = require(folder .. "collision.burrow")
local Layout = require(folder .. "collision.burrow").Layout
local Stride = require(folder .. "collision.burrow").Stride
local Action = require(folder .. "input").Action
local holds = require(folder .. "input").holds
local steering = require(folder .. "input").steering
local approach = require(folder .. "motion").approach
local travel_speed = require(folder .. "motion").travel_speed

--- A runner on the inside wall of a burrow, among roots and trampolines laid out by a seed.
local Tunnel = {}
Tunnel.__index = Tunnel

local RESTING_TURN_SPEED = 1e-9 -- rad/s

--- All that changes from tick to tick.
local State = {}
State.__index = State

function State.new()
  return setmetatable({
    angle = 0, -- round the wall, to the right; it does not wrap
    height = 0, -- off the wall, toward the centre
    depth = 0,
    turn_speed = 0,
    rise_speed = 0,
    run_speed = 0,
    next_feature_depth = 0, -- nothing can be met before here
    next_root = 0,
    next_trampoline = 0,
    hits = 0, -- roots that it has run into
    held = Action.NONE,
    grounded = true,
    jumped = false, -- a jump began on the last tick
    landed = false, -- the last tick came down on the wall
    bounced = false, -- a trampoline launched the body on the last tick
  }, State)
end

function State:clone()
  local copy = State.new()
  copy.angle = self.angle
  copy.height = self.height
  copy.depth = self.depth
  copy.turn_speed = self.turn_speed
  copy.rise_speed = self.rise_speed
  copy.run_speed = self.run_speed
  copy.next_feature_depth = self.next_feature_depth
  copy.next_root = self.next_root
  copy.next_trampoline = self.next_trampoline
  copy.hits = self.hits
  copy.held = self.held
  copy.grounded = self.grounded
  copy.jumped = self.jumped
  copy.landed = self.landed
  copy.bounced = self.bounced
  return copy
end

--- e^-x for x >= 0. A library's differs between platforms in the last bit; this does not.
local function decay(x)
  local halvings = 12
  local terms = 8
  local small = math.min(x, 100) / bit.lshift(1, halvings)
  local result = 1
  for n = terms, 1, -1 do
    result = 1 - result * small / n
  end
  for _ = 0, halvings - 1 do
    result = result * result
  end
  return result
end

local function layout_of(params, tolerance)
  local layout = Layout.new()
  layout.seed = params.seed
  layout.root_height = params.root_height
  layout.root_width = params.root_width
  layout.root_spacing = params.root_spacing
  layout.trampoline_width = params.trampoline_width
  layout.trampoline_length = params.trampoline_length
  layout.trampoline_spacing = params.trampoline_spacing
  layout.ceiling = params.max_height
  layout.tolerance = tolerance
  return layout
end

--- Two of the orders differ only off a ledge, and a burrow has none.
local function without_ledges(integrator)
  return integrator == "gravity_jump_move" and "move_first" or integrator
end

function Tunnel.new(params)
  local self = setmetatable({
    params = params,
    dt = 1 / params.tick_rate,
  }, Tunnel)
  self.turn_step = params.turn_accel * self.dt
  self.turn_decay = decay(params.turn_damping * self.dt)
  self.gravity_step = params.gravity * self.dt
  self.depth_growth = 1 + params.speed_gain * self.dt
  -- heights this close count as equal, so rounding never costs a tick
  self.tolerance = params.radius * 1e-10
  self.integrator = without_ledges(params.integrator)
  self.burrow = Burrow.new(layout_of(params, self.tolerance))
  return self
end

--- Roots and trampolines are numbered from 0, in the order that the runner comes to them.
function Tunnel:root(index)
  return self.burrow:root(index)
end

function Tunnel:trampoline(index)
  return self.burrow:trampoline(index)
end

function Tunnel:spawn()
  local state = State.new()
  state.run_speed = math.min(self.params.start_speed, self.params.top_speed)
  return state
end

--- Plays one tick. `input` is the actions that are held.
function Tunnel:step(state, input)
  state.jumped = false
  state.landed = false
  state.bounced = false

  -- Jump
  if holds(bit.band(input, bit.bnot(state.held)), Action.JUMP) and state.grounded then
    state.rise_speed = self.params.jump_speed
    state.grounded = false
    state.jumped = true
  end
  state.held = input

  -- Move
  self:turn(state, steering(input))
  local start_height = state.height
  local rise = state.grounded and 0 or self:fly(state)
  self:run(state)

  -- Roots and trampolines
  if state.depth >= state.next_feature_depth then
    self:meet_features(state, start_height, rise)
  end
end

function Tunnel:bounce(state)
  state.rise_speed = self.params.trampoline_speed
  state.grounded = false
  state.bounced = true
end

function Tunnel:turn(state, direction)
  if direction ~= 0 then
    state.turn_speed = approach(
      state.turn_speed, direction * self.params.max_turn_speed, self.turn_step
    )
  elseif math.abs(state.turn_speed) > RESTING_TURN_SPEED then
    state.turn_speed = state.turn_speed * self.turn_decay
  else
    state.turn_speed = 0
  end
  state.angle = state.angle + state.turn_speed * self.dt
end

--- Applies gravity, and returns how far the tick would move upward if nothing stopped it.
function Tunnel:fly(state)
  local before = state.rise_speed
  state.rise_speed = state.rise_speed - self.gravity_step
  local rise = travel_speed(self.integrator, before, state.rise_speed) * self.dt
  state.height = state.height + rise
  if state.height <= self.tolerance and rise <= 0 then
    state.height = 0
    state.rise_speed = 0
    state.grounded = true
    state.landed = true
  elseif state.height >= self.params.max_height - self.tolerance then
    state.height = self.params.max_height
    state.rise_speed = math.min(state.rise_speed, 0)
  end
  return rise
end

function Tunnel:run(state)
  state.run_speed = math.min(
    self.params.start_speed + self.params.speed_gain * state.depth, self.params.top_speed
  )
  -- The depth plus a tick at that speed, multiplied out so that it need not wait for the speed.
  state.depth = math.min(
    state.depth * self.depth_growth + self.params.start_speed * self.dt,
    state.depth + self.params.top_speed * self.dt
  )
end

function Tunnel:meet_features(state, start_height, rise)
  local stride = Stride.new()
  stride.end_depth = state.depth
  stride.length = state.run_speed * self.dt
  stride.end_angle = state.angle
  stride.turn = state.turn_speed * self.dt
  stride.start_height = start_height
  stride.rise = rise
  stride.ends_grounded = state.grounded

  local roots = self.burrow:meet_roots(stride, state.next_root)
  state.next_root = roots.next
  state.hits = state.hits + roots.touched
  if state.depth >= self.burrow:trampoline_depth(state.next_trampoline) then
    local trampolines = self.burrow:meet_trampolines(stride, state.next_trampoline)
    state.next_trampoline = trampolines.next
    if trampolines.touched > 0 then
      self:bounce(state)
    end
  end
  state.next_feature_depth = math.min(
    self.burrow:root_depth(state.next_root), self.burrow:trampoline_depth(state.next_trampoline)
  )
end

Tunnel.State = State

return Tunnel
