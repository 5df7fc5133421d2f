extends Node

const EXPORT := "res://platformer_movement.gd"

var movement: GDScript
var _text := ""


func _ready() -> void:
	_use(load(EXPORT))
	set_process(OS.has_feature("editor"))  # an exported game keeps the values that it shipped with


# Compiles the export afresh when it changes: load() would give the cached script.
func _process(_delta: float) -> void:
	var text := FileAccess.get_file_as_string(EXPORT)
	if text.is_empty() or text == _text:
		return
	_text = text
	var script := GDScript.new()
	script.source_code = text
	if script.reload() == OK:
		_use(script)


func _use(script: GDScript) -> void:
	if script:
		movement = script
		Engine.physics_ticks_per_second = roundi(movement.TICK_RATE)
