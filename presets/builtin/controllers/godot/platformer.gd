# The platformer's rules. Their order is the behaviour, so `advance` reads from top to bottom.

extends RefCounted
## A side-view hero who runs, jumps, crouches, dashes and catches ledges.

const Action = preload("input.gd").Action
const Body = preload("body.gd")
const Clamber = preload("clamber.gd")
const Contacts = preload("contacts.gd").Contacts
const CutMode = preload("platformer_params.gd").CutMode
const Footing = preload("footing.gd")
const Inputs = preload("input.gd")
const Integrator = preload("motion.gd").Integrator
const JumpWindows = preload("ticks.gd").JumpWindows
const Ladder = preload("contacts.gd").Ladder
const Motion = preload("motion.gd")
const Mover = preload("mover.gd")
const PlatformerParams = preload("platformer_params.gd")
const Ride = preload("contacts.gd").Ride
const RunMode = preload("platformer_params.gd").RunMode
const RunOrder = preload("platformer_params.gd").RunOrder
const Ticks = preload("ticks.gd")
const Touch = preload("contacts.gd").Touch
const TurnMode = preload("platformer_params.gd").TurnMode
const Vec2 = preload("geometry.gd").Vec2
const Wall = preload("contacts.gd").Wall

## Speeds this close, as a share, count as equal. Round constants often meet exactly, and rounding,
## which changes with the unit of length, would then choose the gravity.
const SPEED_TOLERANCE: float = 1e-9
## This share of the run speed ends an approach that would otherwise go on for ever.
const ARRIVAL_SHARE: float = 1e-12

const UNLIMITED: float = 1e300 # beyond any speed, and still finite once it is scaled
const REGRAB_TIME: float = 0.25 # s: long enough to fall clear of a ledge that was let go
## Round speeds often end a move on exactly half a pixel. A game's tick is a hair too long, as 1/60
## s is in 32 bits, and that settles which way it rounds.
const PIXEL_TICK_SCALE: float = 1.0 + 5e-8

## `DASH`, `HANG`, `CLIMB` and `LADDER` are scripted: each lasts until its own rule ends it. `DEAD`
## never ends. The others describe what the last tick did.
enum Move {
	IDLE,
	RUN,
	CROUCH,
	JUMP,
	FALL,
	DASH,
	HANG,
	CLIMB,
	WALL_SLIDE,
	LADDER,
	DEAD,
}

var params: PlatformerParams
var _dt: float
var _standing: Body
var _crouching: Body
var _footing: Footing
var _lowest_speed: float
var _highest_speed: float
var _apex_speed: float # a slower body is near the apex
var _drag_keep: float # the share of vertical speed that a tick keeps
var _extras: Extras = Extras.new()
var _ground: Grip = Grip.new()
var _rising: Grip = Grip.new()
var _apex: Grip
var _falling: Grip
var _coyote_ticks: int
var _buffer_ticks: int
var _sustain_ticks: int
var _ceiling_grace_ticks: int
var _dash_ticks: int
var _cooldown_ticks: int # from the start of a dash
var _lock_ticks: int
var _wall_coyote_ticks: int
var _climb_ticks: int
var _regrab_ticks: int


