-- The platformer's rules. Their order is the behaviour, so `advance` reads from top to bottom.

local bit = require("bit")

local folder = (...):match("^(.-)platformer$")
local Body = require(folder .. "body")
local Clamber = require(folder .. "clamber")
local Footing = require(folder .. "footing")
local Vec2 = require(folder .. "geometry").Vec2
local Action = require(folder .. "input").Action
local climbing = require(folder .. "input").climbing
local holds = require(folder .. "input").holds
local steering = require(folder .. "input").steering
local approach = require(folder .. "motion").approach
local round_to_even = require(folder .. "motion").round_to_even
local travel_speed = require(folder .. "motion").travel_speed
local LONGEST_INPUT_DELAY = require(folder .. "platformer_params").LONGEST_INPUT_DELAY
local JumpWindows = require(folder .. "ticks").JumpWindows
local time_of = require(folder .. "ticks").time_of
local to_ticks = require(folder .. "ticks").to_ticks

--- A side-view hero who runs, jumps, crouches, dashes and catches ledges.
local Platformer = {}
Platformer.__index = Platformer

--- Speeds this close, as a share, count as equal. Round constants often meet exactly, and rounding,
--- which changes with the unit of length, would then choose the gravity.
local SPEED_TOLERANCE = 1e-9
--- This share of the run speed ends an approach that would otherwise go on for ever.
local ARRIVAL_SHARE = 1e-12

local UNLIMITED = 1e300 -- beyond any speed, and still finite once it is scaled
local REGRAB_TIME = 0.25 -- s: long enough to fall clear of a ledge that was let go
--- Round speeds often end a move on exactly half a pixel. A game's tick is a hair too long, as 1/60
--- s is in 32 bits, and that settles which way it rounds.
local PIXEL_TICK_SCALE = 1 + 5e-8

--- `"dash"`, `"hang"`, `"climb"` and `"ladder"` are scripted: each lasts until its own rule ends
--- it. `"dead"` never ends. The others describe what the last tick did.
---@alias Move
---| "idle"
---| "run"
---| "crouch"
---| "jump"
---| "fall"
---| "dash"
---| "hang"
---| "climb"
---| "wall_slide"
---| "ladder"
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
    -- Each is the first tick on which something is over.
    sustain_end = 0,
    ceiling_grace_end = 0,
    dash_end = 0,
    cooldown_end = 0,
    steering_lock_end = 0,
    wall_coyote_end = 0,
    regrab_end = 0,
    launch_speed = 0,
    run_accel = 0, -- what `"smooth"` carries from tick to tick
    remainder = Vec2.new(), -- motion that has not yet made a whole pixel
    climb = Clamber.new(),
    air_jumps_used = 0,
    air_dashes_used = 0,
    facing = 1,
    wall_side = 0, -- of the last wall that was touched in the air
    held = Action.NONE,
    held_earlier = Action.NONE, -- with an input delay: the ticks before, latest lowest
    move = "idle",
    grounded = false,
    crouched = false,
    jumped = false, -- a jump began on the last tick
    landed = false, -- the last tick came down on a floor
    dashed = false, -- a dash began on the last tick
    cut_pending = false, -- rising from a jump that has not been cut
    cut_gravity = false, -- under the heavier gravity of `"gravity"`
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
  copy.sustain_end = self.sustain_end
  copy.ceiling_grace_end = self.ceiling_grace_end
  copy.dash_end = self.dash_end
  copy.cooldown_end = self.cooldown_end
  copy.steering_lock_end = self.steering_lock_end
  copy.wall_coyote_end = self.wall_coyote_end
  copy.regrab_end = self.regrab_end
  copy.launch_speed = self.launch_speed
  copy.run_accel = self.run_accel
  copy.remainder = self.remainder:clone()
  copy.climb = self.climb:clone()
  copy.air_jumps_used = self.air_jumps_used
  copy.air_dashes_used = self.air_dashes_used
  copy.facing = self.facing
  copy.wall_side = self.wall_side
  copy.held = self.held
  copy.held_earlier = self.held_earlier
  copy.move = self.move
  copy.grounded = self.grounded
  copy.crouched = self.crouched
  copy.jumped = self.jumped
  copy.landed = self.landed
  copy.dashed = self.dashed
  copy.cut_pending = self.cut_pending
  copy.cut_gravity = self.cut_gravity
  return copy
