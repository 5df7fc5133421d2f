# Builds the level of lives.json from Godot's own nodes, and plays each life in it with the exported
# scene, all at once. For each tick it prints the life's number, the feet in the level's unit, and
# the state.
extends SceneTree

const WARMING_TICKS = 3

var game = JSON.parse_string(FileAccess.get_file_as_string("res://lives.json"))
var scene = load("res://hero/platformer_hero.tscn")
var taped = GDScript.new()
var scale
var tick = -WARMING_TICKS
var heroes = []
var platforms = []
var ground = StaticBody2D.new()
var tiles = TileMapLayer.new()
var lines = PackedStringArray()


func _initialize():
	taped.source_code = """extends "res://hero/platformer_hero.gd"
var tape
func read_input() -> int:
	return int(tape[state.tick])"""
	taped.reload()
	var hero = scene.instantiate()
	scale = hero.pixels_per_unit
	hero.free()

	var level = game.level
	root.add_child(ground)
	make_tiles()
	for rect in level.solids:
		add_block(rect, false)
	for rect in level.one_way:
		add_block(rect, true)
	for corners in level.polygons:
		var shape = CollisionPolygon2D.new()
		shape.polygon = PackedVector2Array(corners.map(point))
		ground.add_child(shape)
	for corners in level.one_way_lines:
		for next in range(1, corners.size()):
			var shape = CollisionShape2D.new()
			shape.shape = SegmentShape2D.new()
			shape.shape.a = point(corners[next - 1])
			shape.shape.b = point(corners[next])
			shape.one_way_collision = true
			ground.add_child(shape)
	for rect in level.ladders:
		add_body(Area2D.new(), box(rect)).add_to_group("ladder")
	for rect in level.hazards:
		add_body(Area2D.new(), box(rect)).add_to_group("hazard")
	for spring in level.springs:
		var area = add_body(Area2D.new(), box(spring.rect))
		area.add_to_group("spring")
		area.set_meta("speed", spring.speed * scale)
	for mover in level.movers:
		platforms.append(add_body(AnimatableBody2D.new(), box(mover.rect, mover.get("one_way", false))))


func _physics_process(_delta):
	for number in heroes.size():
		var feet = heroes[number].position / scale
		lines.append("%d %.6f %.6f %s" % [number, feet.x, -feet.y, heroes[number].state_name])
	tick += 1
	if tick > game.lives[0].tape.size():
		print("\n".join(lines))
		for hero in heroes:
			hero.set_physics_process(false)
		return true
	if tick == 1:
		heroes = game.lives.map(add_hero)

	# The engine moves a platform after the scripts, so this is its place on the next tick.
	for number in platforms.size():
		var mover = game.level.movers[number]
		var seconds = max(tick + 1, 0) / game.tick_rate
		platforms[number].position = point(mover.path[1]) * pingpong(2 * seconds / mover.seconds, 1)


func add_hero(life):
	var hero = scene.instantiate()
	var tuning = hero.tuning
	hero.set_script(taped)
	hero.tuning = tuning
	hero.pixels_per_unit = scale
	hero.respawns = false
	hero.tape = life.tape
	hero.collision_layer = 0
	hero.position = point(life.spawn)
	root.add_child(hero)
	return hero


# Tile 0 is solid, and tile 1 a one-way plank that is a quarter of a tile thick.
func make_tiles():
	var size = int(game.level.tile_size * scale)
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(2 * size, size, false, Image.FORMAT_L8))
	atlas.texture_region_size = Vector2i(size, size)
	tiles.tile_set = TileSet.new()
	tiles.tile_set.tile_size = atlas.texture_region_size
	tiles.tile_set.add_physics_layer()
	tiles.tile_set.add_source(atlas)
	for kind in 2:
		atlas.create_tile(Vector2i(kind, 0))
		var data = atlas.get_tile_data(Vector2i(kind, 0), 0)
		var low = -0.5 if kind == 1 else 1.0
		var corners = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, low), Vector2(-1, low)]
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, corners.map(func(corner): return corner * size / 2))
		data.set_collision_polygon_one_way(0, 0, kind == 1)
	root.add_child(tiles)


func add_block(rect, one_way):
	var cells = Rect2(rect[0], -rect[1] - rect[3], rect[2], game.level.tile_size if one_way else rect[3])
	cells = Transform2D.IDENTITY * (1 / game.level.tile_size) * cells
	if not game.tiled or Rect2(Rect2i(cells)) != cells:
		ground.add_child(box(rect, one_way))
		return
	for x in range(cells.position.x, cells.end.x):
		for y in range(cells.position.y, cells.end.y):
			tiles.set_cell(Vector2i(x, y), 0, Vector2i(int(one_way), 0))


func add_body(body, shape):
	body.add_child(shape)
	root.add_child(body)
	return body


func box(rect, one_way = false):
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(rect[2], rect[3]) * scale
	shape.position = point([rect[0] + rect[2] / 2.0, rect[1] + rect[3] / 2.0])
	shape.one_way_collision = one_way
	return shape


func point(pair):
	return Vector2(pair[0] * scale, -pair[1] * scale)