func _init(p_params: PlatformerParams) -> void:
	params = p_params
	_dt = (PIXEL_TICK_SCALE if p_params.pixel_size > 0.0 else 1.0) / p_params.tick_rate

	# Body
	_standing = Body.of_size(p_params.body_width, p_params.body_height)
	_crouching = Body.new(
		_standing.half_width, minf(p_params.crouch_height, p_params.body_height), _standing.skin
	)
	_footing = Footing.of(p_params.max_slope_degrees, p_params.slope_speed, p_params.floor_snap)

	# Flight
	_lowest_speed = -_or_unlimited(p_params.max_fall_speed)
	_highest_speed = _or_unlimited(p_params.max_rise_speed)
	_apex_speed = p_params.apex_threshold * (1.0 - SPEED_TOLERANCE)
	_drag_keep = maxf(1.0 - p_params.vertical_drag * _dt, 0.0)

	# Running
	_ground.top_speed = p_params.run_speed
	_ground.speed_up = _ramp_for(
		p_params.accel_mode, p_params.ground_accel, p_params.ground_accel_rate
	)
	_ground.slow_down = _ramp_for(
		p_params.stop_mode, p_params.ground_friction, p_params.ground_stop_rate
	)
	_ground.turn_scale = p_params.turn_accel_scale
	_ground.overspeed_scale = p_params.overspeed_scale
	_ground.smooth_time = p_params.ground_smooth_time

	_rising.top_speed = p_params.air_speed if p_params.air_speed > 0.0 else p_params.run_speed
	_rising.speed_up = _ramp_for(p_params.accel_mode, p_params.air_accel, p_params.air_accel_rate)
	_rising.slow_down = _ramp_for(p_params.stop_mode, p_params.air_friction, p_params.air_stop_rate)
	_rising.turn_scale = p_params.turn_accel_scale * p_params.air_turn_scale
	_rising.overspeed_scale = p_params.overspeed_scale * p_params.air_overspeed_scale
	_rising.smooth_time = p_params.air_smooth_time

	_falling = _rising.clone()
	_falling.speed_up = _scaled(_rising.speed_up, p_params.fall_accel_scale)
	_falling.slow_down = _scaled(_rising.slow_down, p_params.fall_stop_scale)

	_apex = _rising.clone()
	_apex.top_speed *= p_params.apex_run_scale
	_apex.speed_up = _scaled(_rising.speed_up, p_params.apex_accel_scale)
	_apex.slow_down = _scaled(_rising.slow_down, p_params.apex_accel_scale)

	# Timers
	var rate: float = p_params.tick_rate
	_coyote_ticks = Ticks.to_ticks(p_params.coyote_time, rate)
	_buffer_ticks = Ticks.to_ticks(p_params.jump_buffer, rate)
	_sustain_ticks = Ticks.to_ticks(p_params.sustain_time, rate)
	_ceiling_grace_ticks = Ticks.to_ticks(p_params.ceiling_grace, rate)
	_dash_ticks = Ticks.to_ticks(p_params.dash_time, rate) if p_params.can_dash else 0
	_cooldown_ticks = (
		Ticks.to_ticks(p_params.dash_cooldown, rate)
		+ (0 if p_params.cooldown_from_start else _dash_ticks)
	)
	_lock_ticks = Ticks.to_ticks(p_params.wall_jump_lock, rate)
	_wall_coyote_ticks = (
		Ticks.to_ticks(p_params.wall_coyote_time, rate) if p_params.can_wall_jump else 0
	)
	_climb_ticks = Ticks.to_ticks(p_params.climb_time, rate)
	_regrab_ticks = Ticks.to_ticks(REGRAB_TIME, rate)

	# Extras
	_extras.delays_input = p_params.jump_delay > 0 or p_params.steer_delay > 0
	_extras.auto_jumps = p_params.auto_jump
	_extras.remembers_walls = _wall_coyote_ticks > 0
	_extras.runs_first = (
		p_params.run_order == RunOrder.BEFORE_JUMP or p_params.run_order == RunOrder.AFTER_MOVE
	)
	_extras.runs_first_on_ground = p_params.run_order == RunOrder.BEFORE_GROUND_JUMP
	_extras.moves_at_old_speed = p_params.run_order == RunOrder.AFTER_MOVE
	_extras.falls_first = p_params.integrator == Integrator.GRAVITY_JUMP_MOVE
	_extras.falls_on_ground = p_params.gravity_on_ground
	_extras.has_apex_grip = p_params.apex_run_scale != 1.0 or p_params.apex_accel_scale != 1.0
	_extras.has_fall_grip = p_params.fall_accel_scale != 1.0 or p_params.fall_stop_scale != 1.0
	_extras.runs_smoothly = p_params.accel_mode == RunMode.SMOOTH
	_extras.has_drag = _drag_keep < 1.0
	_extras.moves_whole_pixels = p_params.pixel_size > 0.0


func body(state: State) -> Body:
	return _crouching if state.crouched else _standing