end

--- Which of the rules that few games use are on.
local Extras = {}
Extras.__index = Extras

function Extras.new()
  return setmetatable({
    delays_input = false,
    auto_jumps = false,
    remembers_walls = false,
    runs_first = false,
    runs_first_on_ground = false,
    moves_at_old_speed = false,
    falls_first = false,
    falls_on_ground = false,
    has_apex_grip = false,
    has_fall_grip = false,
    runs_smoothly = false,
    has_drag = false,
    moves_whole_pixels = false,
  }, Extras)
end

--- One tick's change of running speed: a fixed amount plus a share of what is left.
local Ramp = {}
Ramp.__index = Ramp

function Ramp.new(amount, share)
  return setmetatable({
    amount = amount or 0,
    share = share or 0,
  }, Ramp)
end

--- How running works on the ground, or in one part of a flight.
local Grip = {}
Grip.__index = Grip

function Grip.new()
  return setmetatable({
    top_speed = 0,
    speed_up = Ramp.new(),
    slow_down = Ramp.new(),
    turn_scale = 1,
    overspeed_scale = 1,
    smooth_time = 0, -- s
  }, Grip)
end

function Grip:clone()
  local copy = Grip.new()
  copy.top_speed = self.top_speed
  copy.speed_up = self.speed_up
  copy.slow_down = self.slow_down
  copy.turn_scale = self.turn_scale
  copy.overspeed_scale = self.overspeed_scale
  copy.smooth_time = self.smooth_time
  return copy
end

local function or_unlimited(limit)
  return limit > 0 and limit or UNLIMITED
end

function Platformer.new(params)
  local self = setmetatable({
    extras = Extras.new(),
    ground = Grip.new(),
    rising = Grip.new(),
    params = params,
    dt = (params.pixel_size > 0 and PIXEL_TICK_SCALE or 1) / params.tick_rate,

    -- Body
    standing = Body.of_size(params.body_width, params.body_height),
  }, Platformer)
  self.crouching = Body.new(
    self.standing.half_width, math.min(params.crouch_height, params.body_height), self.standing.skin
  )
  self.footing = Footing.of(params.max_slope_degrees, params.slope_speed, params.floor_snap)

  -- Flight
  self.lowest_speed = -or_unlimited(params.max_fall_speed)
  self.highest_speed = or_unlimited(params.max_rise_speed)
  self.apex_speed = params.apex_threshold * (1 - SPEED_TOLERANCE) -- a slower body is near the apex
  -- the share of vertical speed that a tick keeps
  self.drag_keep = math.max(1 - params.vertical_drag * self.dt, 0)

  -- Running
  self.ground.top_speed = params.run_speed
  self.ground.speed_up = self:ramp_for(
    params.accel_mode, params.ground_accel, params.ground_accel_rate
  )
  self.ground.slow_down = self:ramp_for(
    params.stop_mode, params.ground_friction, params.ground_stop_rate
  )
  self.ground.turn_scale = params.turn_accel_scale
  self.ground.overspeed_scale = params.overspeed_scale
  self.ground.smooth_time = params.ground_smooth_time

  self.rising.top_speed = params.air_speed > 0 and params.air_speed or params.run_speed
  self.rising.speed_up = self:ramp_for(params.accel_mode, params.air_accel, params.air_accel_rate)
  self.rising.slow_down = self:ramp_for(params.stop_mode, params.air_friction, params.air_stop_rate)
  self.rising.turn_scale = params.turn_accel_scale * params.air_turn_scale
  self.rising.overspeed_scale = params.overspeed_scale * params.air_overspeed_scale
  self.rising.smooth_time = params.air_smooth_time

  self.falling = self.rising:clone()
  self.falling.speed_up = Platformer.scaled(self.rising.speed_up, params.fall_accel_scale)
  self.falling.slow_down = Platformer.scaled(self.rising.slow_down, params.fall_stop_scale)

  self.apex = self.rising:clone()
  self.apex.top_speed = self.apex.top_speed * params.apex_run_scale
  self.apex.speed_up = Platformer.scaled(self.rising.speed_up, params.apex_accel_scale)
  self.apex.slow_down = Platformer.scaled(self.rising.slow_down, params.apex_accel_scale)

  -- Timers
  local rate = params.tick_rate
  self.coyote_ticks = to_ticks(params.coyote_time, rate)
  self.buffer_ticks = to_ticks(params.jump_buffer, rate)
  self.sustain_ticks = to_ticks(params.sustain_time, rate)
  self.ceiling_grace_ticks = to_ticks(params.ceiling_grace, rate)
  self.dash_ticks = params.can_dash and to_ticks(params.dash_time, rate) or 0
  -- from the start of a dash
  self.cooldown_ticks =
    to_ticks(params.dash_cooldown, rate) + (params.cooldown_from_start and 0 or self.dash_ticks)
  self.lock_ticks = to_ticks(params.wall_jump_lock, rate)
  self.wall_coyote_ticks = params.can_wall_jump and to_ticks(params.wall_coyote_time, rate) or 0
  self.climb_ticks = to_ticks(params.climb_time, rate)
  self.regrab_ticks = to_ticks(REGRAB_TIME, rate)

  -- Extras
  self.extras.delays_input = params.jump_delay > 0 or params.steer_delay > 0
  self.extras.auto_jumps = params.auto_jump
  self.extras.remembers_walls = self.wall_coyote_ticks > 0
  self.extras.runs_first = params.run_order == "before_jump" or params.run_order == "after_move"
  self.extras.runs_first_on_ground = params.run_order == "before_ground_jump"
  self.extras.moves_at_old_speed = params.run_order == "after_move"
  self.extras.falls_first = params.integrator == "gravity_jump_move"
  self.extras.falls_on_ground = params.gravity_on_ground
  self.extras.has_apex_grip = params.apex_run_scale ~= 1 or params.apex_accel_scale ~= 1
  self.extras.has_fall_grip = params.fall_accel_scale ~= 1 or params.fall_stop_scale ~= 1
  self.extras.runs_smoothly = params.accel_mode == "smooth"
  self.extras.has_drag = self.drag_keep < 1
  self.extras.moves_whole_pixels = params.pixel_size > 0
  return self
