## Plays tapes in a level, each from tick 0, and tells where the player went and what it touched.
##
## The request has the "scene", the player's "node", and "tapes": for each tick of each, the game's
## actions to hold.
extends "probe.gd"

const HangtimePlayer := preload("player.gd")
const HangtimeShapes := preload("level_shapes.gd")
const HangtimeStart := preload("level_start.gd")

## An area tells of a touch on the tick after it, and a body can be a tick behind its place.
const TICKS_TO_NOTICE := 2


func answer(request: Dictionary) -> Dictionary:
	var plays := []
	for tape: Array in request.tapes:
		var player: HangtimePlayer = await HangtimeStart.begin(self, request.scene, request.node)
		plays.append(await _play(player, tape) if player.is_alive() else {})
		await HangtimeStart.end(self, player)
	return {"plays": plays}


## "feet" has a point for tick 0 and one after each tick that the player lived through.
func _play(player: HangtimePlayer, tape: Array) -> Dictionary:
	var touched := {}
	_listen(player, touched)
	var feet := PackedVector2Array([player.feet()])
	for tick: int in tape.size() + TICKS_TO_NOTICE:
		var held: Array[String] = []
		held.assign(tape[mini(tick, tape.size() - 1)] if tape else [])
		player.hold(held)
		await frame_ended
		if not player.is_alive():
			break
		if tick < tape.size():
			feet.append(player.feet())
	var removed := touched.keys().filter(
			func(path: String) -> bool: return not is_instance_valid(touched[path]))
	return {"feet": HangtimeShapes.numbers(feet), "touched": touched.keys(), "removed": removed}


## Fills `touched` with areas by their paths, as the signals that the game itself gets come in.
func _listen(player: HangtimePlayer, touched: Dictionary) -> void:
	var paths := {}
	var own := [player.body] + player.body.find_children("*", "Area2D", true, false)
	var meet := func(one: Node, other: Node) -> void:
		for area: Node in [one, other]:
			if paths.has(area) and (one in own or other in own):
				touched[paths[area]] = area
	for area: Area2D in player.level.find_children("*", "Area2D", true, false):
		if area not in own:
			paths[area] = String(player.level.get_path_to(area))
		area.body_entered.connect(meet.bind(area))
		area.area_entered.connect(meet.bind(area))
