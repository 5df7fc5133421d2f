extends Node
## Hangtime's add-on for live writing. As an autoload, it makes a game that runs from the editor
## follow the numbers in its scripts, resources, scenes and project settings as their files change.
## It writes nothing, and does nothing in an exported game. To remove it, delete the HangtimeLive
## autoload in Project Settings, and this folder.

## The game now has the numbers of these files.
signal followed(paths: Array[String])

const PROJECT = "res://project.godot"
const POLL_MSEC = 50
const FILES_PER_POLL = 200
## File times are in whole seconds, so a file as new as this is told by its content.
const RECENT_SECONDS = 2
const NUMBER_TYPES = [TYPE_INT, TYPE_FLOAT, TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I]

var _paths: Array[String] = []
var _times := {}
var _digests := {} # of the files that have changed since the game began
var _next_path := 0
var _last_poll := 0
var _scenes := {} # held, so that their old values are still known when their files change
var _settings := ConfigFile.new()

var _number := RegEx.create_from_string("-? *(?<![\\w.])\\.?\\d[\\d_.]*(e[-+]?\\d+)?")
var _word := RegEx.create_from_string("[A-Za-z_]\\w*")
var _declaration := RegEx.create_from_string("(?m)^(?:@.* )?var (\\w+)[^=\\n]*= *([^#:\\r\\n]+)")
var _start_function := RegEx.create_from_string("(?m)^func _(?:init|ready)\\(.*\\n((?:\\s.*\\n?)*)")
var _assignment := RegEx.create_from_string("(?m)^\\s+(?:self\\.)?(\\w+) *= *([^#:\\r\\n]+)")


func _enter_tree() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	if not OS.has_feature("editor") or not FileAccess.file_exists(PROJECT):
		queue_free()
		return
	_list_files("res://")
	_settings.load(PROJECT)
	get_tree().node_added.connect(_hold_scene)


func _process(_delta: float) -> void:
	if Time.get_ticks_msec() - _last_poll < POLL_MSEC:
		return
	_last_poll = Time.get_ticks_msec()
	var polled := _digests.keys()
	for _count in mini(FILES_PER_POLL, _paths.size()):
		_next_path = (_next_path + 1) % _paths.size()
		polled.append(_paths[_next_path])
	var changed: Array[String] = []
	changed.assign(polled.filter(_has_changed))
	if not changed.is_empty():
		_follow(changed)


func _list_files(folder: String) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.get_extension() in ["gd", "tres", "tscn", "godot"] and path != get_script().resource_path:
			_paths.append(path)
			_times[path] = FileAccess.get_modified_time(path)
	var access := DirAccess.open(folder)
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with(".") and not (access.has_method("is_link") and access.call("is_link", inner)):
			_list_files(folder.path_join(inner))


func _has_changed(path: String) -> bool:
	if not FileAccess.file_exists(path):
		return false
	var time := FileAccess.get_modified_time(path)
	if time == _times[path] and time < Time.get_unix_time_from_system() - RECENT_SECONDS:
		return false
	_times[path] = time
	var digest := FileAccess.get_md5(path)
	var is_new: bool = _digests.get(path, "") != digest
	_digests[path] = digest
	return is_new


func _hold_scene(node: Node) -> void:
	if not node.scene_file_path.is_empty() and not _scenes.has(node.scene_file_path):
		_scenes[node.scene_file_path] = load(node.scene_file_path)


func _follow(paths: Array[String]) -> void:
	var objects := _live_objects()
	var untouched := {}
	for object: Object in objects:
		untouched[object] = _untouched_variables(object)

	for path in paths:
		if path == PROJECT:
			_follow_settings()
		elif not ResourceLoader.has_cached(path):
			continue # it is read afresh when the game first needs it
		elif path.get_extension() == "gd":
			_follow_script(load(path))
		elif path.get_extension() == "tscn":
			_follow_scene(load(path), objects)
		else:
			_follow_resource(load(path))

	# Resources first, as nodes work their values out from them.
	objects.sort_custom(func(a: Object, b: Object) -> bool: return a is Resource and not b is Resource)
	for object: Object in objects:
		_work_out_again(object, untouched[object])
	followed.emit(paths)


