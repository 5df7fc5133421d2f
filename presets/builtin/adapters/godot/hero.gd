## A hero that moves as it does in Hangtime. Its origin is the middle of its feet.
##
## It collides with whatever is in its collision mask. Put an Area2D in the group "ladder" to climb
## it, and any area or body in "hazard", or in "spring" with the metadata "speed", in px/s.
## Set [member Node2D.position] to teleport it, and [member CharacterBody2D.velocity] to throw it.
extends CharacterBody2D

signal jumped
signal landed
signal dashed{{platformer only}}
signal died
## With the new [member state_name], which suits [method AnimatedSprite2D.play].
signal state_changed(to: StringName)

const Action = preload("hangtime/input.gd").Action
const HeroShape = preload("hangtime/hero_shape.gd")
const Params = preload("hangtime/{{mode}}_params.gd")
const Rules = preload("hangtime/{{mode}}.gd")
const SceneMover = preload("hangtime/scene_mover.gd")
const Scenery = preload("hangtime/scenery.gd")
const Tuning = preload("{{name}}_tuning.gd")
const Vec2 = preload("hangtime/geometry.gd").Vec2

const TICKS_BETWEEN_LOOKS := 6  # at the tuning's file

## It also sets the game's physics tick rate. After you change one of its values, call
## [method retune].
@export var tuning: Tuning:
	set(value):
		tuning = value
		if is_node_ready():
			retune()
## For one unit of length in the tuning.
@export var pixels_per_unit := 1.0
## Goes back to [member spawn_point] when it dies.
@export var respawns := true

## An action that the project lacks is added, with the usual keys and gamepad buttons.
@export_group("Input actions", "action_")
@export var action_left := &"move_left"
@export var action_right := &"move_right"
@export var action_up := &"move_up"
@export var action_down := &"move_down"
@export var action_jump := &"jump"
@export var action_dash := &"dash"

## All that the rules remember, in the tuning's unit with +y up.
var state := Rules.State.new()
## What it is doing, such as "idle", "run", "jump" or "fall".
var state_name := &"idle"
## -1 for left, 1 for right.
var facing := 1
## Where it started, in global coordinates. Move this for a checkpoint.
var spawn_point: Vector2

var _rules: Rules
var _mover: SceneMover
var _shown_position: Vector2
var _shown_velocity: Vector2
var _tuning_path := ""
var _tuning_text := ""

@onready var _shape: HeroShape = $Shape


func _ready() -> void:
	_add_action(action_left, [KEY_LEFT, KEY_A], JOY_BUTTON_DPAD_LEFT, Vector2.LEFT)
	_add_action(action_right, [KEY_RIGHT, KEY_D], JOY_BUTTON_DPAD_RIGHT, Vector2.RIGHT)
	_add_action(action_up, [KEY_UP, KEY_W], JOY_BUTTON_DPAD_UP, Vector2.UP)
	_add_action(action_down, [KEY_DOWN, KEY_S], JOY_BUTTON_DPAD_DOWN, Vector2.DOWN)
	_add_action(action_jump, [KEY_SPACE, KEY_Z], JOY_BUTTON_A)
	_add_action(action_dash, [KEY_SHIFT, KEY_X], JOY_BUTTON_X)
	retune()


func _physics_process(_delta: float) -> void:
	if _mover == null:  # not in _ready(), when a tile map has no collision yet
		_mover = SceneMover.new(Scenery.new(self, _shape, pixels_per_unit))
		spawn_point = global_position
		respawn()
	elif state.is_dead() and respawns:
		respawn()
	if Engine.get_physics_frames() % TICKS_BETWEEN_LOOKS == 0:
		_follow_tuning_file()
	_take_outside_changes()
	_rules.step(state, read_input(), _mover)
	_show_state()
	_report()