end

function Platformer:body(state)
  return state.crouched and self.crouching or self.standing
end

function Platformer:advance(state, held, mover, extras)
  -- Input
  local before = state.held
  local input = held
  if extras.delays_input then
    before = self:acted_on(state)
  end
  Platformer.remember(state, held, extras)
  if extras.delays_input then
    input = self:acted_on(state)
  end
  local pressed = bit.band(input, bit.bnot(before))

  -- Timers
  state.tick = state.tick + 1
  state.jumped = false
  state.landed = false
  state.dashed = false
  if state.grounded then
    state.windows:stand(state.tick, self.coyote_ticks)
    state.air_jumps_used = 0
    state.air_dashes_used = 0
    state.cut_gravity = false
  elseif extras.remembers_walls then
    self:remember_wall(state, mover)
  end
  if holds(extras.auto_jumps and state.grounded and input or pressed, Action.JUMP) then
    state.windows:press(state.tick, self.buffer_ticks)
  end

  -- Scripted moves
  if Platformer.is_scripted(state.move) and self:follow_scripted_move(state, input, mover) then
    return
  end

  -- Ladders
  if mover:has_features() and self:use_ladder(state, input, pressed, mover) then
    return
  end

  -- Crouch
  if state.crouched or holds(input, Action.DOWN) then
    self:crouch(state, input, mover)
  end

  -- Running and gravity, in games that put them before the jump
  local old_run_speed = state.velocity.x
  local runs_first = extras.runs_first or (extras.runs_first_on_ground and state.grounded)
  if runs_first then
    self:run(state, Platformer.steered(state, input), extras)
  end
  if extras.falls_first and (not state.grounded or extras.falls_on_ground) then
    self:apply_gravity(state, input, extras)
  end

  -- Jump
  if state.windows:wants_jump(state.tick) then
    self:try_jump(state, input, pressed, mover)
  end
  if state.cut_pending then
    self:cut_jump(state, input)
  end

  -- Dash
  local direction = Platformer.steered(state, input)
  if holds(pressed, Action.DASH) and self:try_dash(state, direction) then
    self:dash(state, mover)
    return
  end

  -- Running and gravity
  if not runs_first then
    self:run(state, direction, extras)
  end
  local rise_speed = 0
  if not state.grounded or extras.falls_on_ground then
    rise_speed =
      extras.falls_first and math.min(state.velocity.y, self.highest_speed)
      or self:apply_gravity(state, input, extras)
  end

  -- Move
  local start_y = state.position.y
  local run_speed = extras.moves_at_old_speed and old_run_speed or state.velocity.x
  local stalled = self:travel(
    state, Vec2.new(run_speed * self.dt, rise_speed * self.dt), mover, extras
  )

  -- What the body is doing now
  if not state.grounded then
    state.move = state.velocity.y > 0 and "jump" or "fall"
    if stalled and direction ~= 0 and rise_speed <= 0 then
      self:meet_wall(state, input, start_y, mover)
    end
  elseif state.crouched then
    state.move = "crouch"
  else
    state.move = state.velocity.x == 0 and "idle" or "run"
  end
