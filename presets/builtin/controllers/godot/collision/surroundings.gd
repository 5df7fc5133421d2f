# Moving among slopes and platforms, after Godot's `move_and_slide`.
#
# The body goes straight until it hits something, and what is left of its motion is turned along
# that surface, a few times over. A floor lets it on. A wall, or a slope too steep to be a floor,
# stops a body that is walking and leaves a falling one only its fall. Last, a body that was on the
# ground is pulled back down to it, which keeps it there over a crest and down a hill.
#
# Where there are only rectangles, the plain sweeps do the work, as in any other level.

extends RefCounted
## A world as one body meets it at one time. All but `is_clear` need it to have features.

const Block = preload("block.gd")
const Body = preload("../body.gd")
const Cast = preload("cast.gd")
const Collision = preload("collision.gd")
const Contacts = preload("../contacts.gd").Contacts
const Features = preload("world_features.gd").Features
const Footing = preload("../footing.gd")
const Rect = preload("../geometry.gd").Rect
const Slope = preload("world_features.gd").Slope
const SlopeSpeed = preload("../footing.gd").SlopeSpeed
const Surroundings = preload("surroundings.gd")
const Vec2 = preload("../geometry.gd").Vec2
const World = preload("world.gd")

const MOST_SLIDES: int = 8

var world: World
var body: Body
var time: float # s
var has_platforms: bool
var passes_one_way_above: float # a height: a body on a ladder goes through those above it


func _init(
	p_world: World,
	p_body: Body,
	p_time: float = 0.0,
	p_has_platforms: bool = true,
	p_passes_one_way_above: float = 1e300
) -> void:
	world = p_world
	body = p_body
	time = p_time
	has_platforms = p_has_platforms
	passes_one_way_above = p_passes_one_way_above


func features() -> Features:
	return world.features


## Overlaps this shallow count as touching.
func tolerance() -> float:
	return body.skin + features().rounding


func passes(block: Block, top: float) -> bool:
	return block.one_way and top > passes_one_way_above


func cast(feet: Vec2, motion: Vec2) -> Cast:
	var way: Cast = Cast.new(body, feet, motion, tolerance())
	var area: Rect = way.area
	for block: Block in world.around(area):
		if block.overlaps(area) and not passes(block, block.top):
			way.against_rect(block, block.one_way)
	for block: Block in features().slope_bounds.around(area):
		if block.overlaps(area) and not passes(block, feet.y + motion.y):
			way.against_slope(block, features().slope_of(block))
	if has_platforms:
		for block: Block in features().platform_paths.around(area):
			if block.overlaps(area) and not passes(block, feet.y + motion.y):
				way.against_rect(features().platform_of(block).at(time), block.one_way)
	return way


## True if the body crosses no solid's outline anywhere in the rectangle of these places.
func is_clear(from: Vec2, to: Vec2) -> bool:
	if world.features != null:
		var box: Rect = body.at(from).united(body.at(to))
		if has_slope_in(box) or has_platform_in(box):
			return false
	var places: Rect = Rect.at(from).united(Rect.at(to))
	for block: Block in world.around(body.swept(from, to.minus(from))):
		var is_beside: bool = (
			body.is_left_of(block, places.right) or body.is_right_of(block, places.left)
		)
		var is_past: bool = body.is_below(block, places.top) or body.is_above(block, places.bottom)
		if not block.one_way and not is_beside and not is_past:
			return false
	return true


func has_slope_in(box: Rect) -> bool:
	for block: Block in features().slope_bounds.around(box):
		if not block.one_way and Cast.cuts(block, features().slope_of(block), box, tolerance()):
			return true
	return false


func has_platform_in(box: Rect) -> bool:
	var inner: Rect = box.grown(-tolerance())
	for block: Block in features().platform_paths.around(box):
		if (
			not block.one_way
			and block.overlaps(inner)
			and features().platform_of(block).at(time).overlaps(inner)
		):
			return true
	return false


## Moves the feet, and slides them along what they meet.
func slide(feet: Vec2, delta: Vec2, grounded: bool, footing: Footing) -> Contacts:
	var walking: bool = grounded and delta.y <= 0.0
	var area: Rect = body.swept(feet, delta).grown(tolerance())
	area.bottom -= Slide.crest_depth(delta.x, footing.steepest_floor) if walking else 0.0
	var outlook: Outlook = _look_ahead(self, area, footing)
	if outlook.has_only_rectangles and passes_one_way_above > area.top:
		return Collision.slide(world, body, feet, delta)

	var move: Slide = Slide.new(self, footing, delta, walking)
	move.run(feet, outlook.steepest_floor)
	return move.contacts.clone()


