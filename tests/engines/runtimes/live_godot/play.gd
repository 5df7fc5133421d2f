# Prints what the autoload Live holds, before and after the export in ../next replaces the game's.
extends Node


func _ready() -> void:
	await _report()
	for file in DirAccess.get_files_at("../next"):
		DirAccess.copy_absolute("../next/" + file, file)
	await _report()
	print("reloading: ", Live.is_processing())
	get_tree().quit()


func _report() -> void:
	await get_tree().create_timer(0.5).timeout
	var movement = Live.get("movement")
	var speed = movement.JUMP_SPEED if movement is GDScript else movement.jump_speed
	print("%d at %d Hz" % [speed, Engine.physics_ticks_per_second])
