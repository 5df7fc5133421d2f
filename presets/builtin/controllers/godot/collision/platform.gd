extends RefCounted
## A moving platform. Its place depends on the time alone, so a state needs no record of it.

const Piece = preload("piece.gd").Piece
const Rect = preload("../geometry.gd").Rect
const Vec2 = preload("../geometry.gd").Vec2

var _rect: Rect
var _path: Array[Waypoint] = [] # the start of each stretch
var _length: float = 0.0
var _seconds: float
var is_one_way: bool
var _is_timed: bool


func _init(piece: Piece) -> void:
	_rect = piece.rect
	_seconds = piece.detail().seconds
	is_one_way = piece.detail().one_way
	_is_timed = piece.detail().times.size() != 0

	var times: Array[float] = piece.detail().times
	var points: Array[Vec2] = piece.detail().points
	for next: int in range(1, points.size()):
		var stretch: Vec2 = points[next].minus(points[next - 1])
		var length: float = (
			times[next] - times[next - 1] if _is_timed else sqrt(stretch.dot(stretch))
		)
		if length > 0.0:
			_path.append(
				Waypoint.new(
					points[next - 1], Vec2.new(stretch.x / length, stretch.y / length), _length
				)
			)
		_length += length
	if _path.size() == 0:
		_path.append(Waypoint.new(Vec2.new() if points.size() == 0 else points[0], Vec2.new(), 0.0))


## Where it is, `time` seconds after tick 0.
func at(time: float) -> Rect:
	var trips: float = time / _seconds
	var share: float = trips - floorf(trips)
	var progress: float = _length * share if _is_timed else 2.0 * _length * minf(share, 1.0 - share)

	# Halve the stretches until only the one that holds this moment is left.
	var first: int = 0
	var beyond: int = _path.size()
	while first + 1 < beyond:
		var middle: int = int((first + beyond) / 2.0)
		if progress < _path[middle].progress:
			beyond = middle
		else:
			first = middle
	var passed: Waypoint = _path[first]
	return _rect.shifted(passed.offset.plus(passed.heading.times(progress - passed.progress)))


class Waypoint:
	var offset: Vec2
	var heading: Vec2 # the way toward the next, for each unit of progress
	var progress: float # the distance along the path, or the time if the path is timed

	func _init(
		p_offset: Vec2 = Vec2.new(), p_heading: Vec2 = Vec2.new(), p_progress: float = 0.0
	) -> void:
		offset = p_offset
		heading = p_heading
		progress = p_progress