## The actions held on this tick, as bits of [constant Action]. Override it for an enemy or a replay.
func read_input() -> int:
	return (
		_bit_for(action_left, Action.LEFT)
		| _bit_for(action_right, Action.RIGHT)
		| _bit_for(action_up, Action.UP)
		| _bit_for(action_down, Action.DOWN)
		| _bit_for(action_jump, Action.JUMP)
		| _bit_for(action_dash, Action.DASH)
	)


## Takes up the tuning's values, in mid-move if need be.
func retune() -> void:
	_rules = Rules.new(Params.from_values(tuning))
	Engine.physics_ticks_per_second = roundi(tuning.tick_rate)
	_fit_shape()
	# An exported game keeps the values that it shipped with.
	if OS.has_feature("editor") and tuning.resource_path.ends_with(".tres"):
		_tuning_path = tuning.resource_path
		_tuning_text = FileAccess.get_file_as_string(_tuning_path)


## Starts again at [member spawn_point].
func respawn() -> void:
	global_position = spawn_point
	reset_physics_interpolation()
	if _mover:
		state = _rules.spawn(_mover, _in_units(spawn_point))
		_show_state()


func _follow_tuning_file() -> void:
	var text := FileAccess.get_file_as_string(_tuning_path) if _tuning_path else ""
	if text and text != _tuning_text:
		_tuning_text = text
		var fresh := ResourceLoader.load(_tuning_path, "", ResourceLoader.CACHE_MODE_IGNORE) as Tuning
		if fresh:
			tuning = fresh


func _take_outside_changes() -> void:
	if global_position != _shown_position:
		state.position = _in_units(global_position)
	if velocity != _shown_velocity:
		state.velocity = _in_units(velocity)
		state.grounded = state.grounded and velocity.y >= 0


func _show_state() -> void:
	facing = state.facing
	_fit_shape()
	# This move is undone. It is only so that is_on_floor() and the like give their usual answers.
	global_position = _in_pixels(state.position)
	floor_max_angle = deg_to_rad(tuning.max_slope_degrees)
	velocity = Vector2.DOWN if state.grounded else Vector2.ZERO
	move_and_slide()
	global_position = _in_pixels(state.position)
	velocity = _in_pixels(state.velocity)
	_shown_position = global_position
	_shown_velocity = velocity


func _report() -> void:
	var move: String = Rules.Move.find_key(state.move)
	var before := state_name
	state_name = move.to_lower()
	if state.jumped:
		jumped.emit()
	if state.dashed:{{platformer only}}
		dashed.emit(){{platformer only}}
	if state.landed:
		landed.emit()
	if state_name != before:
		state_changed.emit(state_name)
		if state.is_dead():
			died.emit()


func _fit_shape() -> void:
	var body := _rules.body(state)
	_shape.fit(Vector2(2 * body.half_width, body.height) * pixels_per_unit, facing)


func _in_units(pixels: Vector2) -> Vec2:
	return Vec2.new(pixels.x / pixels_per_unit, -pixels.y / pixels_per_unit)


func _in_pixels(units: Vec2) -> Vector2:
	return Vector2(units.x * pixels_per_unit, -units.y * pixels_per_unit)


## A tap between two ticks counts too.
static func _bit_for(action: StringName, bit: int) -> int:
	return bit if Input.is_action_pressed(action) or Input.is_action_just_pressed(action) else 0


static func _add_action(
	action: StringName, keys: Array[Key], button: JoyButton, stick := Vector2.ZERO
) -> void:
	if InputMap.has_action(action):
		return
	InputMap.add_action(action, 0.5)
	for key in keys:
		var press := InputEventKey.new()
		press.physical_keycode = key
		InputMap.action_add_event(action, press)
	var click := InputEventJoypadButton.new()
	click.button_index = button
	InputMap.action_add_event(action, click)
	if stick != Vector2.ZERO:
		var tilt := InputEventJoypadMotion.new()
		tilt.axis = JOY_AXIS_LEFT_X if stick.x != 0 else JOY_AXIS_LEFT_Y
		tilt.axis_value = stick.x + stick.y
		InputMap.action_add_event(action, tilt)
