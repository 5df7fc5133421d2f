## What in a level the player can collide with or touch, and what the game calls it.
extends RefCounted

const SOLID := "collision:solid"
const ONE_WAY := "collision:one-way"
const MOVING := "collision:moving"

var _body: CollisionObject2D ## null in a scene without the player, where layer 1 is solid
var _solid_mask := 1
var _layers := -1 ## that the player and its areas are in
var _area_mask := -1 ## the layers in which its areas and rays find areas
var _sensors := {} ## by name, the layers in which each of those finds bodies


func _init(body: CollisionObject2D) -> void:
	_body = body
	if body == null:
		return
	_solid_mask = body.collision_mask
	_layers = body.collision_layer
	_area_mask = 0
	for part: Node in body.find_children("*", "Node2D", true, false):
		var is_ray := part is RayCast2D or part is ShapeCast2D
		if part is Area2D:
			_layers |= part.collision_layer
		if part is Area2D or (is_ray and part.collide_with_areas):
			_area_mask |= part.collision_mask
		if part is Area2D or (is_ray and part.collide_with_bodies):
			_sensors[String(part.name)] = part.collision_mask


func is_solid(layers: int) -> bool:
	return layers & _solid_mask != 0


## The player's areas and rays that find a body in these layers.
func sensors_of(layers: int) -> Array:
	return _sensors.keys().filter(func(name: String) -> bool: return _sensors[name] & layers != 0)


func matters(node: CollisionObject2D) -> bool:
	if _body != null and (node == _body or _body.is_ancestor_of(node)
			or node.get_world_2d() != _body.get_world_2d()):
		return false
	if node is Area2D:
		return node.collision_mask & _layers != 0 or node.collision_layer & _area_mask != 0
	return is_solid(node.collision_layer) or not sensors_of(node.collision_layer).is_empty()


## Such as "tile:layer=Spikes", for each of these physics layers that the project names.
static func layer_names(prefix: String, layers: int) -> Array:
	var names := []
	for layer: int in 32:
		var name: String = ProjectSettings.get_setting(
				"layer_names/2d_physics/layer_%d" % (layer + 1), "")
		if layers & (1 << layer) and name:
			names.append(prefix + "layer=" + name)
	return names


## Such as "area:name=Coin" and "area:group=pickups". An area is often a nameless part of a scene, so
## the scenes and groups of the nodes round it count too.
static func names_of(node: CollisionObject2D, level: Node) -> Array:
	var prefix := "area:" if node is Area2D else "body:"
	var names := [prefix + "name=" + plain_name(node)] + layer_names(prefix, node.collision_layer)
	var script := node.get_script() as Script
	if script != null and not script.resource_path.contains("::") and script.resource_path:
		names.append(prefix + "script=" + script.resource_path.get_file().get_basename())
	var part: Node = node
	while part != level and level.is_ancestor_of(part) and (part == node or _is_one_thing(part)):
		if part != node and not plain_name(part).ends_with("2D"):
			names.append(prefix + "in=" + plain_name(part))
		if part.scene_file_path:
			names.append(prefix + "scene=" + part.scene_file_path.get_file().get_basename())
		for group: String in part.get_groups():
			if not group.begins_with("_"):
				names.append(prefix + "group=" + group)
		part = part.get_parent()
	return names


## Without the number that the editor gives a copy. Godot names what code adds like "@Area2D@12".
static func plain_name(node: Node) -> String:
	var name := String(node.name)
	var plain := name.get_slice("@", 1) if name.begins_with("@") else name.rstrip("0123456789_- ")
	return plain if plain else name


## False for a node that holds a whole level, or things of several kinds, so that its name says
## nothing of any one of them.
static func _is_one_thing(node: Node) -> bool:
	const MOST_KINDS := 3
	if not node.has_meta(&"hangtime_kinds"):
		var kinds := {}
		for part: Node in node.find_children("*", "Node2D", true, false):
			if part.has_method(&"get_used_rect"):
				kinds[&"tiles"] = true
			elif part is CollisionObject2D:
				kinds[part.scene_file_path if part.scene_file_path else plain_name(part)] = true
		var is_level := kinds.has(&"tiles") or node.has_method(&"get_used_rect")
		node.set_meta(&"hangtime_kinds", MOST_KINDS + 1 if is_level else kinds.size())
	return node.get_meta(&"hangtime_kinds") <= MOST_KINDS
