## Answers the rules' questions from the scene's own collision. mover.gd says what each one means.
extends "mover.gd"

const Scenery = preload("scenery.gd")
const Slide = preload("slide.gd")

var _scenery: Scenery
var _body: Body
var _footing: Footing
var _ground := Scenery.Hit.new()
var _feeler: float  # how far a thin box reaches into a face, to follow it


func _init(scenery: Scenery) -> void:
	_scenery = scenery
	_feeler = 16 * scenery.skin


func begin(body: Body, footing: Footing) -> void:
	_body = body
	_footing = footing


# Moving


func slide(feet: Vec2, delta: Vec2, grounded: bool) -> Contacts:
	var move := _new_slide(feet)
	move.run(delta, grounded)
	_ground = move.ground
	return move.contacts


func round_corner(feet: Vec2, start: Vec2, delta: Vec2, farthest: float, lean: int) -> bool:
	var path := _box(start).merge(_box(start.plus(delta)))
	if _scenery.is_clear(path):
		return false
	var across := Vector2(1, 0) if delta.x == 0 else Vector2(0, 1)
	var band := minf(farthest + _scenery.skin, path.size.dot(across) - _feeler)
	var least := farthest + 2 * _scenery.rounding
	var best: Vec2 = null
	for side: int in [lean, -lean]:
		# The part of the path that misses the corner, moved back until it meets it.
		var way := across * side
		var free_part := path.intersection(Scenery.shifted(path, way * band))
		if not _scenery.is_clear(free_part):
			continue
		var corner := _scenery.cast(free_part, -way * band, -INF)
		var shift := band - corner.gap
		var shifted := Vec2.new(start.x + way.x * shift, start.y + way.y * shift)
		var is_nearer := corner.found and not corner.is_uneven() and shift < least - _scenery.rounding
		if is_nearer and is_clear(start, shifted) and is_clear(shifted, shifted.plus(delta)):
			least = shift
			best = shifted
	if best:
		_put(feet, best.plus(delta))
	return best != null


func drop_through(feet: Vec2) -> bool:
	var below := Vec2.new(feet.x, feet.y - 4 * _scenery.skin)
	if not is_clear(below, below):
		return false
	_put(feet, below)
	return true


func place(feet: Vec2, to: Vec2) -> bool:
	for overlap in _scenery.bodies_in(_box(to).grow(-_scenery.skin)):
		if _velocity_of(overlap.body, to) != Vector2.ZERO and not is_clear(to, to):
			return false
	_put(feet, to)
	return true


func resize(feet: Vec2, body: Body) -> bool:
	if body.height > _body.height and not _scenery.is_clear(Slide.box_of(body, feet)):
		return false
	_body = body
	return true


# Looking around


func is_clear(from: Vec2, to: Vec2) -> bool:
	return _scenery.is_clear(_box(from).merge(_box(to)))


func has_floor(feet: Vec2) -> bool:
	var probe := _new_slide(feet.clone())
	probe.run(Vec2.new(0, 0), false)
	return probe.contacts.on_floor


func find_wall(feet: Vec2, direction: int, reach: float, highest: float) -> Wall:
	var motion := Vector2(direction * (reach + 2 * _scenery.rounding), 0)
	var hit := _scenery.cast(_box(feet), motion, -INF)
	if not hit.found or hit.is_uneven():
		return Wall.new(false, 0, 0)
	var face := _scenery.tidied(feet.x + direction * (_body.half_width + hit.gap))
	var top := _top_of(face, feet.y, highest) if highest > feet.y else INF
	return Wall.new(true, face - direction * _body.half_width, top)


func thickness_of(wall: Wall, direction: int, thickest: float) -> float:
	var edge := Vector2(wall.contact_x + direction * _body.half_width, wall.top)
	return _scenery.tidied(_end_of_solid(edge, Vector2(direction, 0), thickest))


func find_ledge(feet: Vec2, direction: int, low: float, high: float) -> Wall:
	var top := _top_of(feet.x + direction * _body.half_width, low - _feeler, high)
	return Wall.new(top >= low and top <= high, feet.x, top)


# Moving platforms, ladders, hazards and springs


func has_features() -> bool:
	return true


## Godot has already moved the platforms, so each one's velocity says how far it came.
func ride(feet: Vec2, before: float, now: float, grounded: bool) -> Ride:
	var result := Ride.new()
	var carrier := _carrier(feet) if grounded else RID()
	var carried := _velocity_of(carrier, feet) * (now - before)
	if carried != Vector2.ZERO:
		result.carried = Vec2.new(carried.x, carried.y)
		_shove(feet, Vector2(carried.x, 0), false, carrier)
		_shove(feet, Vector2(0, carried.y), false, carrier)

	var is_pressed := false
	for overlap in _scenery.bodies_in(_box(feet).grow(-_scenery.skin)):
		var travel := _velocity_of(overlap.body, feet) * (now - before)
		if travel != Vector2.ZERO and overlap.body != carrier:
			result.pushed = _be_pushed(feet, overlap.body, travel, grounded) or result.pushed
		is_pressed = is_pressed or (travel != Vector2.ZERO and overlap.collider is AnimatableBody2D)
	if not is_clear(feet, feet):
		result.crushed = is_pressed
		var way_out := _scenery.way_out(_box(feet))
		if not is_pressed:
			_put(feet, feet.plus(Vec2.new(way_out.x, way_out.y)))
	return result


