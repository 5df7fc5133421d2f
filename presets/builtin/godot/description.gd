## What can be read off a running player: its body, and the files that its numbers may be in.
extends RefCounted

const HangtimePlayer := preload("player.gd")
const HangtimePlayers := preload("players.gd")


static func of(player: HangtimePlayer) -> Dictionary:
	var box := HangtimePlayer.box_of(player.body)
	var result := {"width": box.size.x, "height": box.size.y, "tile_size": _tile_size(player.level)}
	var body := player.body as CharacterBody2D
	if body != null:
		result.max_slope_degrees = rad_to_deg(body.floor_max_angle)
		result.constant_speed = body.floor_constant_speed
		result.floor_snap = body.floor_snap_length
		result.keep_platform_speed = (
			body.platform_on_leave != CharacterBody2D.PLATFORM_ON_LEAVE_DO_NOTHING
		)
	return result


static func _tile_size(level: Node) -> float:
	for node: Node in HangtimePlayers.nodes_in(level):
		var tiles := node.get(&"tile_set") as TileSet
		if tiles != null and tiles.get_physics_layers_count() > 0 and node is Node2D:
			return tiles.tile_size.y * absf((node as Node2D).global_scale.y)
	return 0.0
