## A game's player, alone with a floor and a wall that can each be taken away.
##
## The player stays in its own scene, which may set its values and which its scripts may need, but
## nothing else there moves or collides. A floor that vanishes is a ledge to a body of any shape.
extends RefCounted

const HangtimePlayer := preload("player.gd")
const HangtimePlayers := preload("players.gd")
const HangtimeProbe := preload("probe.gd")

const NO_WALL := -1.0
const SLAB := Vector2(16000, 400)  # px
const STILL := 0.001  # px in a tick
const ON_FLOOR := 0.3  # px: Godot rests a body up to its safe margin off the floor
const LONGEST_WAIT := 8.0  # s

var player: HangtimePlayer
var rate := Engine.physics_ticks_per_second
## The game's action for each of left, right, jump and dash.
var actions := {}

## From where the attempt began, with +y up.
var place := Vector2.ZERO
var step := Vector2.ZERO
var ticks := 0
## How often the body has been thrown upward in this attempt.
var launches := 0

var _probe: HangtimeProbe
var _floor := _slab(SLAB)
var _wall := _slab(Vector2(SLAB.y, SLAB.x))
var _home := Vector2.ZERO  # the body's position when its shapes touch the lowest floor
var _origin := Vector2.ZERO
var _box := Rect2()
var _depth := 0.0  # of the lowest floor, under the one that the attempt began on
var _floor_height := 0.0
var _wall_x := NO_WALL  # the `place.x` at which the body touches it
var _feels_floor := false  # the body moves by `move_and_slide`
var _margin := 0.0  # px that Godot keeps between the body and a surface
var _rows := []


func _init(probe: HangtimeProbe, scene: String, node: String) -> void:
	_probe = probe
	player = HangtimePlayer.new(probe, scene, node)


## Clears the scene, and calls `responds` until it finds that the player does.
func wake(responds: Callable) -> bool:
	if not player.is_alive():
		return false
	player.level.process_mode = Node.PROCESS_MODE_DISABLED
	player.body.process_mode = Node.PROCESS_MODE_ALWAYS
	# On other layers, the player's own areas could take the floor for a hazard.
	_floor.collision_layer = player.body.get(&"collision_mask")
	_probe.root.add_child(_floor)
	_probe.root.add_child(_wall)
	await _take_over()
	if await responds.call():
		return true
	if not player.is_alive():
		return false

	# Its scene may steer it, or hand it over after an introduction.
	player.level.process_mode = Node.PROCESS_MODE_INHERIT
	await hold([], ticks_in(LONGEST_WAIT))
	await _take_over()
	return await responds.call()


func close() -> void:
	player.close()
	_floor.free()
	_wall.free()


func ticks_in(seconds: float) -> int:
	return maxi(roundi(seconds * rate), 1)


## Starts an attempt at rest, `depth` above the lowest floor and with a wall `wall_gap` to the right.
func begin(depth := 0.0, wall_gap := NO_WALL) -> void:
	if not player.is_alive():
		return
	_depth = depth
	_origin = _home - Vector2(0, depth)
	_set_floor(0.0)
	_set_wall(wall_gap)
	player.body.global_position = _origin
	place = Vector2.ZERO
	await _rest(0.05)
	# A body may hover, or stand on something other than its shapes.
	_origin.y -= place.y
	place.y = 0.0
	var body := player.body as CharacterBody2D if player.is_alive() else null
	_feels_floor = body != null and body.is_on_floor()
	_margin = clampf(_home.y - _depth - _origin.y, 0.0, ON_FLOOR)
	_rows = []
	ticks = 0
	launches = 0
	await hold([], ticks_in(0.1))


## Lets go, waits for the body to stop, and gives the attempt's rows. None if the game ended it,
## or the body never came down.
func finish() -> Array:
	await until(is_landed, [])
	await _rest(0.3)
	return _rows.duplicate() if player.is_alive() and is_landed() else []


func drop_floor() -> void:
	_set_floor(-_depth)


