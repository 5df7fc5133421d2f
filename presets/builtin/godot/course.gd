## Plays the test course, and answers with its attempts. Each has the `part` that it belongs to, and a
## row for each tick: x, y, the floor's y, whether it is on that, the gap to the wall, and what was
## held. +y is up.
##
## The course follows the body, so it suits a game of any speed or scale. A window, such as coyote
## time, is searched for, and the attempts on either side of its end are kept.
extends "probe.gd"

const HangtimeRig := preload("rig.gd")
const HangtimeDescription := preload("description.gd")

const MOST_AIR_JUMPS := 4
const LONGEST_WINDOW := 0.5  # s
const WALL_REACH_STEP := 0.5  # px
const WALL_REACH_STEPS := 32

var rig: HangtimeRig

var _attempts := []
var _unfinished := []  # parts in which the game stopped the body, or took it away
var _part := ""
var _height := 0.0  # of a held jump
var _rise_ticks := 0
var _air_jumps := 0
var _jumps_while_held := false


func answer(request: Dictionary) -> Dictionary:
	var result := {"tick_rate": Engine.physics_ticks_per_second}
	if request.tick_rate != result.tick_rate:
		return result
	rig = HangtimeRig.new(self, request.scene, request.node)
	rig.actions = request.actions
	if not await rig.wake(_jumps):
		return result
	result.player = HangtimeDescription.new().describe(rig.player)
	# A game may end a long fall, so that comes last.
	var parts := {
		"jump": _jump,
		"air_jump": _air_jump,
		"run": _run,
		"air_control": _air_control,
		"dash": _dash,
		"jump_buffer": _jump_buffer,
		"ledge": _ledge,
		"wall": _wall,
		"long_fall": _long_fall,
	}
	for part: String in parts:
		_part = part
		# The later parts are laid out by what the jumps show.
		if request.parts == null or part in request.parts + ["jump", "air_jump"]:
			await (parts[part] as Callable).call()
	result.attempts = _attempts
	result.unfinished = _unfinished
	return result


func _jumps() -> bool:
	await rig.begin()
	await rig.hold(["jump"], rig.ticks_in(0.2))
	await rig.finish()
	return rig.launches > 0


func _keep() -> void:
	_add(await rig.finish())


func _add(rows: Array) -> void:
	if not rows.is_empty():
		_attempts.append({"part": _part, "rows": rows})
	elif _part not in _unfinished:
		_unfinished.append(_part)


## Finds the last count up to `most` at which `attempt` throws the body up more often than it does at
## `most`. Keeps that attempt and the next.
func _find_window(attempt: Callable, least: int, most: int) -> void:
	await attempt.call(most)
	var outside := await rig.finish()
	var fewest := rig.launches
	var inside := []
	var low := least - 1
	var high := most
	var count := least  # most games have no window at all
	while high - low > 1:
		await attempt.call(count)
		var rows := await rig.finish()
		if rig.launches > fewest:
			low = count
			inside = rows
		else:
			high = count
			outside = rows
		count = (low + high) >> 1
	if low >= least:
		_add(inside)
	_add(outside)


## Holds jump until the body falls again. False if it did not go up.
func _press_jump(also: Array[String] = []) -> bool:
	var launches := rig.launches
	var held: Array[String] = ["jump"]
	held.append_array(also)
	await rig.until(func() -> bool: return rig.launches > launches, held, 0.1)
	if rig.launches > launches:
		await rig.until(rig.is_falling, held)
	await rig.hold(also, 2)
	return rig.launches > launches


func _press_jump_until_spent() -> void:
	for index: int in MOST_AIR_JUMPS + 1:
		if not await _press_jump():
			return


func _jump() -> void:
	await rig.begin()
	var start := rig.ticks
	while rig.ticks - start < rig.ticks_in(HangtimeRig.LONGEST_WAIT) and rig.player.is_alive():
		await rig.tick(["jump"])
		if rig.place.y > _height:
			_height = rig.place.y
			_rise_ticks = rig.ticks - start
		if rig.is_falling() and rig.place.y + 3 * rig.step.y < 0:
			break
	await _keep()
	for share: float in [0.0, 0.2, 0.35, 0.55, 0.8, 1.2]:
		await rig.begin()
		await rig.hold(["jump"], maxi(roundi(share * _rise_ticks), 2))
		await _keep()


func _air_jump() -> void:
	await rig.begin()
	await rig.until(rig.is_falling, ["jump"])
	await rig.until(rig.is_landed, ["jump"])
	await rig.hold(["jump"], rig.ticks_in(0.15))
	await _keep()
	_jumps_while_held = rig.launches > 1

	await rig.begin()
	await _press_jump_until_spent()
	_air_jumps = rig.launches - 1
	await _keep()

	await rig.begin()
	await rig.hold(["jump"], _rise_ticks >> 1)
	await rig.hold([], 2)
	await rig.hold(["jump"], _rise_ticks >> 2)
	await _keep()


func _run_up(direction: String) -> void:
	var steady := 0
	for index: int in rig.ticks_in(2.5):
		var before := rig.step.x
		await rig.tick([direction])
		steady = steady + 1 if absf(rig.step.x - before) < HangtimeRig.STILL else 0
		if steady >= rig.ticks_in(0.3):
			return


