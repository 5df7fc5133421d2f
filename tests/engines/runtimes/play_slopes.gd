# Plays each case of cases.json with Godot's own move_and_slide, all at once on separate collision
# layers, and prints the feet on every tick. The movement is that of Godot's script template.
extends SceneTree

const SETTLING_TICKS = 10


func _initialize():
	var cases = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	for index in cases.size():
		var game = Game.new()
		game.setup = cases[index]
		game.index = index
		root.add_child(game)


func _physics_process(_delta):
	return root.get_child_count() == 0


class Game extends Node2D:
	var setup: Dictionary
	var index: int
	var tick = -SETTLING_TICKS
	var hero = CharacterBody2D.new()
	var platforms = []

	func _ready():
		var level = setup.level
		for rect in level.solids:
			add_body(StaticBody2D.new(), box(rect))
		for corners in level.get("polygons", []):
			var shape = CollisionPolygon2D.new()
			shape.polygon = PackedVector2Array(corners.map(point))
			add_body(StaticBody2D.new(), shape)
		for corners in level.get("one_way_lines", []):
			for next in range(1, corners.size()):
				var shape = CollisionShape2D.new()
				shape.shape = SegmentShape2D.new()
				shape.shape.a = point(corners[next - 1])
				shape.shape.b = point(corners[next])
				shape.one_way_collision = true
				add_body(StaticBody2D.new(), shape)
		for mover in level.get("movers", []):
			platforms.append(add_body(AnimatableBody2D.new(), box(mover.rect)))

		hero.position = point(level.spawn)
		hero.floor_max_angle = deg_to_rad(setup.max_slope_degrees)
		hero.floor_snap_length = setup.floor_snap if setup.floor_snap > 0 else 16
		hero.floor_constant_speed = setup.slope_speed == 1
		if not setup.keep_platform_speed:
			hero.platform_on_leave = CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING
		add_body(hero, box([-setup.body_width / 2, 0, setup.body_width, setup.body_height]))
		hero.collision_mask = hero.collision_layer
		hero.collision_layer = 0

	func _physics_process(delta):
		tick += 1
		if tick > setup.steering.size():
			queue_free()
			return
		if tick > 0 and not hero.is_on_floor():
			hero.velocity.y += setup.gravity_up * delta
		if tick > 0:
			if setup.jumps[tick - 1] and hero.is_on_floor():
				hero.velocity.y = -setup.jump_speed
			hero.velocity.x = setup.steering[tick - 1] * setup.run_speed
		hero.move_and_slide()
		if tick > 0:
			prints(index, hero.position.x, -hero.position.y, int(hero.is_on_floor()))

		# The engine moves a platform after the scripts, so this is its place on the next tick.
		for number in platforms.size():
			var mover = setup.level.movers[number]
			var share = pingpong(2 * max(tick + 1, 0) * delta / mover.seconds, 1)
			platforms[number].position = point(mover.path[1]) * share

	func add_body(body, shape):
		body.collision_layer = 1 << index
		body.collision_mask = 0
		body.add_child(shape)
		add_child(body)
		return body

	func box(rect):
		var shape = CollisionShape2D.new()
		shape.shape = RectangleShape2D.new()
		shape.shape.size = Vector2(rect[2], rect[3])
		shape.position = point([rect[0] + rect[2] / 2.0, rect[1] + rect[3] / 2.0])
		return shape

	func point(pair):
		return Vector2(pair[0], -pair[1])
