## Writes collision shapes as presets/import/godot reads them: each is its form, then its numbers,
## then any names of its own.
extends RefCounted

const PRECISION := 0.0001 # px; Godot's places are floats, whose last digits are noise
## A world boundary has no end, so it is cut off this far beyond all else, and given this depth.
const BOUNDARY_MARGIN := 256.0
const BOUNDARY_DEPTH := 32.0

var _extent := Rect2()
var _boundaries: Array[Callable] = []


static func numbers(points: PackedVector2Array) -> Array:
	var list := []
	for point: Vector2 in points:
		list.append_array([snappedf(point.x, PRECISION), snappedf(point.y, PRECISION)])
	return list


## Makes world boundaries reach past `rect`.
func cover(rect: Rect2) -> void:
	_extent = _extent.merge(rect) if _extent.has_area() else rect


## The shapes of one of a body's shape owners, such as a CollisionShape2D, in the world.
func of_owner(body: CollisionObject2D, id: int) -> Array:
	var place := body.global_transform * body.shape_owner_get_transform(id)
	var outline := body.shape_owner_get_owner(id) as CollisionPolygon2D
	# The server has it in convex parts, whose seams the level can do without.
	if outline != null and outline.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
		return [_through("polygon", place * outline.polygon)] if outline.polygon.size() > 2 else []
	var shapes := []
	for index: int in body.shape_owner_get_shape_count(id):
		shapes.append_array(_of_shape(body.shape_owner_get_shape(id, index), place))
	return shapes


## Gives the world boundaries their corners. Call it last.
func finish() -> void:
	for fill_in: Callable in _boundaries:
		fill_in.call(_extent.grow(BOUNDARY_MARGIN))


func _of_shape(shape: Shape2D, place: Transform2D) -> Array:
	if shape is RectangleShape2D:
		var half: Vector2 = shape.size / 2
		return [_through("polygon", place * PackedVector2Array(
				[-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]))]
	if shape is CircleShape2D:
		return [_capsule(shape.radius, 2 * shape.radius, place)]
	if shape is CapsuleShape2D:
		return [_capsule(shape.radius, shape.height, place)]
	if shape is ConvexPolygonShape2D:
		return [_through("polygon", place * shape.points)] if shape.points.size() > 2 else []
	if shape is ConcavePolygonShape2D:
		return _lines(place * shape.segments)
	if shape is SegmentShape2D:
		return _lines(place * PackedVector2Array([shape.a, shape.b]))
	if shape is SeparationRayShape2D:
		return _lines(place * PackedVector2Array([Vector2.ZERO, Vector2(0, shape.length)]))
	if shape is WorldBoundaryShape2D:
		return [_boundary(place * (shape.normal * shape.distance),
				place.basis_xform(shape.normal.orthogonal()).normalized(),
				place.basis_xform(shape.normal))]
	return []


func _through(form: String, points: PackedVector2Array) -> Array:
	for point: Vector2 in points:
		cover(Rect2(point, Vector2.ONE))
	return [form, numbers(points)]


## Each on its own, since a ring of them is hollow.
func _lines(ends: PackedVector2Array) -> Array:
	var lines := []
	for index: int in range(1, ends.size(), 2):
		lines.append(_through("line", ends.slice(index - 1, index + 1)))
	return lines


## Its centre, its x and y axes, and its radius and height.
func _capsule(radius: float, height: float, place: Transform2D) -> Array:
	cover(Rect2(place.origin, Vector2.ZERO).grow(height / 2))
	return ["capsule", numbers([place.origin, place.x, place.y, Vector2(radius, height)])]


func _boundary(point: Vector2, along: Vector2, outward: Vector2) -> Array:
	var shape := ["polygon", []]
	var inward := along.orthogonal() * -signf(along.orthogonal().dot(outward)) * BOUNDARY_DEPTH
	_boundaries.append(func(extent: Rect2) -> void:
		var middle := point + along * along.dot(extent.get_center() - point)
		var half := along * along.abs().dot(extent.size) / 2
		shape[1] = numbers(
				[middle - half, middle + half, middle + half + inward, middle - half + inward]))
	return shape
