# Does what somebody with an empty project does: puts the exported scene among a floor and a wall,
# and presses keys. Halfway it swaps in the values of ../next. Prints what happened, as JSON.
extends SceneTree

var hero
var report = {"events": [], "states": []}


func _initialize():
	add_block(Rect2(-2000, 0, 4000, 64))
	add_block(Rect2(600, -2000, 64, 2000))
	hero = load(OS.get_cmdline_user_args()[0]).instantiate()
	hero.position.y = 10  # dragged a little into the floor
	root.add_child(hero)
	for event in ["jumped", "landed", "dashed"]:
		hero.connect(event, func(): report.events.append(event))
	hero.state_changed.connect(func(to): report.states.append(to))
	play()


func play():
	await ticks(30)
	report.root = hero.get_class()
	report.is_on_floor = hero.is_on_floor()
	report.events.clear()
	report.jump_height = await jump()

	press(KEY_X, true)
	await hero.dashed
	while hero.state_name == "dash":
		report.dash_distance = hero.position.x
		await ticks(1)
	press(KEY_X, false)

	press(KEY_RIGHT, true)
	await ticks(90)
	press(KEY_SPACE, true)
	await ticks(34)
	press(KEY_SPACE, false)
	await ticks(2)
	report.is_on_floor_in_the_air = hero.is_on_floor()
	press(KEY_SPACE, true)
	await hero.jumped
	report.wall_jump_push = -hero.velocity.x
	press(KEY_RIGHT, false)
	press(KEY_SPACE, false)
	await hero.landed

	var values = hero.tuning.resource_path
	DirAccess.copy_absolute("../next/" + values.get_file(), values)
	await ticks(30)
	report.next_jump_height = await jump()

	hero.position = Vector2(-500, -100)
	hero.velocity = Vector2(0, -600)
	await ticks(1)
	report.thrown_to = [hero.position.x, hero.position.y]
	print(JSON.stringify(report))
	quit()


func jump():
	var height = 0
	press(KEY_SPACE, true)
	await hero.jumped
	while not hero.state.grounded:
		height = max(height, -hero.position.y)
		await ticks(1)
	press(KEY_SPACE, false)
	return height


# Ends after the scripts of the last of these ticks.
func ticks(count):
	for tick in count:
		await physics_frame
		await process_frame


func press(key, is_down):
	var event = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func add_block(box):
	var body = StaticBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = box.size
	body.position = box.get_center()
	body.add_child(shape)
	root.add_child(body)
