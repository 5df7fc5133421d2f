## The files that a running level was made from, for telling later whether it has changed.
extends RefCounted

## Art and sound are left out. So is a scene that is only referred to, such as the next level.
const DATA := ["gd", "cs", "tres", "res"]


## Relative to the project: all that `nodes` were made from.
static func made_from(nodes: Array) -> Array:
	var files := {}
	for node: Node in nodes:
		_add_scene(node.scene_file_path, files)
		if node.get_script() != null:
			_add_data(node.get_script().resource_path, files)
	var paths := files.keys().map(func(file: String) -> String: return file.trim_prefix("res://"))
	paths.sort()
	return paths


## The scripts and resources that hold the player's numbers: files, or "file::id" for one inside another file.
static func resources_of(holder: Object, found: Dictionary) -> void:
	if holder.get_script() != null:
		found[holder.get_script()] = holder.get_script().resource_path.trim_prefix("res://")
	for property: Dictionary in holder.get_property_list():
		if not property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			continue
		var value: Variant = holder.get(property.name)
		if value is Dictionary:
			value = value.values()
		for item: Variant in value if value is Array else [value]:
			if is_instance_valid(item) and item is Resource and item.get_script() != null \
					and not found.has(item):
				found[item] = item.resource_path.trim_prefix("res://")
				resources_of(item, found)


static func _add_scene(path: String, files: Dictionary) -> void:
	if path.is_empty() or path.contains("::") or files.has(path):
		return
	files[path] = true
	_add_dependencies(path, files)
	# The first node's instance is the scene that it inherits.
	var state := (load(path) as PackedScene).get_state()
	if state.get_node_count() > 0 and state.get_node_instance(0) != null:
		_add_scene(state.get_node_instance(0).resource_path, files)


static func _add_data(path: String, files: Dictionary) -> void:
	if path.get_extension() in DATA and not files.has(path):
		files[path] = true
		_add_dependencies(path, files)


static func _add_dependencies(path: String, files: Dictionary) -> void:
	# Each is a path, or "uid::type::path", whose path is wrong if the file has been moved.
	for dependency: String in ResourceLoader.get_dependencies(path):
		var id := ResourceUID.text_to_id(dependency.get_slice("::", 0))
		_add_data(ResourceUID.get_id_path(id) if ResourceUID.has_id(id)
				else dependency.get_slice("::", dependency.get_slice_count("::") - 1), files)
