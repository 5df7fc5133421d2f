## Asks Godot's physics what is around a body. Like the rules, it works in the tuning's unit of
## length with +y up, so a box's [code]position[/code] is its bottom left corner.
extends RefCounted

## Each query uses a box that is this many pixels smaller all round, so that it never snags on what
## it only touches. The answer is then worked out for the whole box, which leaves no gap.
const SKIN := 0.03
## The pixels by which a cast goes on into something that should not stop it.
const PASSING_STEP := 1.1
const MOST_OVERLAPS := 64
const EVERY_LAYER := 0xFFFFFFFF


## The first thing that a box meets on a straight move.
class Hit:
	var found := false
	var travel: Vector2  ## as far as the box gets
	var rest: Vector2  ## what is left of the move
	var gap := 0.0  ## at the start, along the normal
	var normal: Vector2
	var body: RID
	var velocity: Vector2

	## False for a level or upright face that stands still.
	func is_uneven() -> bool:
		return normal.x * normal.y != 0 or velocity != Vector2.ZERO

	func stop(motion: Vector2, face_normal: Vector2, face_gap: float) -> void:
		var share := face_gap / -face_normal.dot(motion)
		found = true
		normal = face_normal
		gap = face_gap
		travel = motion * share if share > 0 else -normal * gap
		rest = motion * (1 - maxf(share, 0))


## One shape that a box overlaps.
class Overlap:
	var collider: Object
	var body: RID
	var shape: int

	func is_in_group(group: StringName) -> bool:
		return collider is Node and (collider as Node).is_in_group(group)


## The skin, in the tuning's unit.
var skin: float
## Less than this is the rounding of 32-bit numbers, which grows away from the origin.
var rounding: float:
	get:
		return maxf(_body.global_position.length(), 2048) * 4e-7 / _pixels_per_unit

var _body: PhysicsBody2D
var _shape: CollisionShape2D
var _pixels_per_unit: float
var _to_pixels: Transform2D
var _to_units: Transform2D
var _motion := PhysicsTestMotionParameters2D.new()
var _result := PhysicsTestMotionResult2D.new()
var _query := PhysicsShapeQueryParameters2D.new()
var _query_box := RectangleShape2D.new()


func _init(body: PhysicsBody2D, shape: CollisionShape2D, pixels_per_unit: float) -> void:
	_body = body
	_shape = shape
	_pixels_per_unit = pixels_per_unit
	_to_pixels = Transform2D.FLIP_Y * pixels_per_unit
	_to_units = _to_pixels.affine_inverse()
	skin = SKIN / pixels_per_unit
	_motion.margin = SKIN
	_query.shape = _query_box


static func shifted(box: Rect2, by: Vector2) -> Rect2:
	return Rect2(box.position + by, box.size)


## A coordinate without the rounding of Godot's 32-bit numbers, if it is on a whole pixel.
func tidied(coordinate: float) -> float:
	var whole := roundf(coordinate * _pixels_per_unit) / _pixels_per_unit
	return whole if absf(whole - coordinate) < rounding else coordinate


## One-way platforms higher than [param passes_above] do not stop it, nor does any body in
## [param ignored].
func cast(box: Rect2, motion: Vector2, passes_above := INF, ignored: Array[RID] = []) -> Hit:
	var hit := _cast_at_bodies(box, motion, passes_above, ignored)
	if motion.y < 0 and passes_above > -INF:
		for ladder in ladders_in(box.merge(shifted(box, hit.travel)).grow(skin)):
			var gap := box.position.y - ladder.end.y
			var comes_first := gap > -skin and gap < -hit.travel.y
			if comes_first and ladder.end.y <= passes_above and _lands_on(ladder, box, motion):
				hit = Hit.new()
				hit.stop(motion, Vector2(0, 1), gap)
	return hit


## True if no solid overlaps the box. A one-way platform is no solid.
func is_clear(box: Rect2) -> bool:
	return bodies_in(box.grow(-skin)).all(_is_one_way)


## The move that takes a box out of the solids that it is in.
func way_out(box: Rect2) -> Vector2:
	_test_motion(box, Vector2.ZERO, [])
	return _to_units * _result.get_travel()


## What the body collides with.
func bodies_in(box: Rect2) -> Array[Overlap]:
	return _overlaps(box, _body.collision_mask, false)


## Every body in a box but one.
func others_in(box: Rect2, one: RID) -> Array[RID]:
	var others: Array[RID] = []
	for overlap in bodies_in(box):
		if overlap.body != one:
			others.append(overlap.body)
	return others


