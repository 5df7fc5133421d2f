extends RefCounted
## All that the side-view movement rules know of the world. They ask it these questions and never
## see a shape, so an engine's own collision can stand in for it.
##
## Places are those of the middle of the feet, +y is up, and a direction is -1 or +1. A call that
## moves the body changes the feet that it is given.

const Body = preload("body.gd")
const Contacts = preload("contacts.gd").Contacts
const Footing = preload("footing.gd")
const Ladder = preload("contacts.gd").Ladder
const Ride = preload("contacts.gd").Ride
const Touch = preload("contacts.gd").Touch
const Vec2 = preload("geometry.gd").Vec2
const Wall = preload("contacts.gd").Wall


## Comes first in each tick. The calls that follow are about this body.
func begin(_body: Body, _footing: Footing) -> void:
	pass


## Moves sideways, then up or down, and stops at the first obstacle on each leg. Near a slope or a
## platform it moves as Godot's `move_and_slide`, and a `grounded` body keeps to the ground.
func slide(_feet: Vec2, _delta: Vec2, _grounded: bool) -> Contacts:
	return Contacts.new()


## Moves by `delta` from `start` again, after that was blocked, shifted by the least that clears the
## corner. `delta` is straight up, down or sideways. A tie goes the way of `lean`. False, and no
## change, if `farthest` is too little.
func round_corner(_feet: Vec2, _start: Vec2, _delta: Vec2, _farthest: float, _lean: int) -> bool:
	return false


## Moves down just through the top of a one-way platform. False if the body stands on a solid.
func drop_through(_feet: Vec2) -> bool:
	return false


## Moves straight to a place on a path that was clear. False, and no change, if a platform has since
## come into the way.
func place(_feet: Vec2, _to: Vec2) -> bool:
	return false


## Crouches or stands up. False, and no change, if there is no room.
func resize(_feet: Vec2, _body: Body) -> bool:
	return false


## True if no solid overlaps the body anywhere in the rectangle of places between these two.
func is_clear(_from: Vec2, _to: Vec2) -> bool:
	return false


## True if a body that was here would stand.
func has_floor(_feet: Vec2) -> bool:
	return false


## The nearest wall within `reach` of the body's side. The search for its top gives up above
## `highest`.
func find_wall(_feet: Vec2, _direction: int, _reach: float, _highest: float) -> Wall:
	return Wall.new()


## How far a wall's level top runs back from its face. The search gives up beyond `thickest`.
func thickness_of(_wall: Wall, _direction: int, _thickest: float) -> float:
	return 0.0


## The wall that the body's side is against, with its highest edge between two heights.
func find_ledge(_feet: Vec2, _direction: int, _low: float, _high: float) -> Wall:
	return Wall.new()


## False if there are only rectangles that stand still. Then the questions below are not asked.
func has_features() -> bool:
	return false


## Takes the platforms from one time to another, in seconds. They carry and push the body.
func ride(_feet: Vec2, _before: float, _now: float, _grounded: bool) -> Ride:
	return Ride.new()


## The ladders that the body overlaps or stands on, as one.
func find_ladder(_feet: Vec2) -> Ladder:
	return Ladder.new()


## Moves on a ladder, through one-way platforms and no higher than its top. True if the body ends on
## a floor.
func climb(_feet: Vec2, _ladder: Ladder, _delta: Vec2) -> bool:
	return false


## What the body overlaps at `feet`, or has gone right through since it was at `start`.
func touched_between(_start: Vec2, _feet: Vec2) -> Touch:
	return Touch.new()
