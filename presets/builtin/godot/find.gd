## Finds the players of a game, the scenes that each is in, and the actions that steer it.
##
## What a body is made of only makes it a candidate. It is a player if it runs and jumps.
extends "probe.gd"

const HangtimePlayers := preload("players.gd")
const HangtimeRig := preload("rig.gd")

const MOST_TRIED := 6
const MOST_ACTIONS := 24
const GIVEN := 4  # the rank of the scene that the user named
## Words that an action's name may hold, likeliest first.
const WORDS := {
	"left": ["left"],
	"right": ["right"],
	"jump": ["jump", "space", "accept", "select", "up"],
	"dash": ["dash", "roll", "dodge"],
	"up": ["up"],
	"down": ["down", "crouch", "duck"],
}
const NEVER_PRESSED := "(?i)pause|quit|exit|restart|reset|reload|menu|cancel|escape|screen|debug"

var _rig: HangtimeRig
var _given: Dictionary
var _users := {}  # the scenes that depend on each file
var _has_3d_body := false


class HangtimeCandidate:
	var score := 0
	## Each has the `scene` and the player's `node` in it. The best to play in is first.
	var places: Array[Dictionary] = []


func answer(request: Dictionary) -> Dictionary:
	_given = request.actions
	var scenes := _scenes_with_bodies()
	if request.scene and request.scene not in scenes:
		scenes.append(request.scene)
	var players := []
	var tried := []
	var best_score := 0
	for candidate: HangtimeCandidate in _candidates(scenes, request).slice(0, MOST_TRIED):
		if candidate.score < best_score:
			break
		var found := await _wake(candidate)
		var result := {"places": candidate.places, "actions": _rig.actions}
		if candidate.places[0].node == NodePath("."):
			result.spawners = _scenes_that_spawn(candidate.places[0].scene)
		(players if found else tried).append(result)
		if found:
			best_score = candidate.score
	return {
		"players": players,
		"tried": tried,
		"is_3d": _has_3d_body,
		"tick_rate": Engine.physics_ticks_per_second,
		"name": ProjectSettings.get_setting("application/config/name", ""),
		"actions": InputMap.get_actions(),
	}


## A scene may swap its player for another as it starts. Then the next scene is tried.
func _wake(candidate: HangtimeCandidate) -> bool:
	while true:
		_rig = HangtimeRig.new(self, candidate.places[0].scene, candidate.places[0].node)
		var found := await _rig.wake(_find_actions)
		var was_removed := not _rig.player.is_alive()
		_rig.close()
		if found or not was_removed or candidate.places.size() == 1:
			return found
		candidate.places.pop_front()
	return false


static func _scene_files(folder: String) -> PackedStringArray:
	var files := PackedStringArray()
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in ["tscn", "scn"]:
			files.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		files.append_array(_scene_files(folder.path_join(inner)))
	return files


## Loading every scene of a large game would take long, so this reads only their text and links.
func _scenes_with_bodies() -> PackedStringArray:
	var has_body := RegEx.create_from_string('type="(CharacterBody2D|RigidBody2D)"')
	var found := PackedStringArray()
	for scene: String in _scene_files("res://"):
		heartbeat()
		var text := FileAccess.get_file_as_string(scene) if scene.ends_with(".tscn") else ""
		_has_3d_body = _has_3d_body or text.contains('Body3D"')
		if text.is_empty() or has_body.search(text) != null:
			found.append(scene)
		for dependency: String in ResourceLoader.get_dependencies(scene):
			var path := _path_of(dependency)
			_users[path] = _users.get(path, []) + [scene]
	return _with_their_users(found)


## A script or an exported value holds the player's own scene, and adds it to these as they start.
func _scenes_that_spawn(player_scene: String) -> PackedStringArray:
	var found := PackedStringArray(_users.get(player_scene, []))
	var id := ResourceUID.id_to_text(ResourceLoader.get_resource_uid(player_scene))
	for file: String in _users:
		var code := FileAccess.get_file_as_string(file) if file.ends_with(".gd") else ""
		if code.contains(player_scene) or code.contains(id):
			found.append_array(_users[file])
	var scenes := Array(_with_their_users(found))
	scenes.sort_custom(func(a: String, b: String) -> bool: return a.naturalnocasecmp_to(b) < 0)
	return scenes


func _with_their_users(found: PackedStringArray) -> PackedStringArray:
	var index := 0
	while index < found.size():
		for user: String in _users.get(found[index], []):
			if user not in found:
				found.append(user)
		index += 1
	return found


## From a path, a "uid://…", or a dependency, which is both with "::" between.
static func _path_of(name: String) -> String:
	var id := ResourceUID.text_to_id(name.get_slice("::", 0))
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else name.split("::")[-1]