## On any layer, the areas that a box overlaps and the bodies that it touches.
func touched_by(box: Rect2) -> Array[Overlap]:
	var touched := _overlaps(box.grow(-rounding), EVERY_LAYER, true)
	touched.append_array(_overlaps(box.grow(skin), EVERY_LAYER, false))
	return touched


func ladders_in(box: Rect2) -> Array[Rect2]:
	var ladders: Array[Rect2] = []
	for overlap in _overlaps(box, EVERY_LAYER, true):
		if overlap.is_in_group(&"ladder"):
			ladders.append(_bounds_of(overlap.collider as Area2D, overlap.shape))
	return ladders


## The speed at which a spring launches, or 0 if this is none.
func spring_speed_of(overlap: Overlap) -> float:
	if not overlap.is_in_group(&"spring"):
		return 0
	if not overlap.collider.has_meta(&"speed"):
		push_error("%s is a spring, so it needs the metadata 'speed', in px/s." % overlap.collider)
	var speed: float = overlap.collider.get_meta(&"speed", 0.0)
	return speed / _pixels_per_unit


## Of the part of a body that is at [param place].
func velocity_of(body: RID, place: Vector2) -> Vector2:
	var state := PhysicsServer2D.body_get_direct_state(body) if body.is_valid() else null
	if state == null:
		return Vector2.ZERO
	var offset := _to_pixels * place - state.transform.origin
	return _to_units * state.get_velocity_at_local_position(offset)


func _cast_at_bodies(box: Rect2, motion: Vector2, passes_above: float, ignored: Array[RID]) -> Hit:
	var length := motion.length() + 2 * skin
	var hit := _sweep(box, motion, passes_above, ignored, 0, length)
	if motion.y < 0 and passes_above > -INF:
		# On a long move Godot misses the end of a one-way platform, so look again over a short one.
		var touch := _free_run(box, motion.normalized(), length, ignored)
		var slack := 2 * skin + length / 128
		if touch + slack < hit.travel.length() or not hit.found:
			var end := _sweep(box, motion, passes_above, ignored, maxf(touch - slack, 0), touch + slack)
			return end if end.found else hit
	return hit


## The part of a cast that lies between two distances along it.
func _sweep(
	box: Rect2, motion: Vector2, passes_above: float, ignored: Array[RID], from: float, to: float
) -> Hit:
	var way := motion.normalized()
	var hit := Hit.new()
	hit.travel = motion
	while from < to and _test_motion(shifted(box, way * from), way * (to - from), ignored):
		from = lerpf(from, to, _result.get_collision_safe_fraction()) + PASSING_STEP / _pixels_per_unit
		var face := _face_of_result()
		var normal := face.x
		var corner := box.get_center() - normal.sign() * box.size / 2
		var gap := normal.dot(corner - face.origin)
		var approach := -normal.dot(motion)
		if approach <= 0 or gap >= approach - rounding:
			continue
		var landing := box.position.y + motion.y * gap / approach
		var only_solids_stop := normal.y <= 0 or gap < -2 * skin or landing > passes_above
		if not (only_solids_stop and _is_one_way(_overlap_of_result())):
			hit.stop(motion, normal, gap)
			hit.body = _result.get_collider_rid()
			hit.velocity = _to_units * _result.get_collider_velocity()
			break
	return hit


## How far a box can go before it touches a shape that it is not yet in, or INF.
func _free_run(box: Rect2, way: Vector2, farthest: float, ignored: Array[RID]) -> float:
	_aim_query(box.grow(-skin), _body.collision_mask, false, ignored)
	_query.motion = _to_pixels * (way * farthest)
	var share := _space().cast_motion(_query)[0]
	return farthest * share if share < 1 else INF


## Stretches the body over the box, and tries a move. True if it is stopped.
func _test_motion(box: Rect2, motion: Vector2, ignored: Array[RID], result := _result) -> bool:
	var wanted := _to_pixels * box.grow(-skin)
	var stretch := wanted.size / _shape.shape.get_rect().size
	_motion.from = Transform2D(0, stretch, 0, wanted.get_center() - stretch * _shape.position)
	_motion.motion = _to_pixels * motion
	_motion.exclude_bodies = ignored
	return PhysicsServer2D.body_test_motion(_body.get_rid(), _motion, result)