end

--- Plays one tick. `input` is the actions that are held.
function Platformer:step(state, input, mover)
  mover:begin(self:body(state), self.footing)

  -- Platforms move first, then the body, and then what it touches acts on it.
  local start = state.position:clone()
  local platform_velocity = Vec2.new()
  if mover:has_features() and not state:is_dead() then
    platform_velocity = self:ride_platforms(state, mover)
  end
  self:advance(state, input, mover, self.extras)
  if mover:has_features() and not state:is_dead() then
    self:touch_pieces(state, start, platform_velocity, mover)
  end
end

-- Input

function Platformer.remember(state, held, extras)
  local kept = bit.lshift(1, LONGEST_INPUT_DELAY * Action.COUNT) - 1
  if extras.delays_input then
    state.held_earlier = bit.band(
      bit.bor(bit.lshift(state.held_earlier, Action.COUNT), bit.band(state.held, Action.ALL)), kept
    )
  end
  state.held = held
end

--- The input that reaches the rules, once the buttons and the directions have each been delayed.
function Platformer:acted_on(state)
  local buttons = bit.bor(Action.JUMP, Action.DASH)
  local directions = bit.band(Action.ALL, bit.bnot(buttons))
  local history = bit.bor(
    bit.lshift(state.held_earlier, Action.COUNT), bit.band(state.held, Action.ALL)
  )
  return bit.bor(
    bit.band(bit.rshift(history, self.params.jump_delay * Action.COUNT), buttons),
    bit.band(bit.rshift(history, self.params.steer_delay * Action.COUNT), directions)
  )
end

--- The direction that is held, unless a wall jump has locked it.
function Platformer.steered(state, input)
  return state.tick < state.steering_lock_end and state.facing or steering(input)
end

-- Scripted moves and crouching

function Platformer.is_scripted(move)
  return move == "dash" or move == "hang" or move == "climb" or move == "dead"
end

--- True if the move took the whole tick.
function Platformer:follow_scripted_move(state, input, mover)
  if state.move == "dash" then
    return self:dash(state, mover)
  elseif state.move == "hang" then
    return self:hang(state, input, mover)
  elseif state.move == "climb" then
    return self:climb(state, mover)
  elseif state.move == "dead" then
    return true
  else
    return false
  end
end

function Platformer:crouch(state, input, mover)
  local ducks = self.params.can_crouch and state.grounded and holds(input, Action.DOWN)
  if mover:resize(state.position, ducks and self.crouching or self.standing) then
    state.crouched = ducks
  end
end

-- Jumping

--- Down drops through a platform. Otherwise a jump is from the ground, a wall or the air.
function Platformer:try_jump(state, input, pressed, mover)
  if
    self.params.can_drop_through
    and state.grounded
    and holds(input, Action.DOWN)
    and mover:drop_through(state.position)
  then
    state.grounded = false
    state.windows:use_up()
    return
  end

  local speed = self.params.jump_speed
  if not state.windows:has_footing(state.tick) then
    if self.params.can_wall_jump and self:try_wall_jump(state, input, mover) then
      return
    end
    if not holds(pressed, Action.JUMP) or state.air_jumps_used >= self.params.air_jumps then
      return
    end
    state.air_jumps_used = state.air_jumps_used + 1
    speed = speed * self.params.air_jump_scale
    state.velocity.x = state.velocity.x * self.params.air_jump_run_scale
  end
  state.velocity.x = state.velocity.x + steering(input) * self.params.jump_boost
  self:launch(state, speed)
