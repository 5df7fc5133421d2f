# Records the parent's movement for Hangtime, one row per physics tick.
extends Node

const COLUMNS := ["left", "right", "up", "down", "jump", "dash"]
# The input actions that count for a column: for left, they are left, move_left, ui_left and so on.
const ACTION_NAME := "(?i)^(move|walk|run|player|p1|ui)?[_ ]?%s$"

var _file := File.new()
var _actions := {}
var _up_jumps := false
var _time := 0.0


func _ready() -> void:
	var pattern := RegEx.new()
	for column in COLUMNS:
		pattern.compile(ACTION_NAME % column)
		_actions[column] = []
		for action in InputMap.get_actions():
			if pattern.search(action):
				_actions[column].append(action)
	if _actions.jump.empty():
		_actions.jump = ["ui_accept"]
		_up_jumps = true
	_file.open("user://recording.csv", File.WRITE)
	print("Recording to ", _file.get_path_absolute())
	_file.store_line("time,x,y," + PoolStringArray(COLUMNS).join(","))
	process_priority = 1000  # after whatever moves the player
	set_physics_process(false)
	yield(get_tree(), "physics_frame")  # the game has now placed the player
	_write({})
	set_physics_process(true)


func _physics_process(delta: float) -> void:
	var held := {}
	for column in COLUMNS:
		held[column] = false
		for action in _actions[column]:
			held[column] = held[column] or Input.is_action_pressed(action)
	_up_jumps = _up_jumps and not held.jump
	held.jump = held.jump or (_up_jumps and held.up)
	_time += delta
	_write(held)


func _write(held: Dictionary) -> void:
	var at = get_parent().global_transform.origin
	var row := "%.6f,%.6f,%.6f" % [_time, at.x, at.y]
	for column in COLUMNS:
		row += ",1" if held.get(column) else ",0"
	_file.store_line(row)
	# The editor's Stop button ends the game without closing its files. Seeking flushes, in 3.2 too.
	_file.seek_end()
