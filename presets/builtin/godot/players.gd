## Tells which of a scene's bodies is the player, from what it is made of. Nothing here runs it.
extends RefCounted

## A body that scores less is no player.
const LEAST_SCORE := 3


## The likeliest player in a scene, which need not be in the tree, or null.
static func player_in(level: Node) -> Node2D:
	var best: Node2D
	var best_score := LEAST_SCORE - 1
	for body: Node2D in bodies_in(level):
		var score := score_of(body)
		if score > best_score:
			best = body
			best_score = score
	return best


static func bodies_in(level: Node) -> Array[Node]:
	return nodes_in(level).filter(
		func(node: Node) -> bool: return node is CharacterBody2D or node is RigidBody2D
	)


static func nodes_in(top: Node) -> Array[Node]:
	var nodes := top.find_children("*", "", true, false)
	nodes.push_front(top)
	return nodes


## An enemy is often built just like the player, but it does not read the buttons.
static func score_of(body: Node) -> int:
	var reads_input := RegEx.create_from_string(r"Input\.(is_|get_|Is|Get)|\.is_action|\.IsAction")
	var code := code_of(body)
	var words := "%s %s %s" % [body.name, body.scene_file_path.get_file(), body.get_groups()]
	var score := 0
	if reads_input.search(code) != null:
		score += 4
	if words.containsn("player") or words.containsn("hero"):
		score += 3
	if code.containsn("jump"):
		score += 1
	if not body.find_children("*", "Camera2D", true, false).is_empty():
		score += 1
	return score


## The scripts of a body and of the nodes under it, with those that they extend.
static func scripts_of(body: Node) -> Array[Script]:
	var scripts: Array[Script] = []
	for node: Node in nodes_in(body):
		var script: Script = node.get_script()
		while script != null and script not in scripts:
			scripts.append(script)
			script = script.get_base_script()
	return scripts


static func code_of(body: Node) -> String:
	var code := ""
	for script: Script in scripts_of(body):
		code += script.source_code + "\n"
	return code