end

function Platformer:launch(state, speed)
  state.velocity.y = speed
  state.launch_speed = speed
  state.sustain_end = state.tick + self.sustain_ticks
  state.ceiling_grace_end = state.tick + self.ceiling_grace_ticks
  state.wall_coyote_end = 0
  state.windows:use_up()
  state.grounded = false
  state.jumped = true
  state.cut_pending = true
  state.cut_gravity = false
end

--- Variable jump height. `apply_gravity` has the kind that scales gravity.
function Platformer:cut_jump(state, input)
  if holds(input, Action.JUMP) then
    if self.params.cut_mode == "sustain" and state.tick < state.sustain_end then
      state.velocity.y = state.launch_speed
    end
    return
  end
  if self.params.cut_mode == "gravity" then
    return
  end

  state.cut_pending = false
  if self.params.cut_mode == "multiply" and state.velocity.y > 0 then
    state.velocity.y = state.velocity.y * self.params.jump_cut
  end
  if self.params.cut_mode == "clamp" and state.velocity.y > self.params.cut_threshold then
    state.velocity.y = math.min(state.velocity.y, self.params.cut_speed)
  end
end

--- Returns the vertical speed at which the integrator moves this tick.
function Platformer:apply_gravity(state, input, extras)
  local before = state.velocity.y
  local rising = before > self.params.gravity_down_below
  local released = not holds(input, Action.JUMP)

  local gravity = rising and self.params.gravity_up or self.params.gravity_down
  if self.params.cut_mode == "gravity" then
    if self.params.cut_while_released then
      state.cut_gravity = released
    elseif released and state.cut_pending and before > 0 then
      state.cut_gravity = true
    end
    if state.cut_gravity then
      gravity = gravity * (rising and self.params.cut_gravity_scale or self.params.cut_fall_scale)
    end
  end
  if self:is_near_apex(state) and not (self.params.apex_needs_hold and released) then
    gravity = gravity * self.params.apex_gravity_scale
  end

  local after = before - gravity * self.dt
  if math.abs(after) < before * SPEED_TOLERANCE then
    after = 0
  end
  if extras.has_drag then
    after = after * self.drag_keep
  end

  local slides = state.move == "wall_slide"
  local lowest =
    slides and math.max(self.lowest_speed, -self.params.wall_slide_speed) or self.lowest_speed
  state.velocity.y = math.min(math.max(after, lowest), self.highest_speed)
  return travel_speed(
    self.params.integrator, math.min(before, self.highest_speed), state.velocity.y
  )
end

function Platformer:is_near_apex(state)
  return math.abs(state.velocity.y) < self.apex_speed
end

-- Dashing

function Platformer:try_dash(state, direction)
  if self.dash_ticks == 0 or state.tick < state.cooldown_end then
    return false
  end
  if not state.grounded then
    if state.air_dashes_used >= self.params.air_dashes then
      return false
    end
    state.air_dashes_used = state.air_dashes_used + 1
  end
  if direction ~= 0 then
    state.facing = direction
  end
  state.move = "dash"
  state.dashed = true
  state.dash_end = state.tick + self.dash_ticks
  state.cooldown_end = state.tick + self.cooldown_ticks
  state.cut_pending = false
  return true
end

--- False once the dash is over.
function Platformer:dash(state, mover)
  if state.tick < state.dash_end then
    state.velocity = Vec2.new(state.facing * self.params.dash_speed, 0)
    self:travel(state, Vec2.new(state.velocity.x * self.dt, 0), mover, self.extras)
    return true
  end
  self:end_dash(state)
  return false
end

function Platformer:end_dash(state)
  local stopped_by_wall = state.velocity.x == 0
  local exit_speed =
    self.params.dash_exit_speed > 0 and self.params.dash_exit_speed or self.params.run_speed
  if not stopped_by_wall then
    state.velocity.x = state.facing * exit_speed
  end
  state.move = "fall"
end

-- Running

function Platformer:grip_of(state, extras)
  if state.grounded then
    return self.ground
  end
  if extras.has_apex_grip and self:is_near_apex(state) then
    return self.apex
  end
  return extras.has_fall_grip and state.velocity.y <= 0 and self.falling or self.rising
