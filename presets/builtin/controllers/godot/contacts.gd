# What a Mover answers.

extends RefCounted

const Vec2 = preload("geometry.gd").Vec2


## What a slide ended against.
class Contacts:
	var on_wall: bool = false
	var on_floor: bool = false
	var on_ceiling: bool = false
	# in the air, it met a slanted ceiling or a slope too steep to stand on
	var on_slant: bool = false
	var slant_normal: Vec2 = Vec2.new()

	func clone() -> Contacts:
		var copy: Contacts = Contacts.new()
		copy.on_wall = on_wall
		copy.on_floor = on_floor
		copy.on_ceiling = on_ceiling
		copy.on_slant = on_slant
		copy.slant_normal = slant_normal
		return copy


## A wall beside the body.
class Wall:
	var found: bool
	var contact_x: float # where the feet are when the body touches it
	var top: float # the first free height, going up its face through any seams

	func _init(p_found: bool = false, p_contact_x: float = 0.0, p_top: float = 0.0) -> void:
		found = p_found
		contact_x = p_contact_x
		top = p_top


## What moving platforms did to the body in one tick.
class Ride:
	var carried: Vec2 = Vec2.new() # how far the one that it stood on went
	var pushed: bool = false
	var crushed: bool = false


## The heights between which the feet can climb.
class Ladder:
	var found: bool
	var bottom: float
	var top: float

	func _init(p_found: bool = false, p_bottom: float = 0.0, p_top: float = 0.0) -> void:
		found = p_found
		bottom = p_bottom
		top = p_top


## The pieces that act on a body that touches them.
class Touch:
	var hazard: bool = false
	var spring_speed: float = 0.0 # 0 for no spring
