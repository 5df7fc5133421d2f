extends RefCounted
## An upright box, placed by the middle of its feet.

const Body = preload("body.gd")
const Rect = preload("geometry.gd").Rect
const Vec2 = preload("geometry.gd").Vec2

var half_width: float
var height: float
## Overlaps this shallow count as touching, so that rounding at a seam never snags.
var skin: float


func _init(p_half_width: float = 0.0, p_height: float = 0.0, p_skin: float = 0.0) -> void:
	half_width = p_half_width
	height = p_height
	skin = p_skin


static func of_size(width: float, p_height: float) -> Body:
	return Body.new(width / 2.0, p_height, minf(width, p_height) * 1e-9)


func at(feet: Vec2) -> Rect:
	return Rect.new(feet.x - half_width, feet.y, feet.x + half_width, feet.y + height)


## All that the body can touch on its way from `feet` to `feet + delta`.
func swept(feet: Vec2, delta: Vec2) -> Rect:
	var to: Vec2 = feet.plus(delta)
	return Rect.new(
		minf(feet.x, to.x) - (half_width + skin),
		minf(feet.y, to.y) - skin,
		maxf(feet.x, to.x) + (half_width + skin),
		maxf(feet.y, to.y) + (height + skin)
	)


# Every test compares the feet with a block grown by the body, in the same expressions that place
# the body after a hit. A body that was stopped by a block is then never inside it.

## Where the feet are when the body, moving in `direction`, touches the block.
func contact_x(rect: Rect, direction: int) -> float:
	return rect.left - half_width if direction > 0 else rect.right + half_width


func is_left_of(rect: Rect, x: float) -> bool:
	return x <= rect.left - half_width + skin


func is_right_of(rect: Rect, x: float) -> bool:
	return x >= rect.right + half_width - skin


func is_above(rect: Rect, y: float) -> bool:
	return y >= rect.top - skin


func is_below(rect: Rect, y: float) -> bool:
	return y <= rect.bottom - height + skin


func shares_column(rect: Rect, x: float) -> bool:
	return not is_left_of(rect, x) and not is_right_of(rect, x)


func shares_row(rect: Rect, y: float) -> bool:
	return not is_above(rect, y) and not is_below(rect, y)
