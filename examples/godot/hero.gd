# Decides the speeds, with +y up as in the export. move_and_slide() moves and collides.
extends CharacterBody2D

var movement: GDScript:  # the exported script of constants
	get:
		return Live.movement
var speed_x := 0.0
var speed_y := 0.0
var grounded := true

var _held := false
var _can_cut := false  # letting go of jump still shortens this jump
var _cuts_gravity := false
# All three count ticks.
var _since_ground := INF
var _since_press := INF
var _since_launch := INF


func tick(direction: float, jump: bool) -> void:
	_since_ground = 0.0 if grounded else _since_ground + 1
	_since_press = 0.0 if jump and not _held else _since_press + 1
	_since_launch += 1
	_held = jump

	var falls_first: bool = movement.INTEGRATOR == "gravity_jump_move"
	if falls_first and not grounded:
		_fall()
	if _since_press <= movement.JUMP_BUFFER_TICKS and _since_ground <= movement.COYOTE_TIME_TICKS:
		_launch()
	if _can_cut:
		_shape_jump()
	_run(direction)

	# is_on_floor() stays true only while the body presses on the floor.
	var rise: float = -safe_margin * movement.TICK_RATE
	if not grounded:
		rise = _limited(speed_y) if falls_first else _fall()
	velocity = Vector2(speed_x, -rise)
	move_and_slide()
	speed_x = velocity.x
	grounded = is_on_floor() and rise <= 0
	if grounded or is_on_ceiling():
		speed_y = 0
		_can_cut = false
	if grounded:
		_cuts_gravity = false


func _launch() -> void:
	speed_y = movement.JUMP_SPEED
	grounded = false
	_can_cut = true
	_cuts_gravity = false
	_since_launch = 0
	_since_ground = INF
	_since_press = INF


func _shape_jump() -> void:
	if not _held:
		_can_cut = movement.CUT_MODE == "gravity"
		if movement.CUT_MODE == "multiply" and speed_y > 0:
			speed_y *= movement.JUMP_CUT
		if movement.CUT_MODE == "clamp" and speed_y > movement.CUT_THRESHOLD:
			speed_y = minf(speed_y, movement.CUT_SPEED)
	elif movement.CUT_MODE == "sustain" and _since_launch < movement.SUSTAIN_TIME_TICKS:
		speed_y = movement.JUMP_SPEED


func _run(direction: float) -> void:
	var accel: float = movement.GROUND_ACCEL if grounded else movement.AIR_ACCEL
	var friction: float = movement.GROUND_FRICTION if grounded else movement.AIR_FRICTION
	var instant: bool = (movement.ACCEL_MODE if direction else movement.STOP_MODE) == "instant"
	var step: float = INF if instant else (accel if direction else friction) / movement.TICK_RATE
	speed_x = move_toward(speed_x, direction * movement.RUN_SPEED, step)


func _gravity() -> float:
	if movement.CUT_WHILE_RELEASED:
		_cuts_gravity = not _held
	elif _can_cut and not _held and speed_y > 0:
		_cuts_gravity = true

	var rising: bool = speed_y > movement.GRAVITY_DOWN_BELOW
	var gravity: float = movement.GRAVITY_UP if rising else movement.GRAVITY_DOWN
	if _cuts_gravity and movement.CUT_MODE == "gravity":
		gravity *= movement.CUT_GRAVITY_SCALE if rising else movement.CUT_FALL_SCALE
	if absf(speed_y) < movement.APEX_THRESHOLD and (_held or not movement.APEX_NEEDS_HOLD):
		gravity *= movement.APEX_GRAVITY_SCALE
	return gravity


func _limited(speed: float) -> float:
	var highest: float = movement.MAX_RISE_SPEED if movement.MAX_RISE_SPEED else INF
	var lowest: float = -movement.MAX_FALL_SPEED if movement.MAX_FALL_SPEED else -INF
	return clampf(speed, lowest, highest)


# Applies gravity, which move_and_slide() leaves to the game, and gives the speed to move at.
func _fall() -> float:
	var before := _limited(speed_y)
	var kept := maxf(0, 1 - movement.VERTICAL_DRAG / movement.TICK_RATE)
	speed_y = _limited((speed_y - _gravity() / movement.TICK_RATE) * kept)
	match movement.INTEGRATOR:
		"move_first":
			return before
		"trapezoid":
			return (before + speed_y) / 2
	return speed_y
