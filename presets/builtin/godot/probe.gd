## What Hangtime's scripts for a scratch copy of a game extend. Each overrides `answer`.
##
## Godot runs one in place of the game's main scene, with the game's autoloads and settings. Its two
## arguments are the JSON file that holds the request, and the one to write the answer to. A game's own
## classes hide ours of the same name, so ours all begin with "Hangtime".
extends SceneTree

const LONGEST_RUN_MSEC := 120_000
const HEARTBEAT_MSEC := 1000

## At the end of each frame, once the game has done all of its work. Input that is sent now reaches
## the game as a player's would, at the start of the next.
signal frame_ended

var _last_heartbeat_msec := 0


class HangtimeFrameEnd extends Node:
	var probe: SceneTree

	func _init() -> void:
		process_mode = PROCESS_MODE_ALWAYS
		process_priority = 1 << 30

	func _process(_delta: float) -> void:
		probe.emit_signal(&"frame_ended")


func answer(_request: Dictionary) -> Dictionary:
	await frame_ended
	return {}


## Hangtime takes silence for a hang. Call this often in work that does not wait for frames.
func heartbeat() -> void:
	var now := Time.get_ticks_msec()
	if now > LONGEST_RUN_MSEC:
		quit(1)
	if now - _last_heartbeat_msec >= HEARTBEAT_MSEC:
		_last_heartbeat_msec = now
		printerr(".")


func _initialize() -> void:
	var frame_end := HangtimeFrameEnd.new()
	frame_end.probe = self
	root.add_child(frame_end, false, Node.INTERNAL_MODE_BACK)
	frame_ended.connect(heartbeat)
	physics_frame.connect(Input.flush_buffered_events)
	await frame_ended

	var files := OS.get_cmdline_user_args()
	var request: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(files[0]))
	var values: Variant = await answer(request)
	# A script error ends `answer` early, and then it gives nothing.
	if values is Dictionary and not (values as Dictionary).is_empty():
		var file := FileAccess.open(files[1], FileAccess.WRITE)
		file.store_string(JSON.stringify(values, "", false, true))
		file.close()
	quit()