func _advance(state: State, held: int, mover: Mover, extras: Extras) -> void:
	# Input
	var before: int = state.held
	var input: int = held
	if extras.delays_input:
		before = _acted_on(state)
	_remember(state, held, extras)
	if extras.delays_input:
		input = _acted_on(state)
	var pressed: int = input & ~before

	# Timers
	state.tick += 1
	state.jumped = false
	state.landed = false
	state.dashed = false
	if state.grounded:
		state.windows.stand(state.tick, _coyote_ticks)
		state.air_jumps_used = 0
		state.air_dashes_used = 0
		state.cut_gravity = false
	elif extras.remembers_walls:
		_remember_wall(state, mover)
	if Inputs.holds(input if extras.auto_jumps and state.grounded else pressed, Action.JUMP):
		state.windows.press(state.tick, _buffer_ticks)

	# Scripted moves
	if _is_scripted(state.move) and _follow_scripted_move(state, input, mover):
		return

	# Ladders
	if mover.has_features() and _use_ladder(state, input, pressed, mover):
		return

	# Crouch
	if state.crouched or Inputs.holds(input, Action.DOWN):
		_crouch(state, input, mover)

	# Running and gravity, in games that put them before the jump
	var old_run_speed: float = state.velocity.x
	var runs_first: bool = extras.runs_first or (extras.runs_first_on_ground and state.grounded)
	if runs_first:
		_run(state, _steered(state, input), extras)
	if extras.falls_first and (not state.grounded or extras.falls_on_ground):
		@warning_ignore("return_value_discarded")
		_apply_gravity(state, input, extras)

	# Jump
	if state.windows.wants_jump(state.tick):
		_try_jump(state, input, pressed, mover)
	if state.cut_pending:
		_cut_jump(state, input)

	# Dash
	var direction: int = _steered(state, input)
	if Inputs.holds(pressed, Action.DASH) and _try_dash(state, direction):
		@warning_ignore("return_value_discarded")
		_dash(state, mover)
		return

	# Running and gravity
	if not runs_first:
		_run(state, direction, extras)
	var rise_speed: float = 0.0
	if not state.grounded or extras.falls_on_ground:
		rise_speed = (
			minf(state.velocity.y, _highest_speed)
			if extras.falls_first
			else _apply_gravity(state, input, extras)
		)

	# Move
	var start_y: float = state.position.y
	var run_speed: float = old_run_speed if extras.moves_at_old_speed else state.velocity.x
	var stalled: bool = _travel(state, Vec2.new(run_speed * _dt, rise_speed * _dt), mover, extras)

	# What the body is doing now
	if not state.grounded:
		state.move = Move.JUMP if state.velocity.y > 0.0 else Move.FALL
		if stalled and direction != 0 and rise_speed <= 0.0:
			_meet_wall(state, input, start_y, mover)
	elif state.crouched:
		state.move = Move.CROUCH
	else:
		state.move = Move.IDLE if state.velocity.x == 0.0 else Move.RUN


## Plays one tick. `input` is the actions that are held.
func step(state: State, input: int, mover: Mover) -> void:
	mover.begin(body(state), _footing)

	# Platforms move first, then the body, and then what it touches acts on it.
	var start: Vec2 = state.position.clone()
	var platform_velocity: Vec2 = Vec2.new()
	if mover.has_features() and not state.is_dead():
		platform_velocity = _ride_platforms(state, mover)
	_advance(state, input, mover, _extras)
	if mover.has_features() and not state.is_dead():
		_touch_pieces(state, start, platform_velocity, mover)


# Input

static func _remember(state: State, held: int, extras: Extras) -> void:
	var kept: int = (1 << (PlatformerParams.LONGEST_INPUT_DELAY * Action.COUNT)) - 1
	if extras.delays_input:
		state.held_earlier = (
			((state.held_earlier << Action.COUNT) | (state.held & Action.ALL)) & kept
		)
	state.held = held


## The input that reaches the rules, once the buttons and the directions have each been delayed.
func _acted_on(state: State) -> int:
	var buttons: int = Action.JUMP | Action.DASH
	var directions: int = Action.ALL & ~buttons
	var history: int = (state.held_earlier << Action.COUNT) | (state.held & Action.ALL)
	return (
		((history >> (params.jump_delay * Action.COUNT)) & buttons)
		| ((history >> (params.steer_delay * Action.COUNT)) & directions)
	)


## The direction that is held, unless a wall jump has locked it.
static func _steered(state: State, input: int) -> int:
	return state.facing if state.tick < state.steering_lock_end else Inputs.steering(input)


# Scripted moves and crouching

static func _is_scripted(move: Move) -> bool:
	return move == Move.DASH or move == Move.HANG or move == Move.CLIMB or move == Move.DEAD


## True if the move took the whole tick.
func _follow_scripted_move(state: State, input: int, mover: Mover) -> bool:
	match state.move:
		Move.DASH:
			return _dash(state, mover)
		Move.HANG:
			return _hang(state, input, mover)
		Move.CLIMB:
			return _climb(state, mover)
		Move.DEAD:
			return true
		_:
			return false


func _crouch(state: State, input: int, mover: Mover) -> void:
	var ducks: bool = params.can_crouch and state.grounded and Inputs.holds(input, Action.DOWN)
	if mover.resize(state.position, _crouching if ducks else _standing):
		state.crouched = ducks


# Jumping

