## A game's player, in a running copy of one of its scenes, and the buttons that steer it.
extends RefCounted

## An action's name that starts with this is a key, such as "key:Space", for a game that polls keys.
const KEY_PREFIX := "key:"

var level: Node
var body: Node2D

var _held: Array[String] = []


## Starts `scene` as the current one. `body` stays null if it has no node at `path`.
func _init(tree: SceneTree, scene: String, path: String) -> void:
	var packed := load(scene) as PackedScene
	if packed == null:
		return
	level = packed.instantiate()
	body = level.get_node_or_null(path) as Node2D
	# A scene that is only the player still needs a parent, as it has in the game.
	if body == level:
		level = Node2D.new()
		level.add_child(body)
	# Scripts look for the current scene from their `_ready` on.
	level.tree_entered.connect(tree.set_current_scene.bind(level), CONNECT_ONE_SHOT)
	tree.root.add_child(level)


func is_alive() -> bool:
	return is_instance_valid(body) and body.is_inside_tree()


func close() -> void:
	hold([])
	if is_instance_valid(level):
		level.free()


## The box round the collision shapes of `node`, relative to its position, in the world's scale.
## `node` need not be in the tree.
static func box_of(node: Node2D) -> Rect2:
	var turn := Transform2D(world_transform(node).x, world_transform(node).y, Vector2.ZERO)
	var points := PackedVector2Array()
	for child: Node in node.get_children():
		var shape := child as CollisionShape2D
		var polygon := child as CollisionPolygon2D
		if shape != null and shape.shape != null and not shape.disabled:
			var rect := turn * shape.transform * shape.shape.get_rect().abs()
			points.append_array([rect.position, rect.end])
		elif polygon != null and not polygon.disabled:
			points.append_array(turn * polygon.transform * polygon.polygon)
	var box := Rect2(points[0] if points else Vector2.ZERO, Vector2.ZERO)
	for point: Vector2 in points:
		box = box.expand(point)
	return box


## As `global_transform`, which Godot gives only inside the tree.
static func world_transform(node: Node2D) -> Transform2D:
	var parent := node.get_parent() as Node2D
	if parent == null or node.top_level:
		return node.transform
	return world_transform(parent) * node.transform


## The middle of the bottom of the body, in Godot's world, where +y is down.
func feet() -> Vector2:
	var box := box_of(body)
	return body.global_position + Vector2(box.get_center().x, box.end.y)


## Presses these actions, and lets go of all others. Call it at the end of a frame.
func hold(actions: Array[String]) -> void:
	for action: String in _held:
		if action not in actions:
			_send(action, false)
	for action: String in actions:
		if action not in _held:
			_send(action, true)
	_held = actions.duplicate()


## `Input.action_press` would not reach a game's `_input`.
static func _send(action: String, pressed: bool) -> void:
	if action.begins_with(KEY_PREFIX):
		var key := InputEventKey.new()
		key.keycode = OS.find_keycode_from_string(action.trim_prefix(KEY_PREFIX))
		key.physical_keycode = key.keycode
		key.pressed = pressed
		Input.parse_input_event(key)
	elif InputMap.has_action(action):
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)
