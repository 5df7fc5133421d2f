# The parkour runner's rules. Their order is the behaviour, so `advance` reads from top to bottom.

extends RefCounted
## A side-view runner who vaults low walls, and climbs and mantles high ones.

const Action = preload("input.gd").Action
const Body = preload("body.gd")
const Clamber = preload("clamber.gd")
const Contacts = preload("contacts.gd").Contacts
const Footing = preload("footing.gd")
const Inputs = preload("input.gd")
const Integrator = preload("motion.gd").Integrator
const JumpWindows = preload("ticks.gd").JumpWindows
const Motion = preload("motion.gd")
const Mover = preload("mover.gd")
const ParkourParams = preload("parkour_params.gd")
const Ride = preload("contacts.gd").Ride
const SpeedModel = preload("parkour_params.gd").SpeedModel
const Ticks = preload("ticks.gd")
const Touch = preload("contacts.gd").Touch
const Vec2 = preload("geometry.gd").Vec2
const Wall = preload("contacts.gd").Wall

const LANDING_RECOVERY_TIME: float = 0.25 # s to rise from the reference landing's crouch
const QUICKEST_VAULT_RISE: float = 0.08 # s, for a vault that starts against the wall
const SLOWEST_VAULT_LEG: float = 1.0 # s

## From `LAND` on, a move is scripted: it ignores running and jumping until it ends.
enum Move {
	IDLE,
	RUN,
	JUMP,
	FALL,
	LAND,
	VAULT,
	CLIMB,
	MANTLE,
	DEAD,
}

var params: ParkourParams
var _dt: float
var _standing: Body
var _footing: Footing
var _tolerance: float # heights this close count as equal, so rounding never picks a move
var _momentum: bool
var _recovery_per_tick: float
var _coyote_ticks: int
var _buffer_ticks: int
var _vault_ticks: int
var _mantle_ticks: int
var _pause_ticks: int


func _init(p_params: ParkourParams) -> void:
	params = p_params
	_dt = 1.0 / p_params.tick_rate
	_standing = Body.of_size(p_params.body_width, p_params.body_height)
	_footing = Footing.of(p_params.max_slope_degrees, p_params.slope_speed, p_params.floor_snap)
	_tolerance = minf(p_params.body_width, p_params.body_height) * 1e-9
	_momentum = p_params.speed_model == SpeedModel.MOMENTUM
	_recovery_per_tick = p_params.landing_crouch / LANDING_RECOVERY_TIME * _dt
	_coyote_ticks = Ticks.to_ticks(p_params.coyote_time, p_params.tick_rate)
	_buffer_ticks = Ticks.to_ticks(p_params.jump_buffer, p_params.tick_rate)
	_vault_ticks = Ticks.to_ticks(p_params.vault_time, p_params.tick_rate)
	_mantle_ticks = Ticks.to_ticks(p_params.mantle_time, p_params.tick_rate)
	_pause_ticks = Ticks.to_ticks(p_params.landing_pause, p_params.tick_rate)


func body(_state: State) -> Body:
	return _standing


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


func _advance(state: State, input: int, mover: Mover) -> void:
	# Input and timers
	state.tick += 1
	if Inputs.holds(input & ~state.held, Action.JUMP):
		state.windows.press(state.tick, _buffer_ticks)
	if state.grounded:
		state.windows.stand(state.tick, _coyote_ticks)
	state.held = input
	state.jumped = false
	state.landed = false
	state.crouch = maxf(state.crouch - _recovery_per_tick, 0.0)

	# Scripted moves
	if _follow_scripted_move(state, mover):
		return

	# Jump
	if state.windows.wants_jump(state.tick) and state.windows.has_footing(state.tick):
		state.windows.use_up()
		state.velocity.y = params.jump_speed
		state.grounded = false
		state.jumped = true

	# Vault
	var direction: int = Inputs.steering(input)
	if direction != 0:
		state.facing = direction
		if state.grounded and state.velocity.x * direction >= 0.0 and _try_vault(state, mover):
			return

	# Running and gravity
	_run(state, direction)
	var speed: Vec2 = Vec2.new(state.velocity.x, 0.0 if state.grounded else _apply_gravity(state))

	# Move
	var contacts: Contacts = mover.slide(state.position, speed.times(_dt), state.grounded)
	state.landed = contacts.on_floor and not state.grounded
	state.grounded = contacts.on_floor
	if contacts.on_slant:
		state.velocity = _footing.deflected(state.velocity, contacts.slant_normal).clone()
	if contacts.on_floor or contacts.on_ceiling:
		state.velocity.y = 0.0
	if contacts.on_wall:
		state.velocity.x = 0.0

	# What the body is doing now
	if state.grounded:
		state.move = Move.IDLE if state.velocity.x == 0.0 else Move.RUN
	else:
		state.move = Move.JUMP if state.velocity.y > 0.0 else Move.FALL
	if state.landed:
		_land(state, -speed.y)
	var pauses: bool = state.landed and _pause_ticks > 0
	if contacts.on_wall and speed.x * direction > 0.0 and not pauses:
		_try_climb(state, speed.x * direction, mover)


