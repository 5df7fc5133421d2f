extends Node2D


func _ready() -> void:
	get_tree().paused = true
	await get_tree().create_timer(0.5).timeout
	get_tree().paused = false
