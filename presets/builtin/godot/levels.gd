## Runs each scene of the request, and describes what its player can meet there.
##
## The request is {"scenes": [{"scene": "res://level.tscn", "node": "Player"}], "tick_rate": 60}.
## The answer's "copies" are as presets/import/godot/scene_copy.h says, or hold a "problem". If the
## game has another tick rate, that is all the answer.
extends "probe.gd"

const HangtimeFiles := preload("level_files.gd")
const HangtimePlayer := preload("player.gd")
const HangtimeSenses := preload("level_senses.gd")
const HangtimeShapes := preload("level_shapes.gd")
const HangtimeStart := preload("level_start.gd")
const HangtimeThings := preload("level_things.gd")


func answer(request: Dictionary) -> Dictionary:
	if request.tick_rate != Engine.physics_ticks_per_second:
		return {"tick_rate": Engine.physics_ticks_per_second}
	var copies := []
	for wanted: Dictionary in request.scenes:
		var player: HangtimePlayer = await HangtimeStart.begin(self, wanted.scene, wanted.node)
		copies.append(await _copy(player))
		await HangtimeStart.end(self, player)
	return {"copies": copies}


func _copy(player: HangtimePlayer) -> Dictionary:
	if typeof(player.level) == TYPE_NIL:
		return {"problem": "Godot could not load it"}
	if not is_instance_valid(player.level) or not player.level.is_inside_tree():
		return {"problem": "it ended before anything was pressed"}
	var body := player.body as CollisionObject2D if player.is_alive() else null
	var things := HangtimeThings.new(player.level, HangtimeSenses.new(body))
	var copy := _files(player.level, body)
	if body != null:
		var box := HangtimePlayer.box_of(body)
		copy.player = {"node": String(player.level.get_path_to(body)),
				"box": HangtimeShapes.numbers([body.global_position + box.position, box.size])}
		if not _is_box(body):
			things.doubts.round_player = [copy.player.node]
		# Left to stand there it could be killed, and the level would start again.
		body.process_mode = Node.PROCESS_MODE_DISABLED
	var markers := _markers(player.level) if body == null else []
	await things.watch(self)
	copy.merge(things.describe())
	copy.objects.append_array(markers)
	copy.tile_size = things.tile_size
	copy.doubts = things.doubts
	return copy


func _is_box(body: Node) -> bool:
	return body.get_children().all(func(part: Node) -> bool:
		return not part is CollisionShape2D or part.disabled or part.shape is RectangleShape2D)


## One of them may be where the game puts its player.
func _markers(level: Node) -> Array:
	return level.find_children("*", "Marker2D", true, false).map(func(marker: Node2D) -> Dictionary:
		return {"node": String(level.get_path_to(marker)),
				"names": ["marker:name=" + HangtimeSenses.plain_name(marker)],
				"shapes": [["point", HangtimeShapes.numbers([marker.global_position])]]})


## "files" has all that the level was made from, and "tuned" those that only hold the player.
func _files(level: Node, body: Node) -> Dictionary:
	var own := [body] + body.find_children("*", "", true, false) if body != null else []
	var others := ([level] + level.find_children("*", "", true, false)).filter(
			func(node: Node) -> bool: return node not in own)
	var resources := {}
	for node: Node in own:
		HangtimeFiles.resources_of(node, resources)
	var tuned := HangtimeFiles.made_from(own)
	for path: String in resources.values():
		if path and path not in tuned:
			tuned.append(path)
	return {"files": HangtimeFiles.made_from(others + own), "tuned": tuned}