## Plays one tick. `input` is the actions that are held.
func step(state: State, input: int, mover: Mover) -> void:
	mover.begin(_standing, _footing)

	# Platforms move first, then the body, and then what it touches acts on it.
	var start: Vec2 = state.position.clone()
	var platform_velocity: Vec2 = Vec2.new()
	if mover.has_features() and not state.is_dead():
		platform_velocity = _ride_platforms(state, mover)
	_advance(state, input, mover)
	if mover.has_features() and not state.is_dead():
		_touch_pieces(state, start, platform_velocity, mover)


# Scripted moves

## True if the move took the whole tick.
func _follow_scripted_move(state: State, mover: Mover) -> bool:
	match state.move:
		Move.LAND:
			return state.tick < state.pause_end
		Move.CLIMB:
			return _climb(state, mover)
		Move.VAULT, Move.MANTLE:
			return _clamber(state, mover)
		Move.DEAD:
			return true
		_:
			return false


func _climb(state: State, mover: Mover) -> bool:
	var mantle_y: float = state.clamber.edge.y - params.mantle_height
	if state.position.y >= mantle_y - _tolerance:
		state.move = Move.MANTLE
		state.clamber.from = state.position.clone()
		state.clamber.set_duration(_mantle_ticks)
		return _clamber(state, mover)
	if Inputs.holds(state.held, Action.DOWN) or Inputs.steering(state.held) == -state.facing:
		state.move = Move.FALL
		state.velocity.y = 0.0
	else:
		var y: float = minf(state.position.y + state.velocity.y * _dt, mantle_y)
		if not mover.place(state.position, Vec2.new(state.position.x, y)):
			_lose_hold(state)
	return true


## One tick of a vault or a mantle. False once it is over.
func _clamber(state: State, mover: Mover) -> bool:
	if state.clamber.finished():
		return false
	var next: Vec2 = state.clamber.advance()
	state.velocity = next.minus(state.position).times(params.tick_rate)
	if not mover.place(state.position, next):
		_lose_hold(state)
	elif state.clamber.finished():
		state.velocity = Vec2.new(state.facing * state.carried_speed, 0.0)
		state.grounded = mover.has_floor(next)
	return true


# Running and falling

func _run(state: State, direction: int) -> void:
	if _momentum:
		var accel: float = params.ground_accel if state.grounded else params.air_accel
		state.velocity.x = Motion.approach(
			state.velocity.x, direction * params.run_speed, accel * _dt
		)
	else:
		state.velocity.x = direction * (params.run_speed if state.grounded else params.air_speed)


## Returns the vertical speed at which the integrator moves this tick.
func _apply_gravity(state: State) -> float:
	var before: float = state.velocity.y
	var jump_overwrites: bool = state.jumped and params.integrator == Integrator.GRAVITY_JUMP_MOVE
	if not jump_overwrites:
		state.velocity.y -= params.gravity * _dt
	return Motion.travel_speed(params.integrator, before, state.velocity.y)


func _land(state: State, fall_speed: float) -> void:
	state.impact_speed = fall_speed
	if _momentum:
		var hardness: float = fall_speed / params.landing_speed
		var loss: float = (1.0 - params.landing_keep) * hardness
		state.crouch = minf(params.landing_crouch * hardness, params.body_height / 2.0)
		state.velocity.x *= maxf(1.0 - loss, 0.0)
	if _pause_ticks > 0:
		state.move = Move.LAND
		state.pause_end = state.tick + 1 + _pause_ticks
		state.velocity.x = 0.0


# Walls

func _try_vault(state: State, mover: Mover) -> bool:
	var highest: float = state.position.y + params.vault_max_height - _tolerance
	var wall: Wall = mover.find_wall(
		state.position, state.facing, params.vault_reach if _momentum else 0.0, highest
	)
	return wall.found and wall.top <= highest and _start_vault(state, wall, mover)


## Goes over a thin wall and down to the floor behind it, if there is one, and otherwise onto it.
func _start_vault(state: State, wall: Wall, mover: Mover) -> bool:
	var feet: Vec2 = state.position.clone()
	var edge: Vec2 = Vec2.new(wall.contact_x, wall.top)
	var thickest: float = params.vault_reach + _tolerance
	var thickness: float = mover.thickness_of(wall, state.facing, thickest)
	var over_x: float = edge.x + state.facing * (thickness + params.body_width)
	var vault: Clamber = Clamber.new(
		feet, edge, over_x, Vec2.new(over_x + (edge.x - feet.x), feet.y)
	)
	if thickness > thickest or not mover.has_floor(vault.to) or not vault.has_room(mover):
		vault = Clamber.onto(feet, edge, edge.x + state.facing * params.body_width)
		if not vault.has_room(mover):
			return false

	state.carried_speed = absf(state.velocity.x) * params.vault_keep if _momentum else 0.0
	if _momentum:
		vault.rise_ticks = _vault_leg_ticks(state, vault.edge.x - feet.x, QUICKEST_VAULT_RISE)
		vault.cross_ticks = _vault_leg_ticks(state, vault.over_x - vault.edge.x, 0.0)
		vault.drop_ticks = vault.rise_ticks if vault.drops() else 0
	else:
		vault.set_duration(_vault_ticks)
	state.clamber = vault.clone()
	state.move = Move.VAULT
	state.grounded = false
	state.windows.coyote_end = 0
	return _clamber(state, mover)


