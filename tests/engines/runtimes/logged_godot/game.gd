# The game of logger_test.cpp, for Godot 3 and 4. It moves its parent after the logger's node has had
# its turn, as a state machine does, and it ends as the editor's Stop button ends a game.
extends Node

var _ticks: Array = Array(Array(OS.get_cmdline_args()).back().trim_prefix("--").split("/"))
var _actions = _ticks.pop_front().split("+")


func _init() -> void:
	for action in _actions:
		if not InputMap.has_action(action):
			InputMap.add_action(action)


func _ready() -> void:
	get_parent().position = Vector2(8, 16)


func _process(_delta: float) -> void:
	if _ticks.size() == 0:
		OS.kill(OS.get_process_id())
	for action in _actions:
		if action in _ticks[0].split("+"):
			Input.action_press(action)
		else:
			Input.action_release(action)


func _physics_process(delta: float) -> void:
	_ticks.pop_front()
	var run := Input.get_action_strength(_actions[1]) - Input.get_action_strength(_actions[0])
	get_parent().position += Vector2(run * 100.123, Input.get_action_strength(_actions[4]) * 77.777) * delta