func find_ladder(feet: Vec2) -> Ladder:
	# It reaches below the feet, to find one that the body stands on.
	var grasp := _box(feet).grow(-_scenery.skin).grow_side(SIDE_TOP, 2 * _scenery.skin)
	var ladders := _scenery.ladders_in(grasp)
	if ladders.is_empty():
		return Ladder.new(false, 0, 0)
	var all := ladders[0]
	for ladder in ladders:
		all = all.merge(ladder)
	return Ladder.new(true, _scenery.tidied(all.position.y), _scenery.tidied(all.end.y))


func climb(feet: Vec2, ladder: Ladder, delta: Vec2) -> bool:
	var tops_out := delta.y >= 0 and feet.y + delta.y >= ladder.top - _scenery.rounding
	var end_y := ladder.top if tops_out else feet.y + delta.y
	var move := _new_slide(feet)
	move.passes_above = ladder.bottom + _scenery.skin
	move.run(Vec2.new(delta.x, end_y - feet.y), false)
	_ground = move.ground

	# Where the ladder goes on through a hatch, the body lines itself up.
	var stands := move.contacts.on_floor
	var below_hatch := move.contacts.on_ceiling and ladder.top > feet.y + _body.height + _feeler
	var above_hatch := stands and delta.y < 0 and ladder.bottom < feet.y - _feeler
	if below_hatch or above_hatch:
		var rest := Vec2.new(0, end_y - feet.y)
		stands = not round_corner(feet, feet.clone(), rest, _body.half_width, 1) and stands
	return stands or (tops_out and slide(feet, Vec2.new(0, 0), false).on_floor)


func touched_between(start: Vec2, feet: Vec2) -> Touch:
	var touch := Touch.new()
	var back := Vector2(start.x - feet.x, start.y - feet.y)
	var lengths := (back / _box(feet).size).abs()
	var stops := maxi(ceili(maxf(lengths.x, lengths.y)), 1)
	for stop in stops:
		var box := Scenery.shifted(_box(feet), back * stop / stops)
		for overlap in _scenery.touched_by(box):
			touch.hazard = touch.hazard or overlap.is_in_group(&"hazard")
			touch.spring_speed = maxf(touch.spring_speed, _scenery.spring_speed_of(overlap))
	return touch


## The platform that the body stands on, unless ground that stands still holds it too.
func _carrier(feet: Vec2) -> RID:
	var velocity := _velocity_of(_ground.body, feet)
	if velocity == Vector2.ZERO or velocity.y > 0:
		return _ground.body
	var other := _scenery.cast(_box(feet), Vector2(0, -_scenery.skin), INF, [_ground.body])
	return RID() if other.found and other.velocity == Vector2.ZERO else _ground.body


## Takes the body out of the face of a platform that has run into it. False if none has.
func _be_pushed(feet: Vec2, platform: RID, travel: Vector2, grounded: bool) -> bool:
	var ahead := Scenery.shifted(_box(feet), travel)
	var others := _scenery.others_in(ahead.merge(_box(feet)).grow(_feeler), platform)
	var hit := _scenery.cast(ahead, -travel, INF, others)
	if hit.body != platform:
		return false
	_shove(feet, -hit.rest.project(hit.normal), grounded and hit.normal.y == 0, platform)
	return true


## Moves with a platform, as far as everything else allows.
func _shove(feet: Vec2, delta: Vector2, grounded: bool, platform: RID) -> void:
	var move := _new_slide(feet)
	move.pace = Footing.SlopeSpeed.HORIZONTAL
	move.ignored = [platform]
	move.run(Vec2.new(delta.x, delta.y), grounded)


## The first free height, going up a face from [param low]. INF if that is well above [param high].
func _top_of(face: float, low: float, high: float) -> float:
	return _scenery.tidied(low + _end_of_solid(Vector2(face, low), Vector2(0, 1), high - low))


## How far it is along a face to the end of the first solid there, or INF.
func _end_of_solid(start: Vector2, way: Vector2, farthest: float) -> float:
	var stride := _body.half_width
	var side := way.orthogonal() * _feeler
	var first := Rect2(start - side, Vector2.ZERO).expand(start + way * stride + side)
	var has_met_solid := false
	for index in floori(farthest / stride) + 2:
		var cell := Scenery.shifted(first, way * stride * index)
		if not _scenery.is_clear(cell):
			has_met_solid = true
		elif has_met_solid:
			var end := _scenery.cast(cell, -way * stride, -INF)
			return stride * index - end.gap if end.found and end.velocity == Vector2.ZERO else INF
	return INF


func _new_slide(feet: Vec2) -> Slide:
	var move := Slide.new(_scenery, _body, _footing, feet)
	move.ground = _ground
	return move


func _velocity_of(body: RID, feet: Vec2) -> Vector2:
	return _scenery.velocity_of(body, Vector2(feet.x, feet.y))


func _box(feet: Vec2) -> Rect2:
	return Slide.box_of(_body, feet)


static func _put(feet: Vec2, to: Vec2) -> void:
	feet.x = to.x
	feet.y = to.y