## Down drops through a platform. Otherwise a jump is from the ground, a wall or the air.
func _try_jump(state: State, input: int, pressed: int, mover: Mover) -> void:
	if (
		params.can_drop_through
		and state.grounded
		and Inputs.holds(input, Action.DOWN)
		and mover.drop_through(state.position)
	):
		state.grounded = false
		state.windows.use_up()
		return

	var speed: float = params.jump_speed
	if not state.windows.has_footing(state.tick):
		if params.can_wall_jump and _try_wall_jump(state, input, mover):
			return
		if not Inputs.holds(pressed, Action.JUMP) or state.air_jumps_used >= params.air_jumps:
			return
		state.air_jumps_used += 1
		speed *= params.air_jump_scale
		state.velocity.x *= params.air_jump_run_scale
	state.velocity.x += Inputs.steering(input) * params.jump_boost
	_launch(state, speed)


func _launch(state: State, speed: float) -> void:
	state.velocity.y = speed
	state.launch_speed = speed
	state.sustain_end = state.tick + _sustain_ticks
	state.ceiling_grace_end = state.tick + _ceiling_grace_ticks
	state.wall_coyote_end = 0
	state.windows.use_up()
	state.grounded = false
	state.jumped = true
	state.cut_pending = true
	state.cut_gravity = false


## Variable jump height. `_apply_gravity` has the kind that scales gravity.
func _cut_jump(state: State, input: int) -> void:
	if Inputs.holds(input, Action.JUMP):
		if params.cut_mode == CutMode.SUSTAIN and state.tick < state.sustain_end:
			state.velocity.y = state.launch_speed
		return
	if params.cut_mode == CutMode.GRAVITY:
		return

	state.cut_pending = false
	if params.cut_mode == CutMode.MULTIPLY and state.velocity.y > 0.0:
		state.velocity.y *= params.jump_cut
	if params.cut_mode == CutMode.CLAMP and state.velocity.y > params.cut_threshold:
		state.velocity.y = minf(state.velocity.y, params.cut_speed)


## Returns the vertical speed at which the integrator moves this tick.
func _apply_gravity(state: State, input: int, extras: Extras) -> float:
	var before: float = state.velocity.y
	var rising: bool = before > params.gravity_down_below
	var released: bool = not Inputs.holds(input, Action.JUMP)

	var gravity: float = params.gravity_up if rising else params.gravity_down
	if params.cut_mode == CutMode.GRAVITY:
		if params.cut_while_released:
			state.cut_gravity = released
		elif released and state.cut_pending and before > 0.0:
			state.cut_gravity = true
		if state.cut_gravity:
			gravity *= params.cut_gravity_scale if rising else params.cut_fall_scale
	if _is_near_apex(state) and not (params.apex_needs_hold and released):
		gravity *= params.apex_gravity_scale

	var after: float = before - gravity * _dt
	if absf(after) < before * SPEED_TOLERANCE:
		after = 0.0
	if extras.has_drag:
		after *= _drag_keep

	var slides: bool = state.move == Move.WALL_SLIDE
	var lowest: float = maxf(_lowest_speed, -params.wall_slide_speed) if slides else _lowest_speed
	state.velocity.y = minf(maxf(after, lowest), _highest_speed)
	return Motion.travel_speed(params.integrator, minf(before, _highest_speed), state.velocity.y)


func _is_near_apex(state: State) -> bool:
	return absf(state.velocity.y) < _apex_speed


# Dashing

func _try_dash(state: State, direction: int) -> bool:
	if _dash_ticks == 0 or state.tick < state.cooldown_end:
		return false
	if not state.grounded:
		if state.air_dashes_used >= params.air_dashes:
			return false
		state.air_dashes_used += 1
	if direction != 0:
		state.facing = direction
	state.move = Move.DASH
	state.dashed = true
	state.dash_end = state.tick + _dash_ticks
	state.cooldown_end = state.tick + _cooldown_ticks
	state.cut_pending = false
	return true


## False once the dash is over.
func _dash(state: State, mover: Mover) -> bool:
	if state.tick < state.dash_end:
		state.velocity = Vec2.new(state.facing * params.dash_speed, 0.0)
		@warning_ignore("return_value_discarded")
		_travel(state, Vec2.new(state.velocity.x * _dt, 0.0), mover, _extras)
		return true
	_end_dash(state)
	return false


