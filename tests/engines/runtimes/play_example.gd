# Runs the hero of the Godot example over its hill and into its spikes, and prints what happened.
extends SceneTree


func _initialize():
	var game = load("res://game.tscn").instantiate()
	root.add_child(game)
	var hero = game.get_node("Hero")
	var start = hero.position
	Input.action_press.call_deferred("move_right")
	await hero.died
	Input.action_release("move_right")
	var died_at = hero.position.x
	await hero.state_changed
	print(JSON.stringify({"died_at": died_at, "is_back": hero.position == start}))
	quit()
