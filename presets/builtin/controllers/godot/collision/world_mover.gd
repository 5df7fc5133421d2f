extends "../mover.gd"
## Hangtime's own collision, which moves a body exactly as the workbench does.

const Block = preload("block.gd")
const Cast = preload("cast.gd")
const Collision = preload("collision.gd")
const Features = preload("world_features.gd").Features
const PieceKind = preload("piece.gd").PieceKind
const Rect = preload("../geometry.gd").Rect
const SlopeSpeed = preload("../footing.gd").SlopeSpeed
const Surroundings = preload("surroundings.gd")
const World = preload("world.gd")
const Zone = preload("world_features.gd").Zone

var _world: World
var _body: Body = Body.new()
var _footing: Footing = Footing.of(45.0, SlopeSpeed.SLOWS_UPHILL, 0.0)
var _time: float = 0.0 # s


func _init(world: World) -> void:
	_world = world


func begin(body: Body, footing: Footing) -> void:
	_body = body
	_footing = footing
	_time = 0.0


func slide(feet: Vec2, delta: Vec2, grounded: bool) -> Contacts:
	if has_features():
		return _slide_among_features(feet, delta, grounded)
	return Collision.slide(_world, _body, feet, delta)


func place(feet: Vec2, to: Vec2) -> bool:
	if has_features() and not _is_clear_of_platforms(feet, to):
		return false
	feet.copy_from(to)
	return true


func has_features() -> bool:
	return _world.features != null


func _features() -> Features:
	return _world.features


func round_corner(feet: Vec2, start: Vec2, delta: Vec2, farthest: float, lean: int) -> bool:
	var body: Body = _body
	var upward: bool = delta.x == 0.0
	if not upward and is_clear(start, start.plus(delta)):
		return false # it only touched the wall, so there is no corner in its way
	var unshifted: float = start.x if upward else start.y
	var margin: Vec2 = Vec2.new(farthest, 0.0) if upward else Vec2.new(0.0, farthest)
	var area: Rect = body.swept(start.minus(margin), margin.times(2.0).plus(delta))

	var found: bool = false
	var least_cost: float = 0.0
	for block: Block in _world.around(area):
		if not upward and not area.overlaps(block):
			continue # a row of blocks far off may have tops that differ only by rounding
		var before: float = block.left - body.half_width if upward else block.bottom - body.height
		var beyond: float = block.right + body.half_width if upward else block.top
		for past: float in [before, beyond]:
			var shifted: Vec2 = Vec2.new(past, start.y) if upward else Vec2.new(start.x, past)
			var cost: float = absf(past - unshifted - lean * body.skin)
			var in_reach: bool = absf(past - unshifted) <= farthest + body.skin
			var nearer: bool = not found or cost < least_cost
			if (
				in_reach
				and nearer
				and is_clear(start, shifted)
				and is_clear(shifted, shifted.plus(delta))
			):
				feet.copy_from(shifted.plus(delta))
				least_cost = cost
				found = true
	return found


func drop_through(feet: Vec2) -> bool:
	# Through the skin, even so far from the origin that rounding is deeper than the skin.
	var slope_rounding: float = _features().rounding if has_features() else 0.0
	var depth: float = maxf(1024.0 * _body.skin + absf(feet.y) * 1e-15, 32.0 * slope_rounding)
	var below: Vec2 = Vec2.new(feet.x, feet.y - depth)
	if not is_clear(below, below):
		return false
	feet.copy_from(below)
	return true


func resize(feet: Vec2, body: Body) -> bool:
	if (
		body.height > _body.height
		and not Surroundings.new(_world, body, _time).is_clear(feet, feet)
	):
		return false
	_body = body
	return true


func is_clear(from: Vec2, to: Vec2) -> bool:
	return Surroundings.new(_world, _body, _time).is_clear(from, to)


func has_floor(feet: Vec2) -> bool:
	feet = feet.clone()
	return slide(feet, Vec2.new(), false).on_floor


func find_wall(feet: Vec2, direction: int, reach: float, highest: float) -> Wall:
	var body: Body = _body
	var nearest: Block = null
	var nearest_gap: float = reach
	for block: Block in _world.around(body.swept(feet, Vec2.new(direction * reach, 0.0))):
		if not body.shares_row(block, feet.y) or block.one_way:
			continue
		var gap: float = (body.contact_x(block, direction) - feet.x) * direction
		if gap < -body.skin or gap > nearest_gap + body.skin:
			continue
		var same_face: bool = gap >= nearest_gap - body.skin
		if nearest == null or not same_face or block.top < nearest.top:
			nearest = block
			nearest_gap = gap
	if nearest == null:
		return Wall.new()

	var x: float = body.contact_x(nearest, direction)
	if has_features() and not is_clear(feet, Vec2.new(x, feet.y)):
		return Wall.new() # it is buried behind a slope
	while nearest.top <= highest:
		var above: Block = _block_on_edge(x, direction, nearest.top)
		if above == null:
			break
		nearest = above
	return Wall.new(true, x, nearest.top)


