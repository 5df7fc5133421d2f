extends RefCounted
## Finds the first thing that a body meets on a straight move in any direction.
##
## The feet are a point, and each obstacle is grown by the body. A grown rectangle is where two
## slabs cross, one along each axis; a slope adds a third, along its normal. The point is inside
## from the last time that it enters a slab to the first time that it leaves one.
##
## Only a line that goes deeper than the tolerance is a hit, so that seams and rounding never snag.
## A body that is hit still stops at the surface itself, so that it never creeps in.

const Block = preload("block.gd")
const Body = preload("../body.gd")
const Rect = preload("../geometry.gd").Rect
const Slope = preload("world_features.gd").Slope
const Vec2 = preload("../geometry.gd").Vec2

var _body: Body
var _feet: Vec2
var _motion: Vec2
var _tolerance: float
## All that the body can touch on the way.
var area: Rect
var _face: Face = Face.new()
var has_hit: bool = false


func _init(body: Body, feet: Vec2, motion: Vec2, tolerance: float) -> void:
	_body = body
	_feet = feet.clone()
	_motion = motion
	_tolerance = tolerance
	area = body.swept(feet, motion).grown(tolerance)


## Of length 1, and out of what was hit. Of two things that are met together, the more level.
func normal() -> Vec2:
	return _face.normal


func remainder() -> Vec2:
	return _motion.times(1.0 - _face.share)


func _through(rect: Rect) -> Passage:
	var passage: Passage = Passage.new(_tolerance)
	passage.cross(Vec2.new(0.0, 1.0), _feet.y, _motion.y, rect.bottom - _body.height, rect.top)
	passage.cross(
		Vec2.new(1.0, 0.0), _feet.x, _motion.x, _body.contact_x(rect, 1), _body.contact_x(rect, -1)
	)
	return passage


func against_rect(rect: Rect, one_way: bool) -> void:
	if not rect.overlaps(area):
		return
	var passage: Passage = _through(rect)
	if passage.is_hit() and (not one_way or passage.entry.normal.y > 0.0):
		_consider(passage.entry)


func against_slope(bounds: Block, slope: Slope) -> void:
	var passage: Passage = _through(bounds)
	var corner: float = absf(slope.normal.x) * _body.half_width
	var head: float = slope.normal.y * _body.height
	passage.cross(
		slope.normal, slope.height_of(_feet), slope.normal.dot(_motion), -corner - head, corner
	)
	var outward: Vec2 = passage.entry.normal
	var from_above: bool = outward.y > 0.0 and (outward.x != 0.0 or slope.has_peak)
	if passage.is_hit() and (not bounds.one_way or from_above):
		_consider(passage.entry)


func _consider(face: Face) -> void:
	var lead: float = (_face.share - face.share) * (absf(_motion.x) + absf(_motion.y))
	var together: bool = absf(lead) <= _tolerance / 4.0
	if not has_hit or (face.normal.y > _face.normal.y if together else lead > 0.0):
		_face = face
	has_hit = true


## Where the feet stop.
func stop() -> Vec2:
	if not has_hit:
		return _feet.plus(_motion)
	var reached: Vec2 = _feet.plus(_motion.times(maxf(_face.share, 0.0)))
	if _face.normal.x == 0.0:
		return Vec2.new(reached.x, _face.place)
	if _face.normal.y == 0.0:
		return Vec2.new(_face.place, reached.y)
	if _face.share >= 0.0:
		return reached
	# Rounding left the feet just under the slope.
	return _feet.plus(_face.normal.times(_face.share * _face.normal.dot(_motion)))


## True if a slope reaches more than `depth` into a box. A depth below 0 asks whether it is near.
static func cuts(bounds: Block, slope: Slope, box: Rect, depth: float) -> bool:
	if not bounds.overlaps(box.grown(-depth)):
		return false
	var lean: float = slope.normal.x
	var lowest: Vec2 = Vec2.new(box.left if lean > 0.0 else box.right, box.bottom)
	var highest: Vec2 = Vec2.new(box.right if lean > 0.0 else box.left, box.top)
	return slope.height_of(lowest) < -depth and slope.height_of(highest) > depth


## Where the motion meets one side of an obstacle.
class Face:
	var normal: Vec2
	var share: float # of the motion, before the body touches it; below 0 if it is past it
	var place: float # on an axis, the coordinate of the feet there

	func _init(p_normal: Vec2 = Vec2.new(), p_share: float = 1.0, p_place: float = 0.0) -> void:
		normal = p_normal
		share = p_share
		place = p_place


## The shares of the motion between which the feet are deep inside every slab so far.
class Passage:
	var tolerance: float
	var enters: float
	var leaves: float
	var entry: Face

	func _init(
		p_tolerance: float = 0.0,
		p_enters: float = -INF,
		p_leaves: float = INF,
		p_entry: Face = Face.new()
	) -> void:
		tolerance = p_tolerance
		enters = p_enters
		leaves = p_leaves
		entry = p_entry

	## A slab from `low` to `high` along `axis`, where the feet go from `from` by `change`.
	func cross(axis: Vec2, from: float, change: float, low: float, high: float) -> void:
		if change == 0.0:
			if from <= low + tolerance or from >= high - tolerance:
				leaves = -1.0
			return
		var per_unit: float = 1.0 / change
		var near_side: float = low if change > 0.0 else high
		var far_side: float = high if change > 0.0 else low
		var touches: float = (near_side - from) * per_unit
		var slack: float = tolerance * absf(per_unit)
		if touches + slack > enters:
			enters = touches + slack
			entry = Face.new(axis.times(-1 if change > 0.0 else 1), touches, near_side)
		leaves = minf(leaves, (far_side - from) * per_unit - slack)

	## A body that starts inside, as it may in a one-way platform, is let go.
	func is_hit() -> bool:
		return enters >= 0.0 and enters < leaves and entry.share <= 1.0
