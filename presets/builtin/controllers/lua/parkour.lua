-- The parkour runner's rules. Their order is the behaviour, so `advance` reads from top to bottom.

local bit = require("bit")

local folder = (...):match("^(.-)parkour$")
local Body = require(folder .. "body")
local Clamber = require(folder .. "clamber")
local Footing = require(folder .. "footing")
local Vec2 = require(folder .. "geometry").Vec2
local Action = require(folder .. "input").Action
local holds = require(folder .. "input").holds
local steering = require(folder .. "input").steering
local approach = require(folder .. "motion").approach
local travel_speed = require(folder .. "motion").travel_speed
local JumpWindows = require(folder .. "ticks").JumpWindows
local time_of = require(folder .. "ticks").time_of
local to_ticks = require(folder .. "ticks").to_ticks

--- A side-view runner who vaults low walls, and climbs and mantles high ones.
local Parkour = {}
Parkour.__index = Parkour

local LANDING_RECOVERY_TIME = 0.25 -- s to rise from the reference landing's crouch
local QUICKEST_VAULT_RISE = 0.08 -- s, for a vault that starts against the wall
local SLOWEST_VAULT_LEG = 1 -- s

--- From `"land"` on, a move is scripted: it ignores running and jumping until it ends.
---@alias Move
---| "idle"
---| "run"
---| "jump"
---| "fall"
---| "land"
---| "vault"
---| "climb"
---| "mantle"
---| "dead"

--- All that changes from tick to tick.
local State = {}
State.__index = State

function State.new()
  return setmetatable({
    position = Vec2.new(), -- the middle of the feet
    velocity = Vec2.new(),
    tick = 0,
    windows = JumpWindows.new(),
    pause_end = 0, -- the first tick after a landing's pause
    carried_speed = 0, -- what a vault, climb or mantle will leave with
    impact_speed = 0, -- the fall speed of the last landing
    crouch = 0, -- how far a landing has lowered the hips
    clamber = Clamber.new(),
    facing = 1,
    held = Action.NONE,
    move = "idle",
    grounded = false,
    jumped = false, -- a jump began on the last tick
    landed = false, -- the last tick came down on a floor
  }, State)
end

function State:is_dead()
  return self.move == "dead"
end

function State:clone()
  local copy = State.new()
  copy.position = self.position:clone()
  copy.velocity = self.velocity:clone()
  copy.tick = self.tick
  copy.windows = self.windows:clone()
  copy.pause_end = self.pause_end
  copy.carried_speed = self.carried_speed
  copy.impact_speed = self.impact_speed
  copy.crouch = self.crouch
  copy.clamber = self.clamber:clone()
  copy.facing = self.facing
  copy.held = self.held
  copy.move = self.move
  copy.grounded = self.grounded
  copy.jumped = self.jumped
  copy.landed = self.landed
  return copy
end

function Parkour.new(params)
  local self = setmetatable({
    params = params,
    dt = 1 / params.tick_rate,
    standing = Body.of_size(params.body_width, params.body_height),
    footing = Footing.of(params.max_slope_degrees, params.slope_speed, params.floor_snap),
    -- heights this close count as equal, so rounding never picks a move
    tolerance = math.min(params.body_width, params.body_height) * 1e-9,
    momentum = params.speed_model == "momentum",
  }, Parkour)
  self.recovery_per_tick = params.landing_crouch / LANDING_RECOVERY_TIME * self.dt
  self.coyote_ticks = to_ticks(params.coyote_time, params.tick_rate)
  self.buffer_ticks = to_ticks(params.jump_buffer, params.tick_rate)
  self.vault_ticks = to_ticks(params.vault_time, params.tick_rate)
  self.mantle_ticks = to_ticks(params.mantle_time, params.tick_rate)
  self.pause_ticks = to_ticks(params.landing_pause, params.tick_rate)
  return self
end

function Parkour:body(state)
  return self.standing
end

--- A body at rest, with the middle of its feet here.
function Parkour:spawn(mover, feet)
  mover:begin(self.standing, self.footing)
  local state = State.new()
  state.position = feet:clone()
  state.grounded = mover:has_floor(feet)
  state.move = state.grounded and "idle" or "fall"
  if mover:has_features() and mover:touched_between(feet, feet).hazard then
    Parkour.die(state)
  end
  return state
end