func thickness_of(wall: Wall, direction: int, thickest: float) -> float:
	var skin: float = _body.skin
	var point: Body = Body.new(0.0, 0.0, skin)
	var face: float = wall.contact_x + direction * _body.half_width

	# Each pass goes on through one more seam.
	var thickness: float = 0.0
	var before: float = -1.0
	while before < thickness and thickness <= thickest:
		before = thickness
		var seam: Vec2 = Vec2.new(face + direction * before, wall.top)
		for block: Block in _world.around(point.swept(seam, Vec2.new())):
			var level: bool = absf(block.top - wall.top) <= skin
			var near_side: float = (point.contact_x(block, direction) - face) * direction
			var far_side: float = (point.contact_x(block, -direction) - face) * direction
			if level and near_side <= before + skin and not block.one_way:
				thickness = maxf(thickness, far_side)
	return thickness


func find_ledge(feet: Vec2, direction: int, low: float, high: float) -> Wall:
	var body: Body = _body
	var ledge: Wall = Wall.new(false, feet.x, low)
	var area: Rect = body.swept(Vec2.new(feet.x, low), Vec2.new(0.0, high - low))
	for block: Block in _world.around(area):
		var touched: bool = absf(body.contact_x(block, direction) - feet.x) <= body.skin
		var highest_yet: bool = block.top >= ledge.top and block.top <= high
		if (
			touched
			and highest_yet
			and not block.one_way
			and _block_on_edge(feet.x, direction, block.top) == null
		):
			ledge = Wall.new(true, feet.x, block.top)
	return ledge


## A solid that stands on the edge at height `y` beside the body, and so makes it no edge.
func _block_on_edge(x: float, direction: int, y: float) -> Block:
	var body: Body = _body
	var side: float = x + direction * body.half_width
	for block: Block in _world.around(body.swept(Vec2.new(x, y), Vec2.new())):
		var gap: float = (body.contact_x(block, direction) - x) * direction
		var far_side: float = block.right if direction > 0 else block.left
		var is_side_of_polygon: bool = block.width() == 0.0 and gap >= -body.skin
		var reaches_face: bool = (
			gap <= body.skin and (is_side_of_polygon or (far_side - side) * direction > body.skin)
		)
		var stands_on_edge: bool = block.bottom <= y + body.skin and not body.is_above(block, y)
		if reaches_face and stands_on_edge and not block.one_way:
			return block
	return null


# Slopes

func _slide_among_features(feet: Vec2, delta: Vec2, grounded: bool) -> Contacts:
	return Surroundings.new(_world, _body, _time).slide(feet, delta, grounded, _footing)


# Moving platforms

func ride(feet: Vec2, before: float, now: float, grounded: bool) -> Ride:
	_time = now
	var body: Body = _body
	var still: Surroundings = Surroundings.new(_world, body, now, false)
	var tolerance: float = still.tolerance()
	var start: Vec2 = feet.clone()
	var box: Rect = body.at(start).grown(tolerance)
	var nearby: Array[Block] = _features().platform_paths.around(box)
	var result: Ride = Ride.new()
	if not Block.any_overlaps(nearby, box):
		return result

	# Of the platforms under the feet, the one that ends highest carries them.
	var carrier: Block = null
	var top: float = 0.0
	for block: Block in nearby:
		if not grounded:
			break
		var from: Rect = _features().platform_of(block).at(before)
		if absf(from.top - start.y) > tolerance or not body.shares_column(from, start.x):
			continue
		var to: Rect = _features().platform_of(block).at(now)
		var ground_holds: bool = (
			to.top <= from.top and still.cast(start, Vec2.new(0.0, -tolerance)).has_hit
		)
		if not ground_holds and (carrier == null or to.top > top):
			carrier = block
			top = to.top
			result.carried = to.centre().minus(from.centre())
	if carrier != null:
		_shove(feet, Vec2.new(result.carried.x, 0.0), false)
		_shove(feet, Vec2.new(0.0, top - feet.y), false)

	# Any other that runs into the body pushes it, out of the face that struck.
	for block: Block in _features().platform_paths.around(box.united(body.at(feet))):
		if block == carrier:
			continue
		var from: Rect = _features().platform_of(block).at(before)
		var to: Rect = _features().platform_of(block).at(now)
		var meeting: Cast = Cast.new(
			body, start, feet.minus(start).minus(to.centre().minus(from.centre())), tolerance
		)
		meeting.against_rect(from, block.one_way)
		if meeting.has_hit:
			var normal: Vec2 = meeting.normal()
			_shove(feet, _way_out(body, feet, to, normal), grounded and normal.y == 0.0)
			result.pushed = true
	result.crushed = (
		(carrier != null or result.pushed)
		and Surroundings.new(_world, body, now).has_platform_in(body.at(feet))
	)
	return result


