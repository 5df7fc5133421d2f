# Godot 3: reads the export with reload.gd, after the one in next/ has replaced it.
extends SceneTree


func _init() -> void:
	var path := "res://platformer_movement.gd"
	var before = load(path)
	var reload = load("res://reload.gd")
	Directory.new().copy("res://next/platformer_movement.gd", path)
	prints(before.JUMP_SPEED, reload.read(path).JUMP_SPEED, reload.read("res://absent.gd") == null)
	quit()