## How long one leg of a vault takes at the speed that it carries.
func _vault_leg_ticks(state: State, distance: float, quickest: float) -> int:
	var pace: float = maxf(state.carried_speed, params.climb_speed)
	var time: float = minf(maxf(absf(distance) / pace, quickest), SLOWEST_VAULT_LEG)
	return maxi(Ticks.to_ticks(time, params.tick_rate), 1)


func _try_climb(state: State, arrival_speed: float, mover: Mover) -> void:
	var feet: Vec2 = state.position.clone()
	var highest: float = feet.y + params.climb_max_height + _tolerance
	var wall: Wall = mover.find_wall(feet, state.facing, 0.0, highest)
	var vaults: bool = state.grounded and wall.top <= feet.y + params.vault_max_height - _tolerance
	if not wall.found or wall.top > highest or vaults or Inputs.holds(state.held, Action.DOWN):
		return
	var mantle: Clamber = Clamber.onto(
		feet, Vec2.new(feet.x, wall.top), feet.x + state.facing * params.body_width
	)
	if not mantle.has_room(mover):
		return

	var carried: float = arrival_speed if _momentum else 0.0
	state.clamber = mantle.clone()
	state.carried_speed = carried * params.mantle_keep
	state.velocity = Vec2.new(0.0, maxf(carried * params.climb_keep, params.climb_speed))
	state.move = Move.CLIMB
	state.grounded = false
	state.windows.coyote_end = 0


# Moving platforms, hazards and springs

## Returns the velocity of the platform that carried the body.
func _ride_platforms(state: State, mover: Mover) -> Vec2:
	var ride: Ride = mover.ride(
		state.position,
		Ticks.time_of(state.tick, params.tick_rate),
		Ticks.time_of(state.tick + 1, params.tick_rate),
		state.grounded
	)
	var scripted: bool = (
		state.move == Move.LAND
		or state.move == Move.VAULT
		or state.move == Move.CLIMB
		or state.move == Move.MANTLE
	)
	if ride.crushed:
		_die(state)
	elif ride.pushed and scripted:
		_lose_hold(state)
	return ride.carried.times(params.tick_rate)


func _touch_pieces(state: State, start: Vec2, platform_velocity: Vec2, mover: Mover) -> void:
	var flies: bool = state.move == Move.JUMP or state.move == Move.FALL
	if params.keep_platform_speed and flies:
		state.velocity = state.velocity.plus(platform_velocity)

	var touch: Touch = mover.touched_between(start, state.position)
	if touch.hazard:
		_die(state)
	elif touch.spring_speed > 0.0:
		state.move = Move.JUMP
		state.velocity.y = touch.spring_speed
		state.grounded = false
		state.windows.use_up()


## A platform has broken into a scripted move.
static func _lose_hold(state: State) -> void:
	state.move = Move.FALL
	state.velocity = Vec2.new()


static func _die(state: State) -> void:
	state.move = Move.DEAD
	state.velocity = Vec2.new()
	state.grounded = false


## All that changes from tick to tick.
class State:
	var position: Vec2 = Vec2.new() # the middle of the feet
	var velocity: Vec2 = Vec2.new()
	var tick: int = 0
	var windows: JumpWindows = JumpWindows.new()
	var pause_end: int = 0 # the first tick after a landing's pause
	var carried_speed: float = 0.0 # what a vault, climb or mantle will leave with
	var impact_speed: float = 0.0 # the fall speed of the last landing
	var crouch: float = 0.0 # how far a landing has lowered the hips
	var clamber: Clamber = Clamber.new()
	var facing: int = 1
	var held: int = Action.NONE
	var move: Move = Move.IDLE
	var grounded: bool = false
	var jumped: bool = false # a jump began on the last tick
	var landed: bool = false # the last tick came down on a floor

	func is_dead() -> bool:
		return move == Move.DEAD

	func clone() -> State:
		var copy: State = State.new()
		copy.position = position.clone()
		copy.velocity = velocity.clone()
		copy.tick = tick
		copy.windows = windows.clone()
		copy.pause_end = pause_end
		copy.carried_speed = carried_speed
		copy.impact_speed = impact_speed
		copy.crouch = crouch
		copy.clamber = clamber.clone()
		copy.facing = facing
		copy.held = held
		copy.move = move
		copy.grounded = grounded
		copy.jumped = jumped
		copy.landed = landed
		return copy
