## Moves the museum's platforms, each in another way.
extends Node2D

var _ticks := 0


func _ready() -> void:
	var tween := create_tween().set_loops().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property($Tweened, "position:y", -200.0, 1.5).set_trans(Tween.TRANS_SINE)
	tween.tween_property($Tweened, "position:y", -100.0, 1.5).set_trans(Tween.TRANS_SINE)


func _physics_process(delta: float) -> void:
	_ticks += 1
	$Track/Follower.progress += 70 * delta
	$Raft.position.x = 300 + 20 * sin(_ticks * delta * TAU / 2.5)
	$Windmill.rotation += delta
	$Bat.position.x += 30 * delta
	$Blinker/Shape.disabled = _ticks % 120 > 60