## The face that stopped the last move, as a transform with its origin on the face and x its normal.
## A move's normal comes from two points that nearly meet, so a ray gives a truer one if it can.
func _face_of_result() -> Transform2D:
	var point := _result.get_collision_point()
	var normal := _result.get_collision_normal()
	var is_square := absf(normal.x * normal.y) < 0.002
	var ray := PhysicsRayQueryParameters2D.create(
		point + normal * 4 * SKIN, point - normal * 4 * SKIN, _body.collision_mask, [_body.get_rid()]
	)
	var truer := _space().intersect_ray(ray)
	if truer and truer.rid == _result.get_collider_rid():
		var truer_normal: Vector2 = truer.normal
		if truer_normal.dot(normal) > (0.99999 if is_square else 0.97):
			point = truer.position
			normal = truer_normal
	normal = Transform2D.FLIP_Y * (normal.round() if is_square else normal)
	return Transform2D(normal, normal.orthogonal(), _to_units * point)


func _overlap_of_result() -> Overlap:
	var overlap := Overlap.new()
	overlap.collider = _result.get_collider()
	overlap.body = _result.get_collider_rid()
	overlap.shape = _result.get_collider_shape()
	return overlap


## At either areas or bodies.
func _aim_query(box: Rect2, mask: int, at_areas: bool, ignored: Array[RID] = []) -> void:
	var in_pixels := _to_pixels * box
	var excluded: Array[RID] = [_body.get_rid()]
	excluded.append_array(ignored)
	for exception in _body.get_collision_exceptions():
		if exception:
			excluded.append(exception.get_rid())
	_query_box.size = in_pixels.size
	_query.transform = Transform2D(0, in_pixels.get_center())
	_query.motion = Vector2.ZERO
	_query.collision_mask = mask
	_query.collide_with_areas = at_areas
	_query.collide_with_bodies = not at_areas
	_query.exclude = excluded


func _overlaps(box: Rect2, mask: int, with_areas: bool) -> Array[Overlap]:
	_aim_query(box, mask, with_areas)
	var overlaps: Array[Overlap] = []
	for found in _space().intersect_shape(_query, MOST_OVERLAPS):
		var overlap := Overlap.new()
		overlap.collider = found.collider
		overlap.body = found.rid
		overlap.shape = found.shape
		overlaps.append(overlap)
	return overlaps


func _is_one_way(overlap: Overlap) -> bool:
	var node := overlap.collider as CollisionObject2D
	if node:
		return node.is_shape_owner_one_way_collision_enabled(node.shape_find_owner(overlap.shape))

	# A tile's body does not say, so see whether a needle through its shape is free to rise.
	var shape := PhysicsServer2D.body_get_shape(overlap.body, overlap.shape)
	if PhysicsServer2D.shape_get_type(shape) != PhysicsServer2D.SHAPE_CONVEX_POLYGON:
		return false
	var corners: PackedVector2Array = PhysicsServer2D.shape_get_data(shape)
	var middle := Vector2.ZERO
	for corner in corners:
		middle += corner / corners.size()
	var placing := PhysicsServer2D.body_get_direct_state(overlap.body).transform
	middle = placing * PhysicsServer2D.body_get_shape_transform(overlap.body, overlap.shape) * middle
	var needle := _to_units * Rect2(middle - Vector2(0.5, 32), Vector2(1, 64))
	var trial := PhysicsTestMotionResult2D.new()
	var others := others_in(needle.grow(skin), overlap.body)
	var is_stopped := _test_motion(needle, Vector2(0, skin), others, trial)
	return not is_stopped and trial.get_travel().length() < 2 * SKIN


## Ladders that stand on each other have one top.
func _lands_on(ladder: Rect2, box: Rect2, motion: Vector2) -> bool:
	var left := box.position.x + motion.x * (ladder.end.y - box.position.y) / motion.y
	var is_over := left < ladder.end.x - skin and left + box.size.x > ladder.position.x + skin
	var above := Rect2(ladder.get_center().x, ladder.end.y + skin, skin, skin)
	return is_over and ladders_in(above).is_empty()


func _bounds_of(area: Area2D, shape: int) -> Rect2:
	var holder := area.shape_find_owner(shape)
	var bounds := area.shape_owner_get_shape(holder, 0).get_rect()
	for index in area.shape_owner_get_shape_count(holder):
		bounds = bounds.merge(area.shape_owner_get_shape(holder, index).get_rect())
	return _to_units * area.global_transform * area.shape_owner_get_transform(holder) * bounds


func _space() -> PhysicsDirectSpaceState2D:
	return _body.get_world_2d().direct_space_state
