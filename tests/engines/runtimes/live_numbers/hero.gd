extends CharacterBody2D

const JUMP = -400.0

@export var stats: Stats
@export var embedded: Stats
@export var height := 60.0
@export var reach := 5.0

var slide := 30.0 # a comment
var fuel := 10.0
var project_gravity: float = ProjectSettings.get_setting("physics/2d/default_gravity")
var launch: float
@onready var gravity := 2.0 * height / (0.5 * 0.5)


func _ready() -> void:
	launch = stats.run * 2.0
	burn()


func burn() -> void:
	fuel -= 1.0


func numbers() -> Dictionary:
	return {
		"jump": JUMP,
		"air_jump": JUMP * 0.5,
		"dash": Rules.DASH,
		"slide": slide,
		"fuel": fuel,
		"run": stats.run,
		"friction": stats.friction,
		"wall_push": stats.wall_push.y,
		"embedded_run": embedded.run,
		"height": height,
		"reach": reach,
		"gravity": gravity,
		"launch": launch,
		"coyote": $Coyote.wait_time,
		"project_gravity": project_gravity,
		"physics_gravity": PhysicsServer2D.area_get_param(get_world_2d().space, PhysicsServer2D.AREA_PARAM_GRAVITY),
	}