function Parkour:advance(state, input, mover)
  -- Input and timers
  state.tick = state.tick + 1
  if holds(bit.band(input, bit.bnot(state.held)), Action.JUMP) then
    state.windows:press(state.tick, self.buffer_ticks)
  end
  if state.grounded then
    state.windows:stand(state.tick, self.coyote_ticks)
  end
  state.held = input
  state.jumped = false
  state.landed = false
  state.crouch = math.max(state.crouch - self.recovery_per_tick, 0)

  -- Scripted moves
  if self:follow_scripted_move(state, mover) then
    return
  end

  -- Jump
  if state.windows:wants_jump(state.tick) and state.windows:has_footing(state.tick) then
    state.windows:use_up()
    state.velocity.y = self.params.jump_speed
    state.grounded = false
    state.jumped = true
  end

  -- Vault
  local direction = steering(input)
  if direction ~= 0 then
    state.facing = direction
    if state.grounded and state.velocity.x * direction >= 0 and self:try_vault(state, mover) then
      return
    end
  end

  -- Running and gravity
  self:run(state, direction)
  local speed = Vec2.new(state.velocity.x, state.grounded and 0 or self:apply_gravity(state))

  -- Move
  local contacts = mover:slide(state.position, speed * self.dt, state.grounded)
  state.landed = contacts.on_floor and not state.grounded
  state.grounded = contacts.on_floor
  if contacts.on_slant then
    state.velocity = self.footing:deflected(state.velocity, contacts.slant_normal):clone()
  end
  if contacts.on_floor or contacts.on_ceiling then
    state.velocity.y = 0
  end
  if contacts.on_wall then
    state.velocity.x = 0
  end

  -- What the body is doing now
  if state.grounded then
    state.move = state.velocity.x == 0 and "idle" or "run"
  else
    state.move = state.velocity.y > 0 and "jump" or "fall"
  end
  if state.landed then
    self:land(state, -speed.y)
  end
  local pauses = state.landed and self.pause_ticks > 0
  if contacts.on_wall and speed.x * direction > 0 and not pauses then
    self:try_climb(state, speed.x * direction, mover)
  end
end

--- Plays one tick. `input` is the actions that are held.
function Parkour:step(state, input, mover)
  mover:begin(self.standing, self.footing)

  -- Platforms move first, then the body, and then what it touches acts on it.
  local start = state.position:clone()
  local platform_velocity = Vec2.new()
  if mover:has_features() and not state:is_dead() then
    platform_velocity = self:ride_platforms(state, mover)
  end
  self:advance(state, input, mover)
  if mover:has_features() and not state:is_dead() then
    self:touch_pieces(state, start, platform_velocity, mover)
  end
end

-- Scripted moves

--- True if the move took the whole tick.
function Parkour:follow_scripted_move(state, mover)
  if state.move == "land" then
    return state.tick < state.pause_end
  elseif state.move == "climb" then
    return self:climb(state, mover)
  elseif state.move == "vault" or state.move == "mantle" then
    return self:clamber(state, mover)
  elseif state.move == "dead" then
    return true
  else
    return false
  end
end

function Parkour:climb(state, mover)
  local mantle_y = state.clamber.edge.y - self.params.mantle_height
  if state.position.y >= mantle_y - self.tolerance then
    state.move = "mantle"
    state.clamber.from = state.position:clone()
    state.clamber:set_duration(self.mantle_ticks)
    return self:clamber(state, mover)
  end
  if holds(state.held, Action.DOWN) or steering(state.held) == -state.facing then
    state.move = "fall"
    state.velocity.y = 0
  else
    local y = math.min(state.position.y + state.velocity.y * self.dt, mantle_y)
    if not mover:place(state.position, Vec2.new(state.position.x, y)) then
      Parkour.lose_hold(state)
    end
  end
  return true
end

--- One tick of a vault or a mantle. False once it is over.
function Parkour:clamber(state, mover)
  if state.clamber:finished() then
    return false
  end
  local next = state.clamber:advance()
  state.velocity = (next - state.position) * self.params.tick_rate
  if not mover:place(state.position, next) then
    Parkour.lose_hold(state)
  elseif state.clamber:finished() then
    state.velocity = Vec2.new(state.facing * state.carried_speed, 0)
    state.grounded = mover:has_floor(next)
  end
  return true
end

-- Running and falling

function Parkour:run(state, direction)
  if self.momentum then
    local accel = state.grounded and self.params.ground_accel or self.params.air_accel
    state.velocity.x = approach(
      state.velocity.x, direction * self.params.run_speed, accel * self.dt
    )
  else
    state.velocity.x =
      direction * (state.grounded and self.params.run_speed or self.params.air_speed)
  end
end

--- Returns the vertical speed at which the integrator moves this tick.
function Parkour:apply_gravity(state)
  local before = state.velocity.y
  local jump_overwrites = state.jumped and self.params.integrator == "gravity_jump_move"
  if not jump_overwrites then
    state.velocity.y = state.velocity.y - self.params.gravity * self.dt
  end
  return travel_speed(self.params.integrator, before, state.velocity.y)
end

function Parkour:land(state, fall_speed)
  state.impact_speed = fall_speed
  if self.momentum then
    local hardness = fall_speed / self.params.landing_speed
    local loss = (1 - self.params.landing_keep) * hardness
    state.crouch = math.min(self.params.landing_crouch * hardness, self.params.body_height / 2)
    state.velocity.x = state.velocity.x * math.max(1 - loss, 0)
  end
  if self.pause_ticks > 0 then
    state.move = "land"
    state.pause_end = state.tick + 1 + self.pause_ticks
    state.velocity.x = 0
  end