func _end_dash(state: State) -> void:
	var stopped_by_wall: bool = state.velocity.x == 0.0
	var exit_speed: float = (
		params.dash_exit_speed if params.dash_exit_speed > 0.0 else params.run_speed
	)
	if not stopped_by_wall:
		state.velocity.x = state.facing * exit_speed
	state.move = Move.FALL


# Running

func _grip_of(state: State, extras: Extras) -> Grip:
	if state.grounded:
		return _ground
	if extras.has_apex_grip and _is_near_apex(state):
		return _apex
	return _falling if extras.has_fall_grip and state.velocity.y <= 0.0 else _rising


func _run(state: State, direction: int, extras: Extras) -> void:
	var grip: Grip = _grip_of(state, extras)
	var top: float = params.crouch_speed if state.crouched and state.grounded else grip.top_speed
	var target: float = direction * top
	if direction != 0:
		state.facing = direction
	if extras.runs_smoothly:
		_run_smoothly(state, target, grip.smooth_time)
		return
	if direction == 0:
		state.velocity.x = _ramped(state.velocity.x, target, grip.slow_down, 1.0)
		return

	var forward_speed: float = state.velocity.x * direction
	if forward_speed > top:
		state.velocity.x = _ramped(state.velocity.x, target, grip.speed_up, grip.overspeed_scale)
	elif forward_speed < 0.0 or (forward_speed == 0.0 and params.turn_mode == TurnMode.FRICTION):
		state.velocity.x = _turn(state.velocity.x, target, grip)
	else:
		state.velocity.x = _ramped(state.velocity.x, target, grip.speed_up, 1.0)


## The speed after a tick of holding the direction against the motion.
func _turn(speed: float, target: float, grip: Grip) -> float:
	if params.turn_mode == TurnMode.RESTART:
		return _ramped(0.0, target, grip.speed_up, 1.0)
	if params.turn_mode == TurnMode.FRICTION:
		return _ramped(speed, target, grip.slow_down, grip.turn_scale)
	var next: float = _ramped(speed, target, grip.speed_up, grip.turn_scale)
	return 0.0 if params.turn_mode == TurnMode.STOP_AT_ZERO and next * speed < 0.0 else next


static func _ramped(speed: float, target: float, rate: Ramp, scale: float) -> float:
	var change: float = rate.amount
	if rate.share > 0.0:
		change += rate.share * absf(target - speed)
	return Motion.approach(speed, target, change * scale)


## A critically damped spring, stepped as Unity's SmoothDamp steps it.
func _run_smoothly(state: State, target: float, smooth_time: float) -> void:
	var stiffness: float = 2.0 / smooth_time
	var x: float = stiffness * _dt
	var decay: float = 1.0 / (1.0 + x + 0.48 * x * x + 0.235 * x * x * x) # nearly e^-x

	var gap: float = state.velocity.x - target
	var drift: float = (state.run_accel + stiffness * gap) * _dt
	var next_gap: float = (gap + drift) * decay
	var overshoots: bool = gap * next_gap <= 0.0
	var arrives: bool = overshoots or absf(next_gap) < params.run_speed * ARRIVAL_SHARE
	state.velocity.x = target if arrives else target + next_gap
	state.run_accel = 0.0 if arrives else (state.run_accel - stiffness * drift) * decay


# Moving

## True if the body got no further sideways than a wall would let it.
func _travel(state: State, delta: Vec2, mover: Mover, extras: Extras) -> bool:
	if extras.moves_whole_pixels:
		delta = _in_whole_pixels(state, delta)
	var start: Vec2 = state.position.clone()
	var contacts: Contacts = mover.slide(state.position, delta, state.grounded)
	if contacts.on_ceiling or (contacts.on_wall and params.slot_correction > 0.0):
		contacts = _forgive_corners(state, start, delta, contacts, mover)

	if contacts.on_slant:
		state.velocity = _footing.deflected(state.velocity, contacts.slant_normal).clone()
	if contacts.on_wall:
		state.velocity.x = 0.0
		state.remainder.x = 0.0
	if contacts.on_floor or (contacts.on_ceiling and state.tick >= state.ceiling_grace_end):
		state.velocity.y = 0.0
		state.remainder.y = 0.0
		state.cut_pending = false
	state.landed = contacts.on_floor and not state.grounded
	state.grounded = contacts.on_floor
	return contacts.on_wall or delta.x == 0.0


func _in_whole_pixels(state: State, delta: Vec2) -> Vec2:
	var pixel: float = params.pixel_size
	var wanted: Vec2 = state.remainder.plus(delta)
	var whole: Vec2 = Vec2.new(
		Motion.round_to_even(wanted.x / pixel) * pixel,
		Motion.round_to_even(wanted.y / pixel) * pixel
	)
	state.remainder = wanted.minus(whole)
	return whole