func remove_wall() -> void:
	_set_wall(NO_WALL)


func is_landed() -> bool:
	if not player.is_alive():
		return true
	if _feels_floor:
		return (player.body as CharacterBody2D).is_on_floor()
	return place.y < _floor_height + ON_FLOOR and step.y <= STILL


func is_falling() -> bool:
	return step.y < -STILL


func hold(held: Array[String], count: int) -> void:
	for index: int in count:
		await tick(held)


## Holds for at least a tick, and until `is_done` or a long wait is over.
func until(is_done: Callable, held: Array[String], longest := LONGEST_WAIT) -> void:
	for index: int in ticks_in(longest):
		await tick(held)
		if is_done.call() or not player.is_alive():
			return


## `held` names our actions, or else the game's own.
func tick(held: Array[String]) -> void:
	if not player.is_alive():
		return
	var names: Array[String] = []
	for action: String in held:
		names.append(actions.get(action, action))
	player.hold(names)
	_probe.paused = false
	var wall_gap := maxf(_wall_x - place.x, 0.0) if _wall_x != NO_WALL else NO_WALL
	await _probe.frame_ended
	if not player.is_alive():
		return

	var at := player.body.global_position + _recovery()
	var now := (at - _origin) * Vector2(1, -1)
	var rise := now.y - place.y
	if rise > ON_FLOOR and step.y <= ON_FLOOR:
		launches += 1
	step = now - place
	place = now
	ticks += 1
	_rows.append([at.x, -at.y, _floor_height - _origin.y, is_landed(), wall_gap, " ".join(held)])


## Godot lets a body stop at a surface, and begins its next move by pushing it out to its safe margin.
## Counting that push now keeps it from looking like a part of the move.
func _recovery() -> Vector2:
	var body := player.body as CharacterBody2D
	if body == null:
		return Vector2.ZERO
	var standing := PhysicsTestMotionParameters2D.new()
	standing.from = body.global_transform
	standing.margin = body.safe_margin
	var result := PhysicsTestMotionResult2D.new()
	PhysicsServer2D.body_test_motion(body.get_rid(), standing, result)
	return result.get_travel()


func _take_over() -> void:
	# A scene may still build itself, and place the player, in its first frames.
	for index: int in 3:
		if not player.is_alive():
			return
		for node: Node in HangtimePlayers.nodes_in(_probe.root):
			_make_harmless(node)
		_box = HangtimePlayer.box_of(player.body)
		_home = player.body.global_position
		await tick([])
	await begin()
	await finish()


func _make_harmless(node: Node) -> void:
	if node in [_floor, _wall, player.body] or player.body.is_ancestor_of(node):
		return
	if node is CollisionObject2D:
		node.set(&"collision_layer", 0)
		node.set(&"collision_mask", 0)
	var tiles := node.get(&"tile_set") as TileSet
	for layer: int in tiles.get_physics_layers_count() if tiles != null else 0:
		if tiles.get_physics_layer_collision_layer(layer) != 0:
			tiles.set_physics_layer_collision_layer(layer, 0)


func _rest(seconds: float) -> void:
	var still := 0
	for index: int in ticks_in(LONGEST_WAIT):
		await tick([])
		still = still + 1 if step.length() < STILL else 0
		if still >= ticks_in(seconds) or not player.is_alive():
			return


func _set_floor(height: float) -> void:
	_floor_height = height
	_floor.position = _home + Vector2(0, _box.end.y - _depth - height + SLAB.y / 2)


func _set_wall(gap: float) -> void:
	_wall_x = gap
	_wall.collision_layer = 0 if gap == NO_WALL else _floor.collision_layer
	_wall.position = _origin + Vector2(_box.end.x + gap + _margin + SLAB.y / 2, 0)


static func _slab(size: Vector2) -> StaticBody2D:
	var rectangle := RectangleShape2D.new()
	rectangle.size = size
	var shape := CollisionShape2D.new()
	shape.shape = rectangle
	var slab := StaticBody2D.new()
	slab.add_child(shape)
	return slab
