# Runs the example game, and replaces its export with the one in next/ while it plays.
extends SceneTree

var _game: Node = load("res://game.tscn").instance()
var _ticks := 0


func _initialize() -> void:
	root.add_child(_game)


func _iteration(_delta: float) -> bool:
	_ticks += 1
	if _ticks % 30 == 0:
		var speed: float = _game.get_node("Hero").movement.JUMP_SPEED
		print("jump_speed=%s at %s Hz" % [speed, Engine.iterations_per_second])
		Directory.new().copy("res://next/platformer_movement.gd", "res://platformer_movement.gd")
	if _ticks == 60:
		quit()
	return false