end

function Platformer:run(state, direction, extras)
  local grip = self:grip_of(state, extras)
  local top = state.crouched and state.grounded and self.params.crouch_speed or grip.top_speed
  local target = direction * top
  if direction ~= 0 then
    state.facing = direction
  end
  if extras.runs_smoothly then
    self:run_smoothly(state, target, grip.smooth_time)
    return
  end
  if direction == 0 then
    state.velocity.x = Platformer.ramped(state.velocity.x, target, grip.slow_down, 1)
    return
  end

  local forward_speed = state.velocity.x * direction
  if forward_speed > top then
    state.velocity.x = Platformer.ramped(
      state.velocity.x, target, grip.speed_up, grip.overspeed_scale
    )
  elseif forward_speed < 0 or (forward_speed == 0 and self.params.turn_mode == "friction") then
    state.velocity.x = self:turn(state.velocity.x, target, grip)
  else
    state.velocity.x = Platformer.ramped(state.velocity.x, target, grip.speed_up, 1)
  end
end

--- The speed after a tick of holding the direction against the motion.
function Platformer:turn(speed, target, grip)
  if self.params.turn_mode == "restart" then
    return Platformer.ramped(0, target, grip.speed_up, 1)
  end
  if self.params.turn_mode == "friction" then
    return Platformer.ramped(speed, target, grip.slow_down, grip.turn_scale)
  end
  local next = Platformer.ramped(speed, target, grip.speed_up, grip.turn_scale)
  return self.params.turn_mode == "stop_at_zero" and next * speed < 0 and 0 or next
end

function Platformer.ramped(speed, target, rate, scale)
  local change = rate.amount
  if rate.share > 0 then
    change = change + rate.share * math.abs(target - speed)
  end
  return approach(speed, target, change * scale)
end

--- A critically damped spring, stepped as Unity's SmoothDamp steps it.
function Platformer:run_smoothly(state, target, smooth_time)
  local stiffness = 2 / smooth_time
  local x = stiffness * self.dt
  local decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x) -- nearly e^-x

  local gap = state.velocity.x - target
  local drift = (state.run_accel + stiffness * gap) * self.dt
  local next_gap = (gap + drift) * decay
  local overshoots = gap * next_gap <= 0
  local arrives = overshoots or math.abs(next_gap) < self.params.run_speed * ARRIVAL_SHARE
  state.velocity.x = arrives and target or target + next_gap
  state.run_accel = arrives and 0 or (state.run_accel - stiffness * drift) * decay
end

-- Moving

--- True if the body got no further sideways than a wall would let it.
function Platformer:travel(state, delta, mover, extras)
  if extras.moves_whole_pixels then
    delta = self:in_whole_pixels(state, delta)
  end
  local start = state.position:clone()
  local contacts = mover:slide(state.position, delta, state.grounded)
  if contacts.on_ceiling or (contacts.on_wall and self.params.slot_correction > 0) then
    contacts = self:forgive_corners(state, start, delta, contacts, mover)
  end

  if contacts.on_slant then
    state.velocity = self.footing:deflected(state.velocity, contacts.slant_normal):clone()
  end
  if contacts.on_wall then
    state.velocity.x = 0
    state.remainder.x = 0
  end
  if contacts.on_floor or (contacts.on_ceiling and state.tick >= state.ceiling_grace_end) then
    state.velocity.y = 0
    state.remainder.y = 0
    state.cut_pending = false
  end
  state.landed = contacts.on_floor and not state.grounded
  state.grounded = contacts.on_floor
  return contacts.on_wall or delta.x == 0
end

function Platformer:in_whole_pixels(state, delta)
  local pixel = self.params.pixel_size
  local wanted = state.remainder + delta
  local whole = Vec2.new(
    round_to_even(wanted.x / pixel) * pixel, round_to_even(wanted.y / pixel) * pixel
  )
  state.remainder = wanted - whole
  return whole
end

