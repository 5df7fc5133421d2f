# Options: --measure plays a held jump and a tap, prints them and quits.
#          --record=FILE logs every tick as a recording for Hangtime to match.
extends Node2D

const Reload := preload("reload.gd")
# The export is named after its preset: change this if yours is not "platformer".
const EXPORT := "res://platformer_movement.gd"
# In body heights, so that the room suits any scale. The top of the floor is at 0.
const SOLIDS := [
	Rect2(-12, 0, 24, 2), Rect2(-12, -40, 2, 40), Rect2(10, -40, 2, 40),
	Rect2(2.5, -1.5, 3, 1.5), Rect2(6, -3, 4, 3), Rect2(-8, -2.75, 4, 0.5),
]
const REST_TICKS := 10

var _measuring := "--measure" in OS.get_cmdline_args()
var _recording := File.new()
var _ticks := 0
var _ground_ticks := 0
var _air_ticks := 0
var _floor_y := 0.0
var _height := 0.0
var _outcomes := {}

onready var _hero := $Hero


func _ready() -> void:
	_reload()
	if not _hero.movement:
		_fail("Cannot load %s: export a preset to the godot target first." % EXPORT)
		return
	_build_room()
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--record="):
			_start_recording(argument.trim_prefix("--record="))


func _physics_process(_delta: float) -> void:
	if not _hero.movement:
		return
	var direction := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	var jump := _scripted_jump() if _measuring else Input.is_action_pressed("ui_select")
	_hero.tick(direction, jump)
	_ticks += 1
	if _recording.is_open():
		var row := [_ticks / _hero.movement.TICK_RATE, _hero.position.x, _hero.position.y, int(jump)]
		_recording.store_line("%.6f,%.6f,%.6f,%d" % row)
	_measure()
	if _ticks % 10 == 0:
		_reload()


func _reload() -> void:
	var movement := Reload.read(EXPORT)
	if movement:
		_hero.movement = movement
		Engine.iterations_per_second = _hero.movement.TICK_RATE


func _fail(message: String) -> void:
	printerr(message)
	get_tree().quit(1)


func _start_recording(path: String) -> void:
	if _recording.open(path, File.WRITE) == OK:
		_recording.store_line("time,x,y,jump")
	else:
		_fail("Cannot write " + path)


func _scripted_jump() -> bool:
	return _ground_ticks == REST_TICKS or (_air_ticks > 0 and _outcomes.empty())


func _measure() -> void:
	if _hero.grounded:
		if _air_ticks > 0:
			_report(_height, (_air_ticks + 1) / _hero.movement.TICK_RATE)
		_ground_ticks += 1
		_air_ticks = 0
		_floor_y = _hero.position.y
		_height = 0
	else:
		_ground_ticks = 0
		_air_ticks += 1
		_height = max(_height, _floor_y - _hero.position.y)
	if _measuring and _air_ticks > 60 * _hero.movement.TICK_RATE:
		_fail("The jump never lands.")


func _report(height: float, time: float) -> void:
	$Overlay/Status.text = "Last jump: %.3f high, %.3f s" % [height, time]
	if _outcomes.empty():
		_outcomes = {"jump_height": height, "air_time": time}
	elif _measuring:
		_outcomes["hop_height"] = height
		_outcomes["hop_air_time"] = time
		print(to_json(_outcomes))
		get_tree().quit()


func _build_room() -> void:
	var width: float = _hero.movement.BODY_WIDTH
	var height: float = _hero.movement.BODY_HEIGHT
	for solid in SOLIDS:
		_add_box($Room, Rect2(solid.position * height, solid.size * height), Color("566173"))
	_add_box(_hero, Rect2(-width / 2, -height, width, height), Color("e69f00"))
	$Camera.zoom = Vector2.ONE * height / 48
	$Camera.position.y = -4.6 * height


func _add_box(body: PhysicsBody2D, box: Rect2, color: Color) -> void:
	var collision := CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.extents = box.size / 2
	collision.position = box.position + box.size / 2
	body.add_child(collision)
	var picture := ColorRect.new()
	picture.rect_position = box.position
	picture.rect_size = box.size
	picture.color = color
	body.add_child(picture)