## Takes a body that clipped a corner round it, and returns the contacts that are left.
func _forgive_corners(
	state: State, start: Vec2, delta: Vec2, contacts: Contacts, mover: Mover
) -> Contacts:
	contacts = contacts.clone()
	var finds_slots: bool = (
		state.move == Move.DASH or not (state.grounded or params.slot_needs_dash)
	)
	if (
		contacts.on_wall
		and params.slot_correction > 0.0
		and finds_slots
		and mover.round_corner(
			state.position, start, Vec2.new(delta.x, 0.0), params.slot_correction, 1
		)
	):
		start = state.position.clone()
		contacts = mover.slide(state.position, Vec2.new(0.0, delta.y), false)
	if (
		contacts.on_ceiling
		and params.corner_correction > 0.0
		and mover.round_corner(
			state.position,
			Vec2.new(state.position.x, start.y),
			Vec2.new(0.0, delta.y),
			params.corner_correction,
			state.facing
		)
	):
		contacts.on_ceiling = false
	return contacts


# Before the body moves

## Returns the velocity of the platform that carried it.
func _ride_platforms(state: State, mover: Mover) -> Vec2:
	var ride: Ride = mover.ride(
		state.position,
		Ticks.time_of(state.tick, params.tick_rate),
		Ticks.time_of(state.tick + 1, params.tick_rate),
		state.grounded
	)
	if ride.crushed:
		_die(state)
	elif ride.pushed and (state.move == Move.HANG or state.move == Move.CLIMB):
		state.move = Move.FALL
		state.velocity = Vec2.new()
	return ride.carried.times(params.tick_rate)


# Ladders

## Up or down takes hold of a ladder, and a jump or a dash lets go. True if it took the whole tick.
func _use_ladder(state: State, input: int, pressed: int, mover: Mover) -> bool:
	var holding: bool = state.move == Move.LADDER
	var rise: int = Inputs.climbing(input)
	var leaps: bool = (
		state.windows.wants_jump(state.tick)
		or (_dash_ticks > 0 and Inputs.holds(pressed, Action.DASH))
	)
	if not holding and (rise == 0 or leaps or state.tick < state.regrab_end):
		return false
	var ladder: Ladder = mover.find_ladder(state.position)
	if holding and (leaps or not ladder.found):
		_let_go_of_ladder(state, leaps)
	if leaps or not ladder.found:
		return false

	var speed: float = params.run_speed * params.ladder_speed_scale
	var velocity: Vec2 = Vec2.new(Inputs.steering(input) * speed if holding else 0.0, rise * speed)
	var start_y: float = state.position.y
	var stands: bool = mover.climb(state.position, ladder, velocity.times(_dt))
	if not holding and stands and state.position.y == start_y:
		return false # it stands at the end that it would climb toward

	if state.crouched:
		_crouch(state, Action.NONE, mover)
	if Inputs.steering(input) != 0:
		state.facing = Inputs.steering(input)
	state.move = Move.IDLE if stands else Move.LADDER
	state.velocity = Vec2.new() if stands else velocity.clone()
	state.run_accel = 0.0
	state.grounded = stands
	_regain_air_moves(state)
	return true


func _let_go_of_ladder(state: State, leaps: bool) -> void:
	state.move = Move.FALL
	state.velocity.y = 0.0
	state.windows.stand(state.tick, _coyote_ticks)
	if leaps:
		state.regrab_end = state.tick + _regrab_ticks


# After the body has moved

func _touch_pieces(state: State, start: Vec2, platform_velocity: Vec2, mover: Mover) -> void:
	var flies: bool = state.move == Move.JUMP or state.move == Move.FALL
	if params.keep_platform_speed and flies:
		state.velocity = state.velocity.plus(platform_velocity)

	var touch: Touch = mover.touched_between(start, state.position)
	if touch.hazard:
		_die(state)
	elif touch.spring_speed > 0.0:
		if state.move == Move.DASH:
			_end_dash(state)
		state.move = Move.JUMP
		state.velocity.y = touch.spring_speed
		state.grounded = false
		state.windows.use_up()
		_regain_air_moves(state)


## A ladder or a spring ends the last jump, as the ground does.
static func _regain_air_moves(state: State) -> void:
	state.air_jumps_used = 0
	state.air_dashes_used = 0
	state.cut_pending = false
	state.cut_gravity = false


