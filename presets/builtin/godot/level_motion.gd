## Watches one thing tick by tick, and finds the trip that it repeats.
##
## A body's type does not say whether it moves, and an AnimationPlayer, a tween, a PathFollow2D or a
## script may move it. Watching covers them all.
extends RefCounted

const HangtimeShapes := preload("level_shapes.gd")

const TOLERANCE := 0.05 # px, by which the timetable may stray from what was seen
const SHORTEST_TRIP := 0.2 # s
## A trip counts as repeated once this much of it has been seen again, with movement in it.
const SEEN_AGAIN := 2.0 # s

var reach := 0.0 ## how far it has been from its start
var turns := false
var blinks := false ## it was not there all the time
var was_ever_there := false
var trip := {} ## the "path" and "times" of a level's mover, once they are known
var first_trip_differs := false

var _start: Transform2D
var _places := PackedVector2Array()
var _last_move := 0
var _rate := Engine.physics_ticks_per_second


func see(place: Transform2D, is_there: bool, is_round: bool) -> void:
	if _places.is_empty():
		_start = place
	var offset := place.origin - _start.origin
	if _places and offset != _places[-1]:
		_last_move = _places.size()
	_places.append(offset)
	reach = maxf(reach, offset.length())
	turns = turns or (not is_round and (place.x - _start.x).length() + (place.y - _start.y).length() > 0.01)
	blinks = blinks or not is_there
	was_ever_there = was_ever_there or is_there


func seconds_still() -> float:
	return float(_places.size() - _last_move) / _rate


## Sets `trip`, if what has been seen repeats.
func look_for_trip() -> void:
	var from := 0
	var period := _period(from, SEEN_AGAIN * _rate)
	if period == 0:
		# It may have waited, or come from elsewhere, before it began to go round.
		from = floori(_places.size() / 3.0)
		period = _period(from, INF)
	if period == 0:
		return
	first_trip_differs = from > 0
	var ticks := PackedFloat64Array(range(ceili(period - 0.01)) + [period])
	var points := PackedVector2Array()
	for tick: float in ticks:
		var at := from + fposmod(tick - from, period)
		points.append(_places[floori(at)].lerp(_places[floori(at) + 1], at - floorf(at)))
	var kept := [0] + _corners(points, ticks, 0, ticks.size() - 1)
	trip = {"path": HangtimeShapes.numbers(kept.map(func(index: int) -> Vector2: return points[index])),
			"times": kept.map(func(index: int) -> float: return snappedf(ticks[index] / _rate, 1e-6))}


## In ticks, which need not be whole; or 0.
func _period(from: int, enough_ticks: float) -> float:
	var moved := from + 1
	while moved < _places.size() and _places[moved].distance_to(_places[from]) < 1:
		moved += 1
	for shift: int in range(ceili(SHORTEST_TRIP * _rate), _places.size() - moved - 1):
		var last := _places.size() - shift - 1
		if last - from < minf(shift, enough_ticks):
			break
		# A place where it moves rules out most shifts at once.
		if _is_repeated(moved, shift) and range(from, last).all(_is_repeated.bind(shift)):
			return _exact_period(from, shift)
	return 0.0


## True if it is in the same place again, give or take a tick.
func _is_repeated(tick: int, shift: int) -> bool:
	var here := _places[tick]
	var step := maxf(here.distance_to(_places[tick + 1]), here.distance_to(_places[maxi(tick - 1, 0)]))
	return here.distance_to(_places[tick + shift]) <= step + TOLERANCE


## The median of what each tick says, as corners and leaps mislead a few.
func _exact_period(from: int, shift: int) -> float:
	var periods := []
	for tick: int in range(from + 1, _places.size() - shift):
		var velocity := (_places[tick + 1] - _places[tick - 1]) / 2
		if velocity.length() > TOLERANCE:
			var ahead := _places[tick + shift] - _places[tick]
			periods.append(shift - ahead.dot(velocity) / velocity.length_squared())
	periods.sort()
	var period: float = periods[periods.size() >> 1] if periods else float(shift)
	return roundf(period) if absf(period - roundf(period)) < 0.05 else period


## Those after `first` that a timetable needs, by Ramer, Douglas and Peucker's halving.
func _corners(points: PackedVector2Array, ticks: PackedFloat64Array, first: int, last: int) -> Array:
	var worst := -1
	var worst_error := TOLERANCE
	for index: int in range(first + 1, last):
		var share := inverse_lerp(ticks[first], ticks[last], ticks[index])
		var error := points[index].distance_to(points[first].lerp(points[last], share))
		if error > worst_error:
			worst = index
			worst_error = error
	if worst < 0:
		return [last]
	return _corners(points, ticks, first, worst) + _corners(points, ticks, worst, last)
