## What can be read off a running player: its body, and the files that its numbers may be in.
extends RefCounted

const HangtimePlayer := preload("player.gd")
const HangtimePlayers := preload("players.gd")

const OWN_VALUE := PROPERTY_USAGE_SCRIPT_VARIABLE
const EXPORTED := PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_STORAGE

## Each is a set, in the order found.
var _scripts := {}
var _files := {}
var _variables := {}
var _seen := {}
## Where Godot's editor would save each exported number, and what it is while it is not saved.
var _slots := []


func describe(player: HangtimePlayer) -> Dictionary:
	var box := HangtimePlayer.box_of(player.body)
	var result := {"width": box.size.x, "height": box.size.y, "tile_size": _tile_size(player.level)}
	var body := player.body as CharacterBody2D
	if body != null:
		result.margin = body.safe_margin
		result.max_slope_degrees = rad_to_deg(body.floor_max_angle)
		result.constant_speed = body.floor_constant_speed
		result.floor_snap = body.floor_snap_length
		result.keep_platform_speed = (
			body.platform_on_leave != CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING
		)

	for node: Node in HangtimePlayers.nodes_in(player.body):
		_add_node(node)
	result.scripts = _scripts.keys().map(func(script: Script) -> String: return script.resource_path)
	var above := player.body.get_parent()
	while above != null:
		_add_scene(above.scene_file_path)
		above = above.get_parent()
	_add_what_the_scripts_name(player.body.get_tree().root)
	result.merge({"files": _files.keys(), "variables": _variables.keys(), "slots": _slots})
	return result


static func _tile_size(level: Node) -> float:
	for node: Node in HangtimePlayers.nodes_in(level):
		var tiles := node.get(&"tile_set") as TileSet
		if tiles != null and tiles.get_physics_layers_count() > 0 and node is Node2D:
			return tiles.tile_size.y * absf((node as Node2D).global_scale.y)
	return 0.0


func _add_node(node: Node) -> void:
	if node.scene_file_path:
		_add_scene(node.scene_file_path)
		_add_object(node, node.scene_file_path, "")
	elif node.owner != null:
		_add_object(node, node.owner.scene_file_path, "%s:" % node.owner.get_path_to(node))
	else:
		_add_object(node, "", "")


## With the scenes that it inherits from.
func _add_scene(path: String) -> void:
	if path:
		_files[path] = true
		var base := (load(path) as PackedScene).get_state().get_node_instance(0)
		_add_scene(base.resource_path if base != null else "")


## Its numbers are saved in `file`, under names that begin with `prefix`.
func _add_object(object: Object, file: String, prefix: String) -> void:
	var script: Script = object.get_script()
	if script == null or object in _seen:
		return
	_seen[object] = true
	_add_script(script)
	for property: Dictionary in object.get_property_list():
		if property.usage & OWN_VALUE == 0:
			continue
		var value: Variant = object.get(property.name)
		_variables[property.name] = true
		_add_value(value)
		var is_number := typeof(value) in [TYPE_INT, TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR2I]
		if is_number and file and property.usage & EXPORTED == EXPORTED:
			_add_slot(object, property.name, file, prefix)


func _add_slot(object: Object, variable: String, file: String, prefix: String) -> void:
	var script: Script = object.get_script()
	var base := script.get_base_script()
	var is_inherited := base != null and base.get_script_property_list().any(
		func(property: Dictionary) -> bool: return property.name == variable
	)
	var default: Variant = script.get_property_default_value(variable)
	_slots.append(
		{
			"file": file,
			"name": prefix + variable,
			"variable": variable,
			"default": var_to_str(default) if default != null else "",
			# Others, such as enemies, may have the same default.
			"is_shared": is_inherited or object is Resource,
		}
	)


func _add_value(value: Variant) -> void:
	if value is Array:
		for item: Variant in value:
			_add_value(item)
	elif typeof(value) != TYPE_OBJECT or not is_instance_valid(value):
		return
	elif value is Script:
		_add_script(value)
	elif value is Resource and (value as Resource).get_script() != null:
		var place := (value as Resource).resource_path.split("::")
		if place[0]:
			_files[place[0]] = true
		_add_object(value, place[0], "@%s:" % place[1] if place.size() > 1 else "")
	elif value is RefCounted:
		_add_object(value, "", "")


func _add_script(script: Script) -> void:
	if script == null or script in _scripts:
		return
	_scripts[script] = true
	if script.resource_path:
		_files[script.resource_path.get_slice("::", 0)] = true
	_add_script(script.get_base_script())
	_add_value(script.get_script_constant_map().values())


## Autoloads and named classes, such as a `Globals.GRAVITY`.
func _add_what_the_scripts_name(root: Node) -> void:
	var code := "\n".join(_scripts.keys().map(func(one: Script) -> String: return one.source_code))
	for autoload: Node in root.get_children():
		if ProjectSettings.has_setting("autoload/" + autoload.name) and code.contains(autoload.name):
			_add_node(autoload)
	for named: Dictionary in ProjectSettings.get_global_class_list():
		if code.contains(named["class"] + "."):
			_add_script(load(named.path))