## Moves with a platform, as far as the things that stand still allow.
func _shove(feet: Vec2, delta: Vec2, grounded: bool) -> void:
	if delta.is_zero():
		return
	var keeping_pace: Footing = _footing.clone()
	keeping_pace.speed = SlopeSpeed.HORIZONTAL
	@warning_ignore("return_value_discarded")
	Surroundings.new(_world, _body, _time, false).slide(feet, delta, grounded, keeping_pace)


func _is_clear_of_platforms(from: Vec2, to: Vec2) -> bool:
	return (
		not Surroundings.new(_world, _body, _time).has_platform_in(
			_body.at(from).united(_body.at(to))
		)
	)


# Ladders

func find_ladder(feet: Vec2) -> Ladder:
	var grasp: Rect = _body.at(feet).grown(-_body.skin)
	grasp.bottom -= 2.0 * _body.skin + _features().rounding # to find one that it stands on
	var ladder: Ladder = Ladder.new()
	for block: Block in _features().ladders.around(grasp):
		if block.overlaps(grasp):
			ladder = Ladder.new(
				true,
				minf(ladder.bottom, block.bottom) if ladder.found else block.bottom,
				maxf(ladder.top, block.top) if ladder.found else block.top
			)
	return ladder


func climb(feet: Vec2, ladder: Ladder, delta: Vec2) -> bool:
	delta = delta.clone()
	var body: Body = _body
	var here: Surroundings = Surroundings.new(_world, body, _time, true, ladder.bottom + body.skin)
	var start_y: float = feet.y
	var tops_out: bool = delta.y >= 0.0 and start_y + delta.y >= ladder.top - here.tolerance()
	if tops_out:
		delta.y = ladder.top - start_y
	var contacts: Contacts = here.slide(feet, delta.clone(), false, _footing).clone()

	# Where the ladder goes on through a hatch, the body lines itself up.
	var below_hatch: bool = contacts.on_ceiling and ladder.top > feet.y + body.height + body.skin
	var above_hatch: bool = (
		contacts.on_floor and delta.y < 0.0 and ladder.bottom < feet.y - body.skin
	)
	var rest: Vec2 = Vec2.new(0.0, start_y + delta.y - feet.y)
	if (below_hatch or above_hatch) and round_corner(feet, feet.clone(), rest, body.half_width, 1):
		contacts.on_floor = false
	return contacts.on_floor or (tops_out and slide(feet, Vec2.new(), false).on_floor)


# Hazards and springs

func touched_between(start: Vec2, feet: Vec2) -> Touch:
	if _features().zones.size() == 0:
		return Touch.new()
	var body: Body = _body
	var before: Rect = body.at(start)
	var after: Rect = body.at(feet)
	var area: Rect = before.united(after).grown(body.skin)
	var touch: Touch = Touch.new()
	for block: Block in _features().zone_bounds.around(area):
		if not block.overlaps(area):
			continue
		var zone: Zone = _features().zones[block.index]
		var reach: Rect = block.grown(body.skin if zone.is_sunk else -body.skin)
		var touched: bool = reach.overlaps(after)
		if not touched and _leaps_over(before, after, reach):
			var way: Cast = Cast.new(body, start, feet.minus(start), 0.0)
			way.against_rect(reach, false)
			touched = way.has_hit
		if touched and zone.kind == PieceKind.HAZARD:
			touch.hazard = true
		if touched and zone.kind == PieceKind.SPRING:
			touch.spring_speed = maxf(touch.spring_speed, zone.speed)
	return touch


## True if a box went from one side of a zone to the other, along either axis.
static func _leaps_over(before: Rect, after: Rect, zone: Rect) -> bool:
	var across: bool = (
		maxf(before.left, after.left) >= zone.right and minf(before.right, after.right) <= zone.left
	)
	var up_or_down: bool = (
		maxf(before.bottom, after.bottom) >= zone.top and minf(before.top, after.top) <= zone.bottom
	)
	return across or up_or_down


## From the feet to where they are against one face of a rectangle.
static func _way_out(body: Body, feet: Vec2, rect: Rect, normal: Vec2) -> Vec2:
	if normal.x != 0.0:
		return Vec2.new(body.contact_x(rect, -1 if normal.x > 0.0 else 1) - feet.x, 0.0)
	return Vec2.new(0.0, (rect.top if normal.y > 0.0 else rect.bottom - body.height) - feet.y)