end

-- Walls

function Parkour:try_vault(state, mover)
  local highest = state.position.y + self.params.vault_max_height - self.tolerance
  local wall = mover:find_wall(
    state.position, state.facing, self.momentum and self.params.vault_reach or 0, highest
  )
  return wall.found and wall.top <= highest and self:start_vault(state, wall, mover)
end

--- Goes over a thin wall and down to the floor behind it, if there is one, and otherwise onto it.
function Parkour:start_vault(state, wall, mover)
  local feet = state.position:clone()
  local edge = Vec2.new(wall.contact_x, wall.top)
  local thickest = self.params.vault_reach + self.tolerance
  local thickness = mover:thickness_of(wall, state.facing, thickest)
  local over_x = edge.x + state.facing * (thickness + self.params.body_width)
  local vault = Clamber.new(feet, edge, over_x, Vec2.new(over_x + (edge.x - feet.x), feet.y))
  if thickness > thickest or not mover:has_floor(vault.to) or not vault:has_room(mover) then
    vault = Clamber.onto(feet, edge, edge.x + state.facing * self.params.body_width)
    if not vault:has_room(mover) then
      return false
    end
  end

  state.carried_speed = self.momentum and math.abs(state.velocity.x) * self.params.vault_keep or 0
  if self.momentum then
    vault.rise_ticks = self:vault_leg_ticks(state, vault.edge.x - feet.x, QUICKEST_VAULT_RISE)
    vault.cross_ticks = self:vault_leg_ticks(state, vault.over_x - vault.edge.x, 0)
    vault.drop_ticks = vault:drops() and vault.rise_ticks or 0
  else
    vault:set_duration(self.vault_ticks)
  end
  state.clamber = vault:clone()
  state.move = "vault"
  state.grounded = false
  state.windows.coyote_end = 0
  return self:clamber(state, mover)
end

--- How long one leg of a vault takes at the speed that it carries.
function Parkour:vault_leg_ticks(state, distance, quickest)
  local pace = math.max(state.carried_speed, self.params.climb_speed)
  local time = math.min(math.max(math.abs(distance) / pace, quickest), SLOWEST_VAULT_LEG)
  return math.max(to_ticks(time, self.params.tick_rate), 1)
end

function Parkour:try_climb(state, arrival_speed, mover)
  local feet = state.position:clone()
  local highest = feet.y + self.params.climb_max_height + self.tolerance
  local wall = mover:find_wall(feet, state.facing, 0, highest)
  local vaults =
    state.grounded and wall.top <= feet.y + self.params.vault_max_height - self.tolerance
  if not wall.found or wall.top > highest or vaults or holds(state.held, Action.DOWN) then
    return
  end
  local mantle = Clamber.onto(
    feet, Vec2.new(feet.x, wall.top), feet.x + state.facing * self.params.body_width
  )
  if not mantle:has_room(mover) then
    return
  end

  local carried = self.momentum and arrival_speed or 0
  state.clamber = mantle:clone()
  state.carried_speed = carried * self.params.mantle_keep
  state.velocity = Vec2.new(0, math.max(carried * self.params.climb_keep, self.params.climb_speed))
  state.move = "climb"
  state.grounded = false
  state.windows.coyote_end = 0
end

-- Moving platforms, hazards and springs

--- Returns the velocity of the platform that carried the body.
function Parkour:ride_platforms(state, mover)
  local ride = mover:ride(
    state.position,
    time_of(state.tick, self.params.tick_rate),
    time_of(state.tick + 1, self.params.tick_rate),
    state.grounded
  )
  local scripted =
    state.move == "land" or state.move == "vault" or state.move == "climb" or state.move == "mantle"
  if ride.crushed then
    Parkour.die(state)
  elseif ride.pushed and scripted then
    Parkour.lose_hold(state)
  end
  return ride.carried * self.params.tick_rate
end

function Parkour:touch_pieces(state, start, platform_velocity, mover)
  local flies = state.move == "jump" or state.move == "fall"
  if self.params.keep_platform_speed and flies then
    state.velocity = state.velocity + platform_velocity
  end

  local touch = mover:touched_between(start, state.position)
  if touch.hazard then
    Parkour.die(state)
  elseif touch.spring_speed > 0 then
    state.move = "jump"
    state.velocity.y = touch.spring_speed
    state.grounded = false
    state.windows:use_up()
  end
end

--- A platform has broken into a scripted move.
function Parkour.lose_hold(state)
  state.move = "fall"
  state.velocity = Vec2.new()
end

function Parkour.die(state)
  state.move = "dead"
  state.velocity = Vec2.new()
  state.grounded = false
end

Parkour.State = State

return Parkour
