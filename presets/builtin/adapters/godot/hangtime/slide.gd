## One move of the body through a scene, which takes slopes as the workbench does.
##
## Among level and upright faces it goes sideways, then up or down. Near a slope or a moving
## platform it goes straight, and what is left of the move is turned along each thing that it meets.
extends RefCounted

const Body = preload("body.gd")
const Contacts = preload("contacts.gd").Contacts
const Footing = preload("footing.gd")
const Scenery = preload("scenery.gd")
const Vec2 = preload("geometry.gd").Vec2

const MOST_SLIDES := 8

var contacts := Contacts.new()
## What the body stands on: set it to the last move's, and it becomes this one's.
var ground := Scenery.Hit.new()
var pace: Footing.SlopeSpeed
## These two are for [method Scenery.cast].
var passes_above := INF
var ignored: Array[RID] = []

var _scenery: Scenery
var _body: Body
var _footing: Footing
var _feet: Vec2
var _delta: Vector2
var _walking := false
var _on_floor := false
var _met_wall := false
var _steepest := 0.0  # rise over run, among the floors that it has met


func _init(scenery: Scenery, body: Body, footing: Footing, feet: Vec2) -> void:
	_scenery = scenery
	_body = body
	_footing = footing
	_feet = feet
	pace = footing.speed


static func box_of(body: Body, feet: Vec2) -> Rect2:
	return Rect2(feet.x - body.half_width, feet.y, 2 * body.half_width, body.height)


## Moves the feet.
func run(delta: Vec2, grounded: bool) -> void:
	var start_x := _feet.x
	_delta = Vector2(delta.x, delta.y)
	_walking = grounded and delta.y <= 0
	_on_floor = _walking
	_steepest = _steepness_of(ground.normal) if _walking and ground.found else 0.0
	if not _go_squarely(delta):
		_go_straight()
	ground = Scenery.Hit.new()
	if delta.y <= 0:
		_settle(absf(_feet.x - start_x) if _on_floor else 0.0)
	contacts.on_floor = ground.found


## False, and no change, if a slope or a moving platform is in the way.
func _go_squarely(delta: Vec2) -> bool:
	if delta.x == 0 or delta.y == 0 or _cast(_delta).is_uneven():
		return false
	var across := _cast(Vector2(delta.x, 0))
	var rise := _cast(Vector2(0, delta.y), across.travel)
	if across.is_uneven() or rise.is_uneven():
		return false
	_advance(across)
	_advance(rise)
	contacts.on_wall = across.found
	contacts.on_ceiling = rise.found and delta.y > 0
	return true


func _go_straight() -> void:
	var motion := _delta
	if _keeps_pace_along_slope() and ground.found:
		motion = _along_floor(ground.normal, _delta.x)
	for _slide in MOST_SLIDES:
		if motion == Vector2.ZERO:
			return
		var leg := _cast_aslant(motion)
		_advance(leg)
		if not leg.found:
			return
		if _is_floor(leg.normal):
			motion = _meet_floor(leg.normal, leg.rest)
		else:
			motion = _meet_obstacle(leg.normal, leg.rest)


## Returns the motion that is left.
func _meet_floor(normal: Vector2, rest: Vector2) -> Vector2:
	_on_floor = _delta.y <= 0
	_steepest = maxf(_steepest, _steepness_of(normal))
	if _on_floor and (_delta.x == 0 or _met_wall):
		return Vector2.ZERO
	if _keeps_pace_along_slope():
		return _along_floor(normal, rest.length() * signf(rest.x))
	if pace == Footing.SlopeSpeed.HORIZONTAL:
		return _if_onward(Vector2(rest.x, -rest.x * normal.x / normal.y))
	return _if_onward(rest.slide(normal))


## Returns the motion that is left.
func _meet_obstacle(normal: Vector2, rest: Vector2) -> Vector2:
	var opposes := normal.x * _delta.x < 0
	if _on_floor:
		contacts.on_wall = opposes
		return Vector2.ZERO
	if normal.x == 0:
		contacts.on_ceiling = true
	elif normal.y == 0:
		contacts.on_wall = contacts.on_wall or opposes
	else:
		contacts.on_slant = true
		contacts.slant_normal = Vec2.new(normal.x, normal.y)
	if _is_floor(-normal) or normal.x * _delta.x > 0:
		return _if_onward(rest.slide(normal))
	_met_wall = true
	return Vector2(0, rest.y).slide(normal)


## Keeps a body that has run this far on the ground, over a crest and down a hill.
func _settle(run_length: float) -> void:
	var touching := _scenery.skin / 2 if _on_floor else 2 * _scenery.rounding
	var snap := _footing.snap if _footing.snap > 0 else INF
	var deepest := minf(2 * run_length * _footing.steepest_floor, snap)
	var probe := _cast(Vector2(0, -deepest - touching))
	if not probe.found or not _is_floor(probe.normal):
		return
	var drop := probe.gap / probe.normal.y
	if drop > 2 * run_length * maxf(_steepest, _steepness_of(probe.normal)) + touching:
		return
	ground = probe
	if absf(drop) > _scenery.rounding:
		_feet.y -= drop
	_feet.y = _scenery.tidied(_feet.y)


func _cast(motion: Vector2, from := Vector2.ZERO) -> Scenery.Hit:
	return _scenery.cast(Scenery.shifted(box_of(_body, _feet), from), motion, passes_above, ignored)


## A move that only grazes a face would not get through the skin, so this first feels for one that
## the body is already against.
func _cast_aslant(motion: Vector2) -> Scenery.Hit:
	if motion.x != 0 and motion.y != 0:
		for way: Vector2 in [Vector2(0, signf(motion.y)), Vector2(signf(motion.x), 0)]:
			var face := _cast(way * _scenery.skin)
			var is_against := face.found and face.gap < _scenery.rounding
			if is_against and face.normal.dot(motion) < -_scenery.rounding:
				face.stop(motion, face.normal, face.gap)
				return face
	return _cast(motion)


func _advance(leg: Scenery.Hit) -> void:
	_feet.x += leg.travel.x
	_feet.y += leg.travel.y
	if leg.found and leg.normal.y == 0:
		var side := -leg.normal.x * _body.half_width
		_feet.x = _scenery.tidied(_feet.x + side) - side


func _is_floor(normal: Vector2) -> bool:
	return normal.y >= _footing.least_floor_normal


func _keeps_pace_along_slope() -> bool:
	return _walking and pace == Footing.SlopeSpeed.ALONG_SLOPE


## A slide may turn the motion, but never back on itself.
func _if_onward(motion: Vector2) -> Vector2:
	return motion if motion.dot(_delta) > 0 else Vector2.ZERO


static func _along_floor(normal: Vector2, length: float) -> Vector2:
	return Vector2(normal.y, -normal.x) * length


static func _steepness_of(normal: Vector2) -> float:
	return absf(normal.x / normal.y)
