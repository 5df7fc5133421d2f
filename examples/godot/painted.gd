@tool
## A collision polygon that draws itself, so that the example needs no pictures.
extends CollisionPolygon2D

enum Look { GROUND, PLANK, LADDER, SPIKES, SPRING, GEM }

const COLORS: Array[Color] = [
	Color("151a2e"), Color("9db4d6"), Color("c9a27a"), Color("ef6461"), Color("5fd3a6"), Color("ffe08a")
]
const GRASS := Color("5aa9a0")

@export var look := Look.GROUND


func _draw() -> void:
	var color := COLORS[look]
	var box := Rect2(polygon[0], Vector2.ZERO)
	for corner in polygon:
		box = box.expand(corner)

	match look:
		Look.LADDER:
			for x: float in [box.position.x + 8, box.end.x - 8]:
				draw_line(Vector2(x, box.position.y), Vector2(x, box.end.y), color, 6)
			for y in range(int(box.position.y) + 3, int(box.end.y), 32):
				draw_line(Vector2(box.position.x + 8, y), Vector2(box.end.x - 8, y), color, 6)
		Look.SPIKES:
			for x in range(int(box.position.x), int(box.end.x), 32):
				var foot := Vector2(x, box.end.y)
				draw_colored_polygon([foot, foot + Vector2(16, -box.size.y), foot + Vector2(32, 0)], color)
		Look.GROUND:
			draw_colored_polygon(polygon, color)
			for index in polygon.size():
				if polygon[index].x < polygon[index - 1].x:  # a side that faces up
					var down := Vector2(0, 4)
					draw_line(polygon[index - 1] + down, polygon[index] + down, GRASS, 8, true)
		_:
			draw_colored_polygon(polygon, color)
