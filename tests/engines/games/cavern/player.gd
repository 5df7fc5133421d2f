extends CharacterBody2D

@export var speed := 90.0
@export var jump_speed := 260.0
@export var gravity := 900.0

var _can_air_jump := false

@onready var _home := position


func _physics_process(delta: float) -> void:
	if is_on_floor():
		_can_air_jump = true
	else:
		velocity.y += gravity * delta
	if Input.is_action_just_pressed("ui_accept"):
		if is_on_floor():
			velocity.y = -jump_speed
		elif _can_air_jump:
			velocity.y = -0.8 * jump_speed
			_can_air_jump = false
	velocity.x = Input.get_axis("ui_left", "ui_right") * speed
	move_and_slide()


func die(_cause: Node) -> void:
	position = _home
