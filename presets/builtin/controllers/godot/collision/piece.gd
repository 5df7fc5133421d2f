extends RefCounted

const PieceScript = preload("piece.gd")
const Rect = preload("../geometry.gd").Rect
const Vec2 = preload("../geometry.gd").Vec2

## What a piece of a level does.
enum PieceKind {
	SOLID,
	ONE_WAY,
	POLYGON,
	ONE_WAY_LINE,
	HAZARD,
	LADDER,
	SPRING,
	MOVING_PLATFORM,
	GOAL,
}


static func _bounds_of_points(points: Array[Vec2]) -> Rect:
	var area: Rect = Rect.new() if points.size() == 0 else Rect.at(points[0])
	for point: Vec2 in points:
		area = area.united(Rect.at(point))
	return area


## What a piece may have beside a rectangle.
class PieceDetail:
	## The corners of a polygon or line, or a platform's path as offsets from `rect`.
	var points: Array[Vec2]
	var speed: float # upward, of a body that a spring launches
	var seconds: float # for a platform to go along its path and back
	var one_way: bool # a platform stops a body only from above
	## When a platform is at each point, from 0, stretched so that the last is `seconds`. It then
	## starts again from the first. With none, it goes there and back at an even speed.
	var times: Array[float]

	func _init(
		p_points: Array[Vec2] = [],
		p_speed: float = 0.0,
		p_seconds: float = 0.0,
		p_one_way: bool = false,
		p_times: Array[float] = []
	) -> void:
		points = p_points
		speed = p_speed
		seconds = p_seconds
		one_way = p_one_way
		times = p_times


## One thing in a level. Most are a rectangle and no more, so the rest is kept aside.
class Piece:
	var rect: Rect
	var kind: PieceKind
	var _more: PieceDetail

	func _init(of_kind: PieceKind, place: Rect, more: PieceDetail) -> void:
		rect = place
		kind = of_kind

		if (
			more.points.size() != 0
			or more.speed != 0.0
			or more.seconds != 0.0
			or more.one_way
			or more.times.size() != 0
		):
			_more = more

	## A polygon or a one-way line, with the rectangle that holds its corners.
	static func through(of_kind: PieceKind, corners: Array[Vec2]) -> Piece:
		var place: Rect = PieceScript._bounds_of_points(corners)
		return Piece.new(of_kind, place, PieceDetail.new(corners))

	func detail() -> PieceDetail:
		return _more if _more != null else PieceDetail.new()

	## All that it ever covers.
	func bounds() -> Rect:
		if kind != PieceKind.MOVING_PLATFORM:
			return rect
		var path: Rect = PieceScript._bounds_of_points(detail().points)
		return Rect.new(
			rect.left + path.left,
			rect.bottom + path.bottom,
			rect.right + path.right,
			rect.top + path.top
		)