--- Takes a body that clipped a corner round it, and returns the contacts that are left.
function Platformer:forgive_corners(state, start, delta, contacts, mover)
  contacts = contacts:clone()
  local finds_slots = state.move == "dash" or not (state.grounded or self.params.slot_needs_dash)
  if
    contacts.on_wall
    and self.params.slot_correction > 0
    and finds_slots
    and mover:round_corner(
      state.position, start, Vec2.new(delta.x, 0), self.params.slot_correction, 1
    )
  then
    start = state.position:clone()
    contacts = mover:slide(state.position, Vec2.new(0, delta.y), false)
  end
  if
    contacts.on_ceiling
    and self.params.corner_correction > 0
    and mover:round_corner(
      state.position,
      Vec2.new(state.position.x, start.y),
      Vec2.new(0, delta.y),
      self.params.corner_correction,
      state.facing
    )
  then
    contacts.on_ceiling = false
  end
  return contacts
end

-- Before the body moves

--- Returns the velocity of the platform that carried it.
function Platformer:ride_platforms(state, mover)
  local ride = mover:ride(
    state.position,
    time_of(state.tick, self.params.tick_rate),
    time_of(state.tick + 1, self.params.tick_rate),
    state.grounded
  )
  if ride.crushed then
    Platformer.die(state)
  elseif ride.pushed and (state.move == "hang" or state.move == "climb") then
    state.move = "fall"
    state.velocity = Vec2.new()
  end
  return ride.carried * self.params.tick_rate
end

-- Ladders

--- Up or down takes hold of a ladder, and a jump or a dash lets go. True if it took the whole tick.
function Platformer:use_ladder(state, input, pressed, mover)
  local holding = state.move == "ladder"
  local rise = climbing(input)
  local leaps =
    state.windows:wants_jump(state.tick) or (self.dash_ticks > 0 and holds(pressed, Action.DASH))
  if not holding and (rise == 0 or leaps or state.tick < state.regrab_end) then
    return false
  end
  local ladder = mover:find_ladder(state.position)
  if holding and (leaps or not ladder.found) then
    self:let_go_of_ladder(state, leaps)
  end
  if leaps or not ladder.found then
    return false
  end

  local speed = self.params.run_speed * self.params.ladder_speed_scale
  local velocity = Vec2.new(holding and steering(input) * speed or 0, rise * speed)
  local start_y = state.position.y
  local stands = mover:climb(state.position, ladder, velocity * self.dt)
  if not holding and stands and state.position.y == start_y then
    return false -- it stands at the end that it would climb toward
  end

  if state.crouched then
    self:crouch(state, Action.NONE, mover)
  end
  if steering(input) ~= 0 then
    state.facing = steering(input)
  end
  state.move = stands and "idle" or "ladder"
  state.velocity = stands and Vec2.new() or velocity:clone()
  state.run_accel = 0
  state.grounded = stands
  Platformer.regain_air_moves(state)
  return true
end

function Platformer:let_go_of_ladder(state, leaps)
  state.move = "fall"
  state.velocity.y = 0
  state.windows:stand(state.tick, self.coyote_ticks)
  if leaps then
    state.regrab_end = state.tick + self.regrab_ticks
  end
end

-- After the body has moved

function Platformer:touch_pieces(state, start, platform_velocity, mover)
  local flies = state.move == "jump" or state.move == "fall"
  if self.params.keep_platform_speed and flies then
    state.velocity = state.velocity + platform_velocity
  end

  local touch = mover:touched_between(start, state.position)
  if touch.hazard then
    Platformer.die(state)
  elseif touch.spring_speed > 0 then
    if state.move == "dash" then
      self:end_dash(state)
    end
    state.move = "jump"
    state.velocity.y = touch.spring_speed
    state.grounded = false
    state.windows:use_up()
    Platformer.regain_air_moves(state)
  end
end

--- A ladder or a spring ends the last jump, as the ground does.
function Platformer.regain_air_moves(state)
  state.air_jumps_used = 0
  state.air_dashes_used = 0
  state.cut_pending = false
  state.cut_gravity = false
end

function Platformer.die(state)
  state.move = "dead"
  state.velocity = Vec2.new()
  state.grounded = false
end

-- What the platformer works out once, so that a tick need not.

function Platformer:ramp_for(mode, accel, rate)
  if mode == "linear" then
    return Ramp.new(accel * self.dt, 0)
  end
  if mode == "instant" then
    return Ramp.new(UNLIMITED, 0)
  end
  return Ramp.new(rate > 0 and self.params.run_speed * ARRIVAL_SHARE or 0, rate * self.dt)
