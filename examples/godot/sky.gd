@tool
extends Node2D

const SIZE := Vector2(1920, 1080)
const HIGH := Color("1b2145")
const LOW := Color("b0607a")


func _draw() -> void:
	var corners := [Vector2.ZERO, Vector2(SIZE.x, 0), SIZE, Vector2(0, SIZE.y)]
	draw_polygon(corners, [HIGH, HIGH, LOW, LOW])
	draw_circle(Vector2(1230, 170), 64, Color("f6e7cb"))
	for row in 3:
		var ridge := PackedVector2Array([SIZE, Vector2(0, SIZE.y)])
		for x in range(0, 1921, 20):
			ridge.append(Vector2(x, 640 + 100 * row + 60 * sin(x / 210.0 + 2 * row) + 24 * sin(x / 77.0 + row)))
		draw_colored_polygon(ridge, Color(HIGH, 0.25))
