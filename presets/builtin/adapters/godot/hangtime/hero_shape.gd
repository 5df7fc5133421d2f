@tool
## The hero's collision box, which takes its size from the tuning. It draws itself until you have art.
extends CollisionShape2D

## Turn this off once the hero has a sprite.
@export var draws_box := true:
	set(value):
		draws_box = value
		queue_redraw()
@export var color := Color("e69f00"):
	set(value):
		color = value
		queue_redraw()

var _facing := 1


func _ready() -> void:
	set_process(Engine.is_editor_hint())


## The hero's own script does not run in the editor.
func _process(_delta: float) -> void:
	var tuning: Resource = get_parent().get(&"tuning")
	if tuning:
		var width: float = tuning.get(&"body_width")
		var height: float = tuning.get(&"body_height")
		var pixels_per_unit: float = get_parent().get(&"pixels_per_unit")
		fit(Vector2(width, height) * pixels_per_unit, 1)


## The size is in pixels, however the hero is scaled.
func fit(size: Vector2, facing: int) -> void:
	var box := shape as RectangleShape2D
	var local_size := size / global_scale.abs()
	if not box.size.is_equal_approx(local_size) or facing != _facing:
		box.size = local_size
		position = Vector2(0, -local_size.y / 2)
		_facing = facing
		queue_redraw()


func _draw() -> void:
	if not draws_box:
		return
	var box := shape.get_rect()
	var width := box.size.x
	draw_rect(box, color)
	for across: float in [0.0, 0.28]:
		var eye := Vector2(_facing * across * width, box.position.y + 0.4 * width)
		draw_rect(Rect2(eye, Vector2.ZERO).grow(0.06 * width), color.darkened(0.8))
