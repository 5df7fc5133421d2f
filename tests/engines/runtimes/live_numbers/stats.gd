class_name Stats
extends Resource

@export var run := 100.0
@export var friction := 50.0
@export var wall_push := Vector2(10, -20)
