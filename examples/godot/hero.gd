# Decides the speeds, with +y up as in the export. move_and_slide() moves and collides.
extends CharacterBody2D

enum Jump { NONE, HELD, RELEASED }

var movement: GDScript:  # the exported script of constants
	get:
		return Live.movement
var speed_x := 0.0
var speed_y := 0.0
var grounded := true

var _held := false
var _jump := Jump.NONE
# All three count ticks.
var _since_ground := INF
var _since_press := INF
var _since_launch := INF


func tick(direction: float, jump: bool) -> void:
	_since_ground = 0.0 if grounded else _since_ground + 1
	_since_press = 0.0 if jump and not _held else _since_press + 1
	_since_launch += 1
	_held = jump

	if movement.INTEGRATOR == "gravity_jump_move" and not grounded:
		_apply_gravity()
	if _since_press <= movement.JUMP_BUFFER_TICKS and _since_ground <= movement.COYOTE_TIME_TICKS:
		_launch()
	if _jump == Jump.HELD:
		_shape_jump()
	_run(direction)

	# is_on_floor() stays true only while the body presses on the floor.
	var rise: float = -safe_margin * movement.TICK_RATE if grounded else _fall()
	velocity = Vector2(speed_x, -rise)
	move_and_slide()
	speed_x = velocity.x
	grounded = is_on_floor() and rise <= 0
	if grounded or is_on_ceiling():
		speed_y = 0
		_jump = Jump.NONE


func _launch() -> void:
	speed_y = movement.JUMP_SPEED
	grounded = false
	_jump = Jump.HELD
	_since_launch = 0
	_since_ground = INF
	_since_press = INF


func _shape_jump() -> void:
	if not _held:
		_jump = Jump.RELEASED
		if movement.CUT_MODE == "multiply" and speed_y > 0:
			speed_y *= movement.JUMP_CUT
		if movement.CUT_MODE == "clamp":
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
	var gravity: float = movement.GRAVITY_UP if speed_y > 0 else movement.GRAVITY_DOWN
	if speed_y > 0 and _jump == Jump.RELEASED and movement.CUT_MODE == "gravity":
		gravity *= movement.CUT_GRAVITY_SCALE
	if absf(speed_y) < movement.APEX_THRESHOLD and (_held or not movement.APEX_NEEDS_HOLD):
		gravity *= movement.APEX_GRAVITY_SCALE
	return gravity


func _limited(speed: float) -> float:
	var highest: float = movement.MAX_RISE_SPEED if movement.MAX_RISE_SPEED else INF
	var lowest: float = -movement.MAX_FALL_SPEED if movement.MAX_FALL_SPEED else -INF
	return clampf(speed, lowest, highest)


# move_and_slide() leaves gravity to the game.
func _apply_gravity() -> void:
	speed_y = _limited(speed_y - _gravity() / movement.TICK_RATE)


# Applies gravity, unless it came before the jump, and gives the speed to move at.
func _fall() -> float:
	var before := _limited(speed_y)
	if movement.INTEGRATOR != "gravity_jump_move":
		_apply_gravity()
	match movement.INTEGRATOR:
		"gravity_first":
			return speed_y
		"trapezoid":
			return (before + speed_y) / 2
	return before