end

function Platformer.scaled(ramp, scale)
  return Ramp.new(ramp.amount * scale, ramp.share * scale)
end

--- A body at rest, with the middle of its feet here.
function Platformer:spawn(mover, feet)
  mover:begin(self.standing, self.footing)
  local state = State.new()
  state.position = feet:clone()
  state.grounded = mover:has_floor(feet)
  state.move = state.grounded and "idle" or "fall"
  if mover:has_features() and mover:touched_between(feet, feet).hazard then
    Platformer.die(state)
  end
  return state
end

-- Wall jump

--- The side on which a wall is near enough to jump off, or 0.
function Platformer:wall_beside(state, mover)
  local reach = self.params.wall_jump_reach
  local y = state.position.y
  if mover:find_wall(state.position, state.facing, reach, y).found then
    return state.facing
  end
  if mover:find_wall(state.position, -state.facing, reach, y).found then
    return -state.facing
  end
  return 0
end

function Platformer:remember_wall(state, mover)
  local side = self:wall_beside(state, mover)
  if side ~= 0 then
    state.wall_side = side
    state.wall_coyote_end = state.tick + self.wall_coyote_ticks + 1
  end
end

function Platformer:try_wall_jump(state, input, mover)
  local side =
    state.tick < state.wall_coyote_end and state.wall_side or self:wall_beside(state, mover)
  if side == 0 then
    return false
  end
  state.facing = -side
  state.velocity.x = state.facing * self.params.wall_jump_push
  local locks = not self.params.lock_needs_direction or steering(input) ~= 0
  state.steering_lock_end = locks and state.tick + self.lock_ticks or 0
  self:launch(state, self.params.wall_jump_speed)
  return true
end

-- Falling beside a wall, while holding toward it

function Platformer:meet_wall(state, input, start_y, mover)
  local reaches =
    self.params.can_grab_ledge and not state.crouched and not holds(input, Action.DOWN)
  if reaches and state.tick >= state.regrab_end and self:try_ledge(state, start_y, mover) then
    return
  end
  if
    self.params.can_wall_slide
    and mover:find_wall(state.position, state.facing, 0, state.position.y).found
  then
    state.move = "wall_slide"
    state.velocity.y = math.max(state.velocity.y, -self.params.wall_slide_speed)
  end
end

--- Catches an edge that the hands passed during this tick's fall.
function Platformer:try_ledge(state, start_y, mover)
  local feet = state.position:clone()
  local height = self.params.body_height
  local ledge = mover:find_ledge(
    feet, state.facing, feet.y + height, start_y + height + self.params.ledge_reach
  )
  local hanging = Vec2.new(feet.x, ledge.top - height)
  if not ledge.found or not mover:is_clear(feet, hanging) then
    return false
  end

  mover:place(state.position, hanging)
  state.move = "hang"
  state.velocity = Vec2.new()
  state.cut_pending = false
  state.windows.coyote_end = 0
  state.climb = Clamber.onto(
    hanging, Vec2.new(feet.x, ledge.top), feet.x + state.facing * self.params.body_width
  )
  state.climb:set_duration(self.climb_ticks)
  return true
end

-- On a ledge

--- False if the body lets go.
function Platformer:hang(state, input, mover)
  if holds(input, Action.DOWN) or steering(input) == -state.facing then
    state.move = "fall"
    state.regrab_end = state.tick + self.regrab_ticks
    return false
  end
  local pulls_up = holds(input, Action.UP) or state.windows:wants_jump(state.tick)
  if not pulls_up or not state.climb:has_room(mover) then
    return true
  end
  state.move = "climb"
  state.windows:use_up()
  return self:climb(state, mover)
end

--- False once the body is up.
function Platformer:climb(state, mover)
  if state.climb:finished() then
    state.velocity = Vec2.new()
    return false
  end
  local next = state.climb:advance()
  state.velocity = (next - state.position) * self.params.tick_rate
  if not mover:place(state.position, next) then
    state.move = "fall"
    state.velocity = Vec2.new()
    return false
  end
  state.grounded = state.climb:finished()
  return true
end

Platformer.State = State

return Platformer