## Every node, and each object with a script that can be reached through their variables.
func _live_objects() -> Array:
	var found := {}
	var waiting: Array = [get_tree().root]
	while not waiting.is_empty():
		var item: Variant = waiting.pop_back()
		if typeof(item) == TYPE_ARRAY or typeof(item) == TYPE_DICTIONARY:
			var values: Array = item if typeof(item) == TYPE_ARRAY else item.values()
			waiting.append_array(values.filter(is_instance_valid))
		elif is_instance_valid(item) and item != self and not found.has(item):
			found[item] = true
			if item is Node:
				waiting.append_array(item.get_children())
			if item.get_script() is GDScript:
				for property: Dictionary in item.get_script().get_script_property_list():
					if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
						waiting.append(item.get(property.name))
	return found.keys()


# Variables that are worked out from other numbers


## Each variable's first value as source text: its default, or what `_init` or `_ready` gives it.
func _first_values(object: Object) -> Dictionary:
	var scripts := []
	var script := object.get_script() as GDScript
	while script:
		scripts.push_front(script)
		script = script.get_base_script()
	var sources := {}
	for each: GDScript in scripts:
		var matches := _declaration.search_all(each.source_code)
		for function in _start_function.search_all(each.source_code):
			matches.append_array(_assignment.search_all(function.get_string(1)))
		for found in matches:
			sources.erase(found.get_string(1)) # so that they stay in the order of their last value
			sources[found.get_string(1)] = found.get_string(2)
	return sources


## Calls none of the game's functions. Null if the source needs one.
func _evaluate(source: String, object: Object) -> Variant:
	var globals := {"ProjectSettings": ProjectSettings, "Engine": Engine}
	for found in _word.search_all(source):
		var word := found.get_string()
		if ProjectSettings.has_setting("autoload/" + word):
			globals[word] = get_tree().root.get_node_or_null(word)
		for global in ProjectSettings.get_global_class_list():
			if global["class"] == word:
				globals[word] = load(global.path)
	var expression := Expression.new()
	if expression.parse(source, globals.keys()) != OK:
		return null
	return expression.execute(globals.values(), object, false, true)


## Those that still hold their first value. Any other is the game's own state, or is overridden.
func _untouched_variables(object: Object) -> Dictionary:
	var untouched := {}
	var sources := _first_values(object)
	for variable: String in sources:
		var value: Variant = object.get(variable)
		if typeof(value) in NUMBER_TYPES and _holds(value, _evaluate(sources[variable], object)):
			untouched[variable] = value
	return untouched


func _work_out_again(object: Object, untouched: Dictionary) -> void:
	var sources := _first_values(object) if not untouched.is_empty() else {}
	for variable: String in sources:
		if not _holds(object.get(variable), untouched.get(variable)):
			continue # a scene or a resource has just set it
		var value: Variant = _evaluate(sources[variable], object)
		if value != null and not _holds(object.get(variable), value):
			object.set(variable, value)


func _holds(value: Variant, wanted: Variant) -> bool:
	if typeof(value) in [TYPE_INT, TYPE_FLOAT] and typeof(wanted) in [TYPE_INT, TYPE_FLOAT]:
		return value == (int(wanted) if value is int else wanted)
	return typeof(value) in NUMBER_TYPES and typeof(value) == typeof(wanted) and value == wanted


# Each kind of file


func _follow_script(script: GDScript) -> void:
	var source := FileAccess.get_file_as_string(script.resource_path)
	var old := script.source_code
	if source == old or _number.sub(source, "#", true) != _number.sub(old, "#", true):
		return # any other edit may be half done
	script.source_code = source
	# Godot copies a constant's value into each script that uses it.
	var reloaded: Array[GDScript] = [script]
	var done := 0
	while done < reloaded.size():
		reloaded[done].reload(true)
		if _constants_differ(source, old):
			reloaded.append_array(_users_of(reloaded[done]).filter(func(user: GDScript) -> bool: return not user in reloaded))
		done += 1


func _constants_differ(source: String, old: String) -> bool:
	var old_lines := old.split("\n")
	var lines := source.split("\n")
	for index in lines.size():
		if lines[index] != old_lines[index] and not lines[index].begins_with("var ") and not lines[index].begins_with("@"):
			return true
	return false


