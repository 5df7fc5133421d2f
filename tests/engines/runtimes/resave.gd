extends SceneTree


func _init():
	ResourceSaver.save(load("res://platformer_movement.tres"), "res://resaved.tres")
	quit()
