## An ordinary moving platform. The hero needs nothing special from it.
extends AnimatableBody2D

@export var path := Vector2(256, 0)
@export var seconds := 5.0  ## there and back

var _time := 0.0


func _physics_process(delta: float) -> void:
	_time += delta
	position = path * pingpong(2 * _time / seconds, 1)