func _users_of(script: GDScript) -> Array:
	var names := [script.resource_path.get_file()]
	for global in ProjectSettings.get_global_class_list():
		if global.path == script.resource_path:
			names.append(global["class"])
	for autoload in get_tree().root.get_children():
		if autoload.get_script() == script:
			names.append(autoload.name)
	var users := []
	for path in _paths:
		if path.get_extension() == "gd" and ResourceLoader.has_cached(path):
			var user: GDScript = load(path)
			if names.any(func(word: String) -> bool: return word in user.source_code):
				users.append(user)
	return users


func _follow_resource(resource: Resource) -> void:
	var path := resource.resource_path
	_copy_numbers(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE), resource)


## Also into the resources that are embedded in it.
func _copy_numbers(from: Object, to: Object) -> void:
	if from == null or to == null or from == to:
		return
	for property in from.get_property_list():
		if not property.usage & PROPERTY_USAGE_STORAGE:
			continue
		var value: Variant = from.get(property.name)
		if value is Resource and to.get(property.name) is Resource:
			_copy_numbers(value, to.get(property.name))
		elif typeof(value) in NUMBER_TYPES and not _holds(to.get(property.name), value):
			to.set(property.name, value)


func _follow_scene(scene: PackedScene, objects: Array) -> void:
	var path := scene.resource_path
	var fresh := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as PackedScene
	if fresh == null:
		return
	var before := scene.instantiate()
	var after := fresh.instantiate()
	var instances := objects.filter(func(object: Object) -> bool: return _comes_from(object, path))
	for state: SceneState in [scene.get_state(), fresh.get_state()]:
		for node in state.get_node_count():
			for property in state.get_node_property_count(node):
				var place := NodePath(String(state.get_node_path(node)) + ":" + state.get_node_property_name(node, property))
				_follow_property(place, before, after, instances)
	before.free()
	after.free()
	scene.set("_bundled", fresh.get("_bundled")) # for the instances that are still to come


func _follow_property(place: NodePath, before: Node, after: Node, instances: Array) -> void:
	var node := NodePath(place.get_concatenated_names())
	var property := place.get_concatenated_subnames()
	if not before.has_node(node) or not after.has_node(node):
		return
	var old: Variant = before.get_node(node).get(property)
	var value: Variant = after.get_node(node).get(property)
	if typeof(value) in NUMBER_TYPES and _holds(old, value):
		return
	for instance: Node in instances:
		var live := instance.get_node_or_null(node)
		if live == null:
			continue
		var current: Variant = live.get(property)
		if value is Resource and current is Resource:
			if value.is_built_in() and current.resource_path in ["", value.resource_path]:
				_copy_numbers(value, current)
		elif _holds(current, old): # or else something overrides it
			live.set(property, value)


func _comes_from(object: Object, path: String) -> bool:
	var scene: PackedScene = _scenes.get(object.scene_file_path) if object is Node else null
	while scene and scene.resource_path != path:
		scene = scene.get_state().get_node_instance(0) # the scene that it inherits
	return scene != null


func _follow_settings() -> void:
	var fresh := ConfigFile.new()
	if fresh.load(PROJECT) != OK:
		return
	for file: ConfigFile in [_settings, fresh]:
		for section in file.get_sections():
			for key in file.get_section_keys(section):
				var setting := section.path_join(key)
				var value: Variant = fresh.get_value(section, key) if fresh.has_section_key(section, key) else ProjectSettings.property_get_revert(setting)
				if typeof(value) in NUMBER_TYPES and not section.is_empty():
					_change_setting(setting, value)
	_settings = fresh


## The engine reads some settings only as it starts.
func _change_setting(setting: String, value: Variant) -> void:
	if _holds(value, ProjectSettings.get_setting(setting)) and _holds(ProjectSettings.get_setting(setting), value):
		return
	ProjectSettings.set_setting(setting, value)
	var root := get_tree().root
	match setting:
		"physics/common/physics_ticks_per_second":
			Engine.physics_ticks_per_second = value
		"physics/2d/default_gravity":
			PhysicsServer2D.area_set_param(root.world_2d.space, PhysicsServer2D.AREA_PARAM_GRAVITY, value)
		"physics/3d/default_gravity":
			PhysicsServer3D.area_set_param(root.world_3d.space, PhysicsServer3D.AREA_PARAM_GRAVITY, value)