static func _look_ahead(here: Surroundings, area: Rect, footing: Footing) -> Outlook:
	var outlook: Outlook = Outlook.new()
	var nearby: Features = here.features()
	for block: Block in nearby.slope_bounds.around(area):
		var slope: Slope = nearby.slope_of(block)
		if not Cast.cuts(block, slope, area, 0.0):
			continue
		outlook.has_only_rectangles = false
		if slope.normal.y >= footing.least_floor_normal:
			outlook.steepest_floor = maxf(
				outlook.steepest_floor, absf(slope.normal.x) / slope.normal.y
			)
	if here.has_platforms and outlook.has_only_rectangles:
		for block: Block in nearby.platform_paths.around(area):
			if block.overlaps(area) and nearby.platform_of(block).at(here.time).overlaps(area):
				outlook.has_only_rectangles = false
	return outlook


## What a move may come across.
class Outlook:
	var has_only_rectangles: bool = true
	var steepest_floor: float = 0.0 # rise over run, among the slopes


## One tick's move near a slope or a platform.
class Slide:
	var contacts: Contacts = Contacts.new()

	var _here: Surroundings
	var _footing: Footing
	var _delta: Vec2
	var _walking: bool
	var _on_floor: bool
	var _met_wall: bool = false

	func _init(here: Surroundings, footing: Footing, delta: Vec2, walking: bool) -> void:
		_here = here
		_footing = footing
		_delta = delta
		_walking = walking
		_on_floor = walking

	func run(feet: Vec2, steepest_floor: float) -> void:
		var start_x: float = feet.x
		var motion: Vec2 = _first_motion(feet)
		for slides: int in range(MOST_SLIDES):
			if motion.is_zero():
				break
			var leg: Cast = _here.cast(feet, motion)
			feet.copy_from(leg.stop())
			if not leg.has_hit:
				break
			motion = (
				_meet_floor(leg.normal(), leg.remainder())
				if _is_floor(leg.normal())
				else _meet_obstacle(leg.normal(), leg.remainder())
			)
		if _delta.y <= 0.0:
			var depth: float = crest_depth(feet.x - start_x, steepest_floor) if _on_floor else 0.0
			contacts.on_floor = _settle(
				feet, minf(depth, _footing.snap) if _footing.snap > 0.0 else depth
			)

	## The furthest that the ground can be below a body that has run this far: past a crest it has
	## gone on up one slope, while the other fell away.
	static func crest_depth(distance: float, steepest_floor: float) -> float:
		return 2.0 * absf(distance) * steepest_floor

	## A motion of this length along a floor, to the right if it is above 0.
	static func _along_floor(normal: Vec2, length: float) -> Vec2:
		return Vec2.new(normal.y, -normal.x).times(length)

	func _is_floor(normal: Vec2) -> bool:
		return normal.y >= _footing.least_floor_normal

	func _keeps_pace_along_slope() -> bool:
		return _walking and _footing.speed == SlopeSpeed.ALONG_SLOPE

	## A slide may turn the motion, but never back on itself.
	func _if_onward(motion: Vec2) -> Vec2:
		return motion if motion.dot(_delta) > 0.0 else Vec2.new()

	func _first_motion(feet: Vec2) -> Vec2:
		if not _keeps_pace_along_slope():
			return _delta
		var probe: Cast = _here.cast(feet, Vec2.new(0.0, -_here.tolerance()))
		return _along_floor(probe.normal(), _delta.x) if probe.has_hit else _delta

	# These two return the motion that is left.

	func _meet_floor(normal: Vec2, rest: Vec2) -> Vec2:
		_on_floor = _delta.y <= 0.0
		if _on_floor and (_delta.x == 0.0 or _met_wall):
			return Vec2.new()
		if _keeps_pace_along_slope():
			return _along_floor(normal, (-1 if rest.x < 0.0 else 1) * sqrt(rest.dot(rest)))
		if _footing.speed == SlopeSpeed.HORIZONTAL:
			return _if_onward(Vec2.new(rest.x, -rest.x * normal.x / normal.y))
		return _if_onward(rest.across(normal))

	func _meet_obstacle(normal: Vec2, rest: Vec2) -> Vec2:
		var opposes: bool = normal.x * _delta.x < 0.0
		if _on_floor:
			contacts.on_wall = opposes
			return Vec2.new()
		if normal.x == 0.0:
			contacts.on_ceiling = true
		elif normal.y == 0.0:
			contacts.on_wall = contacts.on_wall or opposes
		else:
			contacts.on_slant = true
			contacts.slant_normal = normal
		var is_ceiling: bool = _is_floor(normal.times(-1.0))
		var moves_away: bool = normal.x * _delta.x > 0.0
		if is_ceiling or moves_away:
			return _if_onward(rest.across(normal))
		_met_wall = true
		return Vec2.new(0.0, rest.y).across(normal)

	## Puts the feet on a floor that is at most `depth` below them. False if there is none.
	func _settle(feet: Vec2, depth: float) -> bool:
		var probe: Cast = _here.cast(feet, Vec2.new(0.0, -depth - _here.tolerance()))
		if not probe.has_hit or not _is_floor(probe.normal()):
			return false
		# Rounding must not keep a body that stands on a slope astir.
		var y: float = probe.stop().y
		if probe.normal().x == 0.0 or absf(y - feet.y) > _here.tolerance() / 8.0:
			feet.y = y
		return true
