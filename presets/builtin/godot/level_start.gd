## Brings a level to Hangtime's tick 0: the game is running, and its player has landed.
##
## Reading a level and playing a tape in it both begin here, so that its moving platforms are in the
## same places at the same tick.
extends RefCounted

const HangtimePlayer := preload("player.gd")
const HangtimePlayers := preload("players.gd")

const LONGEST_WAIT_FOR_PLAYER := 1.0 # s, for a level that makes its player in code
const LONGEST_COUNTDOWN := 10.0
const LONGEST_DROP := 5.0
## Tiles, deferred calls and animations take this many ticks to reach the physics server.
const WARM_UP_TICKS := 3


## `path` is the player's in the scene. If there is none such, the likeliest body is taken.
static func begin(probe: SceneTree, scene: String, path: String) -> HangtimePlayer:
	var player := HangtimePlayer.new(probe, scene, path)
	await _until(probe, LONGEST_WAIT_FOR_PLAYER, func() -> bool:
		if not player.is_alive() and is_instance_valid(player.level):
			player.body = HangtimePlayers.player_in(player.level)
		return player.is_alive())
	await _until(probe, LONGEST_COUNTDOWN, func() -> bool:
		return player.body.can_process() if player.is_alive() else not probe.paused)
	probe.paused = false
	for tick: int in WARM_UP_TICKS:
		await probe.frame_ended
	if player.is_alive() and player.body is CharacterBody2D:
		await _until(probe, LONGEST_DROP, func() -> bool:
			return not player.is_alive() or (player.body as CharacterBody2D).is_on_floor())
		# A landing can leave speed behind for a tick.
		await probe.frame_ended
	return player


## Leaves nothing of the level for the next one to meet.
static func end(probe: SceneTree, player: HangtimePlayer) -> void:
	player.close()
	if is_instance_valid(probe.current_scene):
		probe.current_scene.free()
	probe.paused = false
	Engine.time_scale = 1.0
	await probe.frame_ended


static func _until(probe: SceneTree, seconds: float, is_done: Callable) -> void:
	for tick: int in roundi(seconds * Engine.physics_ticks_per_second):
		if is_done.call():
			return
		await probe.frame_ended