func _run() -> void:
	await rig.begin()
	await _run_up("right")
	await _keep()

	await rig.begin()
	await rig.hold(["right"], rig.ticks_in(0.07))
	await _keep()

	await rig.begin()
	await _run_up("right")
	await rig.hold(["right"], rig.ticks_in(0.3))
	await _run_up("left")
	await _keep()


func _air_control() -> void:
	var afterwards: Array[Array] = [["right"], [], ["left"]]
	for steering: Array in afterwards:
		var held: Array[String] = []
		held.assign(steering)
		await rig.begin()
		await _run_up("right")
		await rig.hold(["right", "jump"], _rise_ticks >> 2)
		held.append("jump")
		await rig.until(rig.is_falling, held)
		held.erase("jump")
		await rig.until(rig.is_landed, held)
		await rig.hold(held, rig.ticks_in(0.1))
		await _keep()

	await rig.begin()
	await rig.hold(["right", "jump"], _rise_ticks >> 1)
	await rig.until(rig.is_falling, ["jump"])
	await rig.hold(["right"], _rise_ticks >> 2)
	await _keep()

	await rig.begin()
	await rig.hold(["jump"], _rise_ticks >> 2)
	await rig.until(rig.is_falling, ["right", "jump"])
	await rig.hold(["right"], 2)
	await _press_jump(["right"])
	await rig.until(rig.is_landed, ["right"])
	await _keep()


func _dash() -> void:
	if "dash" not in rig.actions:
		return
	for pause: float in [0.25, 0.45, 0.8, 1.5]:
		await rig.begin()
		await _run_up("right")
		for index: int in 2:
			await rig.hold(["right", "dash"], 2)
			await rig.hold(["right"], rig.ticks_in(pause))
		await _keep()

	await rig.begin()
	await rig.until(rig.is_falling, ["right", "jump"])
	for index: int in 2:
		await rig.hold(["right", "dash"], 2)
		await rig.hold(["right"], rig.ticks_in(0.3))
	await _keep()


## Falls for long enough that the earliest press comes after any coyote time.
func _fall_with_no_jump_left() -> void:
	await rig.begin(2 * _height)
	await rig.hold(["jump"], rig.ticks_in(0.1))
	rig.drop_floor()
	await rig.until(rig.is_falling, ["jump"])
	await rig.hold([], 2)
	for index: int in _air_jumps:
		await _press_jump()


func _jump_buffer() -> void:
	await _fall_with_no_jump_left()
	var spent := rig.ticks
	await rig.until(rig.is_landed, [])
	var landing := rig.ticks
	await rig.finish()
	var press_early := func(early: int) -> void:
		await _fall_with_no_jump_left()
		await rig.hold([], landing - rig.ticks - early)
		await rig.hold(["jump"], 1 if _jumps_while_held else early + _rise_ticks)
		await rig.hold([], early + rig.ticks_in(0.1))
	await _find_window(press_early, 1, mini(rig.ticks_in(LONGEST_WINDOW), landing - spent))


func _ledge() -> void:
	var press_late := func(late: int) -> void:
		await rig.begin(8 * _height)
		rig.drop_floor()
		await rig.hold([], late)
		await _press_jump_until_spent()
	await _find_window(press_late, 1, rig.ticks_in(LONGEST_WINDOW))


## Ends in a fall down a wall, well after any coyote time, with no air jump left.
func _fall_beside_wall(gap: float, held: Array[String]) -> void:
	await rig.begin(8 * _height, gap)
	await rig.hold(["jump"], rig.ticks_in(0.1))
	rig.drop_floor()
	await rig.until(rig.is_falling, ["jump"])
	await rig.hold([], 2)
	await rig.hold(held, rig.ticks_in(0.3))


func _wall() -> void:
	await _fall_beside_wall(1, ["right"])
	await rig.hold(["right"], rig.ticks_in(0.4))
	await rig.hold([], rig.ticks_in(0.2))
	rig.remove_wall()
	await _keep()

	await _fall_beside_wall(1, ["right"])
	await _press_jump(["right"])
	var jumps_off := rig.place.x < 0
	rig.remove_wall()
	await _keep()
	if not jumps_off:
		return

	for steering: String in ["left", ""]:
		await _fall_beside_wall(1, ["right"])
		await rig.tick(["right", "jump"])
		await rig.until(rig.is_falling, ["jump", steering])
		rig.remove_wall()
		await _keep()

	var press_late := func(late: int) -> void:
		await _fall_beside_wall(1, ["right"])
		rig.remove_wall()
		await rig.hold([], late)
		await _press_jump_until_spent()
	await _find_window(press_late, 1, rig.ticks_in(LONGEST_WINDOW) >> 1)

	var press_apart := func(steps: int) -> void:
		await _fall_beside_wall((steps + 0.5) * WALL_REACH_STEP, [])
		await _press_jump()
		rig.remove_wall()
		await _press_jump_until_spent()
	await _find_window(press_apart, 0, WALL_REACH_STEPS)


func _long_fall() -> void:
	await rig.begin(25 * _height)
	rig.drop_floor()
	await _keep()