static func _die(state: State) -> void:
	state.move = Move.DEAD
	state.velocity = Vec2.new()
	state.grounded = false


# What the platformer works out once, so that a tick need not.

func _ramp_for(mode: RunMode, accel: float, rate: float) -> Ramp:
	if mode == RunMode.LINEAR:
		return Ramp.new(accel * _dt, 0.0)
	if mode == RunMode.INSTANT:
		return Ramp.new(UNLIMITED, 0.0)
	return Ramp.new(params.run_speed * ARRIVAL_SHARE if rate > 0.0 else 0.0, rate * _dt)


static func _scaled(ramp: Ramp, scale: float) -> Ramp:
	return Ramp.new(ramp.amount * scale, ramp.share * scale)


## A body at rest, with the middle of its feet here.
func spawn(mover: Mover, feet: Vec2) -> State:
	mover.begin(_standing, _footing)
	var state: State = State.new()
	state.position = feet.clone()
	state.grounded = mover.has_floor(feet)
	state.move = Move.IDLE if state.grounded else Move.FALL
	if mover.has_features() and mover.touched_between(feet, feet).hazard:
		_die(state)
	return state


# Wall jump

## The side on which a wall is near enough to jump off, or 0.
func _wall_beside(state: State, mover: Mover) -> int:
	var reach: float = params.wall_jump_reach
	var y: float = state.position.y
	if mover.find_wall(state.position, state.facing, reach, y).found:
		return state.facing
	if mover.find_wall(state.position, -state.facing, reach, y).found:
		return -state.facing
	return 0


func _remember_wall(state: State, mover: Mover) -> void:
	var side: int = _wall_beside(state, mover)
	if side != 0:
		state.wall_side = side
		state.wall_coyote_end = state.tick + _wall_coyote_ticks + 1


func _try_wall_jump(state: State, input: int, mover: Mover) -> bool:
	var side: int = (
		state.wall_side if state.tick < state.wall_coyote_end else _wall_beside(state, mover)
	)
	if side == 0:
		return false
	state.facing = -side
	state.velocity.x = state.facing * params.wall_jump_push
	var locks: bool = not params.lock_needs_direction or Inputs.steering(input) != 0
	state.steering_lock_end = state.tick + _lock_ticks if locks else 0
	_launch(state, params.wall_jump_speed)
	return true


# Falling beside a wall, while holding toward it

func _meet_wall(state: State, input: int, start_y: float, mover: Mover) -> void:
	var reaches: bool = (
		params.can_grab_ledge and not state.crouched and not Inputs.holds(input, Action.DOWN)
	)
	if reaches and state.tick >= state.regrab_end and _try_ledge(state, start_y, mover):
		return
	if (
		params.can_wall_slide
		and mover.find_wall(state.position, state.facing, 0.0, state.position.y).found
	):
		state.move = Move.WALL_SLIDE
		state.velocity.y = maxf(state.velocity.y, -params.wall_slide_speed)


## Catches an edge that the hands passed during this tick's fall.
func _try_ledge(state: State, start_y: float, mover: Mover) -> bool:
	var feet: Vec2 = state.position.clone()
	var height: float = params.body_height
	var ledge: Wall = mover.find_ledge(
		feet, state.facing, feet.y + height, start_y + height + params.ledge_reach
	)
	var hanging: Vec2 = Vec2.new(feet.x, ledge.top - height)
	if not ledge.found or not mover.is_clear(feet, hanging):
		return false

	@warning_ignore("return_value_discarded")
	mover.place(state.position, hanging)
	state.move = Move.HANG
	state.velocity = Vec2.new()
	state.cut_pending = false
	state.windows.coyote_end = 0
	state.climb = Clamber.onto(
		hanging, Vec2.new(feet.x, ledge.top), feet.x + state.facing * params.body_width
	)
	state.climb.set_duration(_climb_ticks)
	return true


# On a ledge

## False if the body lets go.
func _hang(state: State, input: int, mover: Mover) -> bool:
	if Inputs.holds(input, Action.DOWN) or Inputs.steering(input) == -state.facing:
		state.move = Move.FALL
		state.regrab_end = state.tick + _regrab_ticks
		return false
	var pulls_up: bool = Inputs.holds(input, Action.UP) or state.windows.wants_jump(state.tick)
	if not pulls_up or not state.climb.has_room(mover):
		return true
	state.move = Move.CLIMB
	state.windows.use_up()
	return _climb(state, mover)


