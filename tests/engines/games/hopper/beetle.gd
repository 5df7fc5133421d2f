extends Creature


func _physics_process(delta: float) -> void:
	velocity = Vector2(-speed, velocity.y + 900 * delta)
	move_and_slide()
