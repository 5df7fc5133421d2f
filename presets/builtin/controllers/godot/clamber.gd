extends RefCounted
## A scripted move onto or over a wall: a curve up to its edge, straight across its top, and perhaps
## a curve down. It stays inside the three boxes that `has_room` tests, so it cannot clip.

const Clamber = preload("clamber.gd")
const Mover = preload("mover.gd")
const Vec2 = preload("geometry.gd").Vec2

var from: Vec2
var edge: Vec2 # the feet, level with the top and with the body against the face
var over_x: float # where the crossing ends
var to: Vec2
var rise_ticks: int
var cross_ticks: int
var drop_ticks: int
var elapsed: int


func _init(
	p_from: Vec2 = Vec2.new(),
	p_edge: Vec2 = Vec2.new(),
	p_over_x: float = 0.0,
	p_to: Vec2 = Vec2.new(),
	p_rise_ticks: int = 0,
	p_cross_ticks: int = 1,
	p_drop_ticks: int = 0,
	p_elapsed: int = 0
) -> void:
	from = p_from
	edge = p_edge
	over_x = p_over_x
	to = p_to
	rise_ticks = p_rise_ticks
	cross_ticks = p_cross_ticks
	drop_ticks = p_drop_ticks
	elapsed = p_elapsed


static func onto(feet: Vec2, top: Vec2, end_x: float) -> Clamber:
	return Clamber.new(feet, top, end_x, Vec2.new(end_x, top.y))


func drops() -> bool:
	return to.y != edge.y


func duration() -> int:
	return rise_ticks + cross_ticks + drop_ticks


func finished() -> bool:
	return elapsed >= duration()


## Shares a fixed duration between the legs.
func set_duration(ticks: int) -> void:
	var total: int = ticks
	cross_ticks = maxi(int(total / 3.0), 1)
	drop_ticks = int(total / 4.0) if drops() else 0
	rise_ticks = maxi(total - cross_ticks - drop_ticks, 0)


func has_room(mover: Mover) -> bool:
	var over: Vec2 = Vec2.new(over_x, edge.y)
	return (
		mover.is_clear(from, edge)
		and mover.is_clear(edge, over)
		and (not drops() or mover.is_clear(over, to))
	)


## The feet after one more tick.
func advance() -> Vec2:
	elapsed += 1
	var crossed: float = elapsed - rise_ticks
	if finished():
		return to
	if crossed < 0.0:
		return _curve(edge, from, -crossed / rise_ticks)
	if crossed < cross_ticks:
		return _curve(edge, Vec2.new(over_x, edge.y), crossed / cross_ticks)
	return _curve(Vec2.new(over_x, edge.y), to, (crossed - cross_ticks) / drop_ticks)


func clone() -> Clamber:
	return Clamber.new(from, edge, over_x, to, rise_ticks, cross_ticks, drop_ticks, elapsed)


## A point on the parabola from `top` (share 0) down to `foot` (share 1).
static func _curve(top: Vec2, foot: Vec2, share: float) -> Vec2:
	return Vec2.new(top.x + (foot.x - top.x) * share, top.y + (foot.y - top.y) * share * share)
