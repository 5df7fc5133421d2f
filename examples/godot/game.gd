# With `-- --measure`, plays a held jump and a tap, prints them and quits.
extends Node2D

# In body heights, so that the room suits any scale. The top of the floor is at 0.
const SOLIDS: Array[Rect2] = [
	Rect2(-12, 0, 24, 2), Rect2(-12, -40, 2, 40), Rect2(10, -40, 2, 40),
	Rect2(2.5, -1.5, 3, 1.5), Rect2(6, -3, 4, 3), Rect2(-8, -2.75, 4, 0.5),
]
const REST_TICKS := 10

var _measuring := "--measure" in OS.get_cmdline_user_args()
var _ground_ticks := 0
var _air_ticks := 0
var _floor_y := 0.0
var _height := 0.0
var _outcomes := {}

@onready var _hero := $Hero


func _ready() -> void:
	if not Live.movement:
		_fail("Cannot load %s: export a preset to the godot target first." % Live.EXPORT)
		return
	_build_room()


func _physics_process(_delta: float) -> void:
	if not Live.movement:
		return
	if _measuring and _scripted_jump():
		Input.action_press("ui_accept")
	elif _measuring:
		Input.action_release("ui_accept")
	_hero.tick(Input.get_axis("ui_left", "ui_right"), Input.is_action_pressed("ui_accept"))
	_measure()


func _fail(message: String) -> void:
	printerr(message)
	get_tree().quit(1)


func _scripted_jump() -> bool:
	return _ground_ticks == REST_TICKS or (_air_ticks > 0 and _outcomes.is_empty())


func _measure() -> void:
	if _hero.grounded:
		if _air_ticks > 0:
			_report(_height, (_air_ticks + 1) / Live.movement.TICK_RATE)
		_ground_ticks += 1
		_air_ticks = 0
		_floor_y = _hero.position.y
		_height = 0
	else:
		_ground_ticks = 0
		_air_ticks += 1
		_height = maxf(_height, _floor_y - _hero.position.y)
	if _measuring and _air_ticks > 60 * Live.movement.TICK_RATE:
		_fail("The jump never lands.")


func _report(height: float, time: float) -> void:
	$Overlay/Status.text = "Last jump: %.3f high, %.3f s" % [height, time]
	if _outcomes.is_empty():
		_outcomes = {"jump_height": height, "air_time": time}
	elif _measuring:
		_outcomes["hop_height"] = height
		_outcomes["hop_air_time"] = time
		print(JSON.stringify(_outcomes))
		get_tree().quit()


func _build_room() -> void:
	var width: float = Live.movement.BODY_WIDTH
	var height: float = Live.movement.BODY_HEIGHT
	for solid in SOLIDS:
		_add_box($Room, Rect2(solid.position * height, solid.size * height), Color("566173"))
	_add_box(_hero, Rect2(-width / 2, -height, width, height), Color("e69f00"))
	$Camera.zoom = Vector2.ONE * 48 / height
	$Camera.position.y = -4.6 * height


func _add_box(body: PhysicsBody2D, box: Rect2, color: Color) -> void:
	var collision := CollisionShape2D.new()
	collision.shape = RectangleShape2D.new()
	collision.shape.size = box.size
	collision.position = box.get_center()
	body.add_child(collision)
	var picture := ColorRect.new()
	picture.position = box.position
	picture.size = box.size
	picture.color = color
	body.add_child(picture)
