## The bodies, areas and tile layers of a running level: their shapes at tick 0, and how they move.
extends RefCounted

const HangtimeMotion := preload("level_motion.gd")
const HangtimeSenses := preload("level_senses.gd")
const HangtimeShapes := preload("level_shapes.gd")
const HangtimeTiles := preload("level_tiles.gd")

const FIRST_WATCH := 5.0 # s; what has not moved by then stands still
const LONGEST_WATCH := 90.0
const LONGEST_PAUSE := 15.0
const LARGEST_BOB := 4.0 # px; an area that moves less is taken where it starts


## One shape owner of a body or area, or one layer of tiles.
class HangtimePart:
	var node: Node2D
	var path: String
	var names := []
	var id := -1
	var tiles: HangtimeTiles
	var shapes := []
	var is_solid := false
	var is_round := false
	var roams := false ## under its own steam, as an enemy does
	var motion := HangtimeMotion.new()

	func is_gone() -> bool:
		return not is_instance_valid(node) or not node.is_inside_tree() \
				or (tiles == null and id not in node.get_shape_owners())

	func look() -> void:
		if is_gone():
			motion.blinks = true
		elif tiles != null:
			motion.see(node.global_transform, true, false)
		else:
			motion.see(node.global_transform * node.shape_owner_get_transform(id),
					not node.is_shape_owner_disabled(id), is_round)
			roams = roams or (node is RigidBody2D and not node.freeze) or (node is CharacterBody2D
					and node.velocity != Vector2.ZERO and not path.containsn("platform"))

	func moves() -> bool:
		if roams and str(names).containsn("enem"):
			return true # or it will, when it sees the player
		return motion.turns or motion.reach > (HangtimeMotion.TOLERANCE if is_solid else LARGEST_BOB)

	func may_repeat() -> bool:
		return is_solid and moves() and not roams and not motion.turns and motion.trip.is_empty() \
				and not is_gone() and motion.seconds_still() < LONGEST_PAUSE


var tile_size := 0.0 ## of the layer with the most solid cells
var doubts := {} ## the nodes that each key of a sentence in presets/import/godot applies to

var _parts: Array[HangtimePart] = []
var _shapes := HangtimeShapes.new()


func _init(level: Node, senses: HangtimeSenses) -> void:
	var most_cells := -1
	for node: Node in [level] + level.find_children("*", "Node2D", true, false):
		var path := String(level.get_path_to(node)) if node != level else String(node.name)
		if node is CollisionObject2D and senses.matters(node):
			_add_body(node, path, HangtimeSenses.names_of(node, level), senses)
		for layer: Array in HangtimeTiles.layers_of(node):
			var tiles := HangtimeTiles.new(node, layer, senses)
			var part := _add_part(node, path, ["body:name=" + HangtimeSenses.plain_name(node)])
			part.tiles = tiles
			part.is_solid = tiles.solid_cells > 0
			_shapes.cover(tiles.bounds())
			if tiles.solid_cells > most_cells:
				most_cells = tiles.solid_cells
				tile_size = snappedf(tiles.cell_size.x, HangtimeShapes.PRECISION)
	_shapes.finish()


## Lets the level run until every platform has come round.
func watch(probe: SceneTree) -> void:
	var rate := Engine.physics_ticks_per_second
	var watched := _parts
	for tick: int in roundi(LONGEST_WATCH * rate):
		if tick >= FIRST_WATCH * rate and tick % rate == 0:
			for part: HangtimePart in watched:
				if part.may_repeat():
					part.motion.look_for_trip()
			watched = watched.filter(func(part: HangtimePart) -> bool: return part.may_repeat())
		if watched.is_empty():
			return
		for part: HangtimePart in watched:
			part.look()
		await probe.frame_ended


## The "tile_layers" and "objects" of a scene's copy.
func describe() -> Dictionary:
	var layers := []
	var objects := []
	var still := {} # by path, since a body's shapes that stand still are one object
	for part: HangtimePart in _parts.filter(func(part: HangtimePart) -> bool: return part.motion.was_ever_there):
		_note_doubts(part)
		if part.tiles != null and part.tiles.is_grid() and not part.moves():
			layers.append(part.tiles.as_grid())
			continue
		var shapes := part.shapes if part.tiles == null else part.tiles.as_shapes()
		if shapes.is_empty():
			continue
		if not part.moves() and still.has(part.path):
			still[part.path].shapes.append_array(shapes)
			continue
		objects.append({"node": part.path, "names": part.names.duplicate(), "shapes": shapes})
		if not part.moves():
			still[part.path] = objects[-1]
		elif not part.motion.trip.is_empty():
			objects[-1].names.append(HangtimeSenses.MOVING)
			objects[-1].trip = part.motion.trip
		elif part.is_solid and not part.roams:
			_doubt("no_trip", part.path)
		else:
			objects[-1].shapes = shapes.map(func(shape: Array) -> Array: return shape.slice(0, 2))
			objects[-1].trip = {}
	return {"tile_layers": layers, "objects": objects}


func _add_part(node: Node2D, path: String, names: Array) -> HangtimePart:
	var part := HangtimePart.new()
	part.node = node
	part.path = path
	part.names = names
	_parts.append(part)
	return part


func _add_body(body: CollisionObject2D, path: String, names: Array, senses: HangtimeSenses) -> void:
	var is_solid := body is PhysicsBody2D and senses.is_solid(body.collision_layer)
	for id: int in body.get_shape_owners():
		var part := _add_part(body, path, names)
		part.id = id
		part.shapes = _shapes.of_owner(body, id)
		part.is_solid = is_solid
		part.is_round = body.shape_owner_get_shape_count(id) == 1 \
				and body.shape_owner_get_shape(id, 0) is CircleShape2D
		var is_one_way := body.is_shape_owner_one_way_collision_enabled(id)
		var down := (body.global_transform * body.shape_owner_get_transform(id)).y.normalized()
		if is_solid and is_one_way and down.y < 0.5:
			part.is_solid = false
			_doubt("one_way_from_aside", path)
		if part.is_solid:
			for shape: Array in part.shapes:
				shape.append(HangtimeSenses.ONE_WAY if is_one_way else HangtimeSenses.SOLID)
	if is_solid and body is StaticBody2D and body.constant_linear_velocity != Vector2.ZERO:
		_doubt("conveyor", path)
	if body is Area2D and body.gravity_space_override != Area2D.SPACE_OVERRIDE_DISABLED:
		_doubt("gravity", path)


func _note_doubts(part: HangtimePart) -> void:
	if part.motion.blinks and (part.is_solid or not part.moves()):
		_doubt("blinks", part.path)
	if part.motion.first_trip_differs:
		_doubt("first_trip", part.path)
	if part.is_solid and part.roams and not part.moves():
		_doubt("loose", part.path)


func _doubt(key: String, path: String) -> void:
	if path not in doubts.get(key, []):
		doubts[key] = doubts.get(key, []) + [path]
