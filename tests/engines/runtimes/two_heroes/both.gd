extends Node


func _exit_tree() -> void:
	prints($One.get(&"state_name"), $Other.get(&"state_name"))