## False once the body is up.
func _climb(state: State, mover: Mover) -> bool:
	if state.climb.finished():
		state.velocity = Vec2.new()
		return false
	var next: Vec2 = state.climb.advance()
	state.velocity = next.minus(state.position).times(params.tick_rate)
	if not mover.place(state.position, next):
		state.move = Move.FALL
		state.velocity = Vec2.new()
		return false
	state.grounded = state.climb.finished()
	return true


static func _or_unlimited(limit: float) -> float:
	return limit if limit > 0.0 else UNLIMITED


## All that changes from tick to tick.
class State:
	var position: Vec2 = Vec2.new() # the middle of the feet
	var velocity: Vec2 = Vec2.new()
	var tick: int = 0
	var windows: JumpWindows = JumpWindows.new()
	# Each is the first tick on which something is over.
	var sustain_end: int = 0
	var ceiling_grace_end: int = 0
	var dash_end: int = 0
	var cooldown_end: int = 0
	var steering_lock_end: int = 0
	var wall_coyote_end: int = 0
	var regrab_end: int = 0
	var launch_speed: float = 0.0
	var run_accel: float = 0.0 # what `SMOOTH` carries from tick to tick
	var remainder: Vec2 = Vec2.new() # motion that has not yet made a whole pixel
	var climb: Clamber = Clamber.new()
	var air_jumps_used: int = 0
	var air_dashes_used: int = 0
	var facing: int = 1
	var wall_side: int = 0 # of the last wall that was touched in the air
	var held: int = Action.NONE
	var held_earlier: int = Action.NONE # with an input delay: the ticks before, latest lowest
	var move: Move = Move.IDLE
	var grounded: bool = false
	var crouched: bool = false
	var jumped: bool = false # a jump began on the last tick
	var landed: bool = false # the last tick came down on a floor
	var dashed: bool = false # a dash began on the last tick
	var cut_pending: bool = false # rising from a jump that has not been cut
	var cut_gravity: bool = false # under the heavier gravity of `GRAVITY`

	func is_dead() -> bool:
		return move == Move.DEAD

	func clone() -> State:
		var copy: State = State.new()
		copy.position = position.clone()
		copy.velocity = velocity.clone()
		copy.tick = tick
		copy.windows = windows.clone()
		copy.sustain_end = sustain_end
		copy.ceiling_grace_end = ceiling_grace_end
		copy.dash_end = dash_end
		copy.cooldown_end = cooldown_end
		copy.steering_lock_end = steering_lock_end
		copy.wall_coyote_end = wall_coyote_end
		copy.regrab_end = regrab_end
		copy.launch_speed = launch_speed
		copy.run_accel = run_accel
		copy.remainder = remainder.clone()
		copy.climb = climb.clone()
		copy.air_jumps_used = air_jumps_used
		copy.air_dashes_used = air_dashes_used
		copy.facing = facing
		copy.wall_side = wall_side
		copy.held = held
		copy.held_earlier = held_earlier
		copy.move = move
		copy.grounded = grounded
		copy.crouched = crouched
		copy.jumped = jumped
		copy.landed = landed
		copy.dashed = dashed
		copy.cut_pending = cut_pending
		copy.cut_gravity = cut_gravity
		return copy


## Which of the rules that few games use are on.
class Extras:
	var delays_input: bool = false
	var auto_jumps: bool = false
	var remembers_walls: bool = false
	var runs_first: bool = false
	var runs_first_on_ground: bool = false
	var moves_at_old_speed: bool = false
	var falls_first: bool = false
	var falls_on_ground: bool = false
	var has_apex_grip: bool = false
	var has_fall_grip: bool = false
	var runs_smoothly: bool = false
	var has_drag: bool = false
	var moves_whole_pixels: bool = false


## One tick's change of running speed: a fixed amount plus a share of what is left.
class Ramp:
	var amount: float
	var share: float

	func _init(p_amount: float = 0.0, p_share: float = 0.0) -> void:
		amount = p_amount
		share = p_share


## How running works on the ground, or in one part of a flight.
class Grip:
	var top_speed: float = 0.0
	var speed_up: Ramp = Ramp.new()
	var slow_down: Ramp = Ramp.new()
	var turn_scale: float = 1.0
	var overspeed_scale: float = 1.0
	var smooth_time: float = 0.0 # s

	func clone() -> Grip:
		var copy: Grip = Grip.new()
		copy.top_speed = top_speed
		copy.speed_up = speed_up
		copy.slow_down = slow_down
		copy.turn_scale = turn_scale
		copy.overspeed_scale = overspeed_scale
		copy.smooth_time = smooth_time
		return copy