## One for each kind of body, however many scenes it is in.
func _candidates(scenes: PackedStringArray, given: Dictionary) -> Array:
	var main := _path_of(ProjectSettings.get_setting("application/run/main_scene", ""))
	var kinds := {}
	for scene: String in scenes:
		heartbeat()
		var packed := load(scene) as PackedScene
		var level := packed.instantiate() if packed != null else null
		if level == null:
			continue
		var is_named: bool = given.node != "" and given.scene in ["", scene]
		var body := level.get_node_or_null(given.node) if is_named else HangtimePlayers.player_in(level)
		if body != null:
			var kind: Variant = body.get_script() if body.get_script() else body.name
			var candidate: HangtimeCandidate = kinds.get(kind, HangtimeCandidate.new())
			kinds[kind] = candidate
			var rank := GIVEN if scene == given.scene else _rank_of(scene, level, body, scene == main)
			candidate.places.append({"scene": scene, "node": level.get_path_to(body), "rank": rank})
			candidate.score = maxi(candidate.score, 100 + HangtimePlayers.score_of(body) + 4 * rank)
		level.free()

	var is_earlier := func(a: Dictionary, b: Dictionary) -> bool:
		if a.rank != b.rank:
			return a.rank > b.rank
		return (a.scene as String).naturalnocasecmp_to(b.scene) < 0
	var candidates := kinds.values()
	for candidate: HangtimeCandidate in candidates:
		candidate.places.sort_custom(is_earlier)
	if given.scene:
		candidates = candidates.filter(func(one: HangtimeCandidate) -> bool: return one.places[0].rank == GIVEN)
	candidates.sort_custom(func(a: HangtimeCandidate, b: HangtimeCandidate) -> bool: return a.score > b.score)
	return candidates


## Higher for a scene that is more likely to be where the game is played.
static func _rank_of(scene: String, level: Node, body: Node, is_main: bool) -> int:
	if is_main:
		return 3
	if body == level or scene.begins_with("res://addons/"):
		return 0
	var has_ground := HangtimePlayers.nodes_in(level).any(
		func(node: Node) -> bool:
			if node.has_method(&"get_used_rect"):
				return (node.call(&"get_used_rect") as Rect2i).has_area()
			return node is StaticBody2D and node.get_child_count() > 0
	)
	var is_aside := RegEx.create_from_string("(?i)test|debug|base|template|menu|title").search(scene)
	return 2 if has_ground and is_aside == null else 1


## The actions and keys that the player's scripts name, and those whose names suit a move.
func _buttons() -> Array[String]:
	var code := HangtimePlayers.code_of(_rig.player.body)
	var named: Array[String] = []
	var others: Array[String] = []
	for action: String in InputMap.get_actions():
		if code.contains('"%s"' % action) or code.contains("'%s'" % action):
			named.append(action)
		elif not action.begins_with("ui_") or action.count("_") == 1:
			others.append(action)
	for key: RegExMatch in RegEx.create_from_string(r"\bKEY_(\w+)").search_all(code):
		if "key:" + key.get_string(1).capitalize() not in named:
			named.append("key:" + key.get_string(1).capitalize())
	var suits_a_move := func(action: String) -> bool:
		return WORDS.keys().any(func(role: String) -> bool: return _fit(action, role) > 0)
	others.reverse()  # Godot's own come first, and a game's own are likelier
	var never := RegEx.create_from_string(NEVER_PRESSED)
	var buttons: Array[String] = []
	for action: String in named + others.filter(suits_a_move):
		if never.search(action) == null:
			buttons.append(action)
	return buttons.slice(0, MOST_ACTIONS)


static func _fit(action: String, role: String) -> int:
	var words: Array = WORDS[role]
	for index: int in words.size():
		if action.containsn(words[index]):
			return words.size() - index
	return 0


func _find_actions() -> bool:
	if not _rig.player.is_alive():
		return false
	var buttons := _buttons()
	var effects := {"right": _moves.bind(1), "left": _moves.bind(-1), "jump": _jumps, "dash": _dashes}
	_rig.actions = {}
	for role: String in WORDS:
		var choices := buttons.filter(func(one: String) -> bool: return one not in _rig.actions.values())
		var order := choices.duplicate()
		choices.sort_custom(
			func(a: String, b: String) -> bool:
				return [-_fit(a, role), order.find(a)] < [-_fit(b, role), order.find(b)]
		)
		for button: String in [_given[role]] if role in _given else choices:
			var works := _fit(button, role) > 0 or role in _given
			if role in effects:
				works = await (effects[role] as Callable).call(button)
			if works:
				_rig.actions[role] = button
				break
	return _rig.actions.has_all(["left", "right", "jump"])


func _moves(button: String, direction: int) -> bool:
	await _rig.begin()
	var start := _rig.place.x
	await _rig.hold([button], _rig.ticks_in(0.25))
	return (_rig.place.x - start) * direction > 1


func _jumps(button: String) -> bool:
	await _rig.begin()
	await _rig.hold([button], _rig.ticks_in(0.2))
	await _rig.finish()
	return _rig.launches > 0 and _rig.is_landed()


## A tap must carry the body well ahead, which a button that is held to sprint does not.
func _dashes(button: String) -> bool:
	var distances: Array[float] = []
	for tapped: String in ["", button]:
		await _rig.begin()
		await _rig.hold(["right"], _rig.ticks_in(0.3))
		var start := _rig.place.x
		await _rig.hold(["right", tapped], 2)
		await _rig.hold(["right"], _rig.ticks_in(0.2))
		distances.append(_rig.place.x - start)
	return distances[1] > 1.25 * distances[0] + 1
