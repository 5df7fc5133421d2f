extends RefCounted


## A place or a motion. +y is up.
class Vec2:
	var x: float
	var y: float

	func _init(p_x: float = 0.0, p_y: float = 0.0) -> void:
		x = p_x
		y = p_y

	func plus(other: Vec2) -> Vec2:
		return Vec2.new(x + other.x, y + other.y)

	func minus(other: Vec2) -> Vec2:
		return Vec2.new(x - other.x, y - other.y)

	func times(scale: float) -> Vec2:
		return Vec2.new(x * scale, y * scale)

	func dot(other: Vec2) -> float:
		return x * other.x + y * other.y

	func is_zero() -> bool:
		return x == 0.0 and y == 0.0

	## The part that lies along a surface, given the surface's normal of length 1.
	func across(normal: Vec2) -> Vec2:
		return minus(normal.times(dot(normal)))

	func clone() -> Vec2:
		return Vec2.new(x, y)

	func copy_from(other: Vec2) -> void:
		x = other.x
		y = other.y


## An upright rectangle.
class Rect:
	var left: float
	var bottom: float
	var right: float
	var top: float

	func _init(
		p_left: float = 0.0, p_bottom: float = 0.0, p_right: float = 0.0, p_top: float = 0.0
	) -> void:
		left = p_left
		bottom = p_bottom
		right = p_right
		top = p_top

	static func from_size(p_left: float, p_bottom: float, p_width: float, p_height: float) -> Rect:
		return Rect.new(p_left, p_bottom, p_left + p_width, p_bottom + p_height)

	static func at(point: Vec2) -> Rect:
		return Rect.new(point.x, point.y, point.x, point.y)

	func width() -> float:
		return right - left

	func height() -> float:
		return top - bottom

	func centre() -> Vec2:
		return Vec2.new((left + right) / 2.0, (bottom + top) / 2.0)

	func contains(point: Vec2) -> bool:
		return point.x >= left and point.x <= right and point.y >= bottom and point.y <= top

	## Rectangles that only share an edge do not overlap.
	func overlaps(other: Rect) -> bool:
		return (
			left < other.right and other.left < right and bottom < other.top and other.bottom < top
		)

	func united(other: Rect) -> Rect:
		return Rect.new(
			minf(left, other.left),
			minf(bottom, other.bottom),
			maxf(right, other.right),
			maxf(top, other.top)
		)

	func grown(margin: float) -> Rect:
		return Rect.new(left - margin, bottom - margin, right + margin, top + margin)

	func shifted(by: Vec2) -> Rect:
		return Rect.new(left + by.x, bottom + by.y, right + by.x, top + by.y)
