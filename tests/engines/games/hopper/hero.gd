## A hero who keeps its numbers in every place that Godot has for them.
extends Creature

# const TERMINAL_VELOCITY = 900
const TERMINAL_VELOCITY = 520
const BUFFER_MSEC := 90

@export var leap: Leap
@export var acceleration := 500.0

var _pressed_at := -1000
var _has_air_jump := false

@onready var _coyote: Timer = $CoyoteTimer
@onready var _gravity := 2 * leap.height / (leap.time_to_peak * leap.time_to_peak)


func _ready() -> void:
	FileAccess.open("user://save.txt", FileAccess.WRITE).store_string("played")


func _physics_process(delta: float) -> void:
	if Input.is_action_just_pressed("quit"):
		get_tree().quit()
	if not is_on_floor():
		var pull := _gravity if velocity.y < 0 else _gravity * leap.fall_scale
		velocity.y = minf(velocity.y + pull * delta, TERMINAL_VELOCITY)
	else:
		_has_air_jump = true
	_jump()
	var wanted := Input.get_axis("go_left", "go_right") * speed
	velocity.x = move_toward(velocity.x, wanted, acceleration * delta)

	var was_on_floor := is_on_floor()
	move_and_slide()
	if was_on_floor and not is_on_floor() and velocity.y >= 0:
		_coyote.start()


func _jump() -> void:
	var launch := -2 * leap.height / leap.time_to_peak
	if Input.is_action_just_pressed("hop"):
		_pressed_at = Time.get_ticks_msec()
	var is_wanted := Time.get_ticks_msec() - _pressed_at <= BUFFER_MSEC
	if is_wanted and (is_on_floor() or not _coyote.is_stopped()):
		velocity.y = launch
		_pressed_at = -1000
		_coyote.stop()
	elif Input.is_action_just_pressed("hop") and _has_air_jump:
		velocity.y = launch * 0.75
		_pressed_at = -1000
		_has_air_jump = false
