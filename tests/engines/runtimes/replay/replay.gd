# Plays the runs of runs.json with the controllers in godot/, and writes each tick's numbers.
extends SceneTree

const Level = preload("godot/collision/level.gd")
const Vec2 = preload("godot/geometry.gd").Vec2
const WorldMover = preload("godot/collision/world_mover.gd")


func _init() -> void:
	var plan = JSON.parse_string(FileAccess.get_file_as_string("runs.json"))
	var tape := FileAccess.get_file_as_bytes("tape.bin")
	for index in plan.runs.size():
		var numbers := play(plan.runs[index], tape, plan.life, plan.rewindEvery)
		FileAccess.open("%d.bin" % index, FileAccess.WRITE).store_buffer(numbers.to_byte_array())
	quit()


func play(run, tape: PackedByteArray, life: int, rewind_every: int) -> PackedFloat64Array:
	var params = load("res://godot/%s_params.gd" % run.mode).from_values(run["values"])
	var hero = load("res://godot/%s.gd" % run.mode).new(params)
	var world := Level.world_of(run.level)
	var mover := WorldMover.new(world)
	var numbers := PackedFloat64Array()
	var s
	for tick in tape.size():
		if tick % life == 0:
			s = hero.spawn(mover, Vec2.new(run.level.spawn[0], run.level.spawn[1]))
		if tick % rewind_every == 0:
			var saved = s.clone()
			hero.step(s, 63 - tape[tick], mover)
			s = saved
		hero.step(s, tape[tick], mover)
		var at_goal := not world.goals_touched_by(hero.body(s).at(s.position)).is_empty()
		var bits := [s.grounded, s.jumped, s.landed, s.get("dashed"), s.facing > 0, at_goal]
		var flags := 0
		for place in bits.size():
			flags += 1 << place if bits[place] else 0
		numbers.append_array([s.position.x, s.position.y, s.velocity.x, s.velocity.y, s.move, flags])
	return numbers
