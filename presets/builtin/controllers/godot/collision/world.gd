extends RefCounted
## A level's pieces, arranged so that a query costs the same however many there are.

const Block = preload("block.gd")
const BroadPhase = preload("broad_phase.gd")
const Features = preload("world_features.gd").Features
const Piece = preload("piece.gd").Piece
const PieceKind = preload("piece.gd").PieceKind
const Platform = preload("platform.gd")
const Rect = preload("../geometry.gd").Rect
const Slope = preload("world_features.gd").Slope
const Vec2 = preload("../geometry.gd").Vec2
const Zone = preload("world_features.gd").Zone

var _rectangles: BroadPhase
## Null if there are only rectangles and goals.
var features: Features
var _goals: BroadPhase
## Holds every piece but the goals.
var bounds: Rect = Rect.new()


func _init(pieces: Array[Piece]) -> void:
	var sorter: Sorter = Sorter.new()
	var is_first: bool = true
	for piece: Piece in pieces:
		sorter.add(piece)
		if piece.kind != PieceKind.GOAL:
			bounds = piece.bounds() if is_first else piece.bounds().united(bounds)
			is_first = false
	sorter.add_ladder_tops()

	for edge: Block in sorter.edges:
		sorter.rectangles.append(edge)
	_rectangles = BroadPhase.new(sorter.rectangles)
	if sorter.has_features:
		features = sorter.take_features(_rectangles)
	_goals = BroadPhase.new(sorter.goals)


## Every solid or one-way rectangle that touches `area`, once each, and possibly others. The level
## and upright sides of polygons and lines, and the tops of ladders, are among them as blocks with
## no thickness.
func around(area: Rect) -> Array[Block]:
	return _rectangles.around(area)


func goals_near(area: Rect) -> Array[Block]:
	return _goals.around(area)


## The moving platforms, in the level's order.
func platforms() -> Array[Platform]:
	if features == null:
		return []
	return features.platforms


## The index of each goal that `box` overlaps.
func goals_touched_by(box: Rect) -> Array[int]:
	var touched: Array[int] = []
	for goal: Block in goals_near(box):
		if goal.overlaps(box):
			touched.append(goal.index)
	return touched


## Sorts pieces by what they do to a body.
class Sorter:
	var rectangles: Array[Block] = []
	var edges: Array[Block] = []
	var goals: Array[Block] = []
	var has_features: bool = false

	var _slope_bounds: Array[Block] = []
	var _platform_paths: Array[Block] = []
	var _zone_bounds: Array[Block] = []
	var _ladders: Array[Block] = []
	var _slopes: Array[Slope] = []
	var _platforms: Array[Platform] = []
	var _zones: Array[Zone] = []
	var _rounding: float = 0.0

	func add(piece: Piece) -> void:
		match piece.kind:
			PieceKind.SOLID:
				rectangles.append(Block.new(piece.rect, false))
			PieceKind.ONE_WAY:
				rectangles.append(Block.new(piece.rect, true))
			PieceKind.GOAL:
				_add_numbered(goals, piece.rect, false)
			PieceKind.POLYGON:
				_add_sides(piece, false)
			PieceKind.ONE_WAY_LINE:
				_add_sides(piece, true)
			PieceKind.HAZARD, PieceKind.SPRING:
				_zones.append(Zone.new(piece.kind, piece.detail().speed))
				_add_numbered(_zone_bounds, piece.rect, false)
			PieceKind.LADDER:
				_add_numbered(_ladders, piece.rect, false)
			PieceKind.MOVING_PLATFORM:
				_platforms.append(Platform.new(piece))
				_allow_for_rounding(piece.bounds())
				_add_numbered(_platform_paths, piece.bounds(), piece.detail().one_way)
		var is_rectangle: bool = piece.kind == PieceKind.SOLID or piece.kind == PieceKind.ONE_WAY
		if not is_rectangle and piece.kind != PieceKind.GOAL:
			has_features = true

	## Ladders that stand on each other have one top.
	func add_ladder_tops() -> void:
		if _ladders.size() == 0:
			return
		var others: BroadPhase = BroadPhase.new(_ladders)
		for ladder: Block in _ladders:
			var above: Vec2 = Vec2.new(ladder.centre().x, ladder.top + ladder.height() * 1e-6)
			var goes_on: bool = false
			for other: Block in others.around(Rect.at(above)):
				goes_on = goes_on or other.contains(above)
			if not goes_on:
				edges.append(
					Block.new(Rect.new(ladder.left, ladder.top, ladder.right, ladder.top), true)
				)

	func take_features(solids: BroadPhase) -> Features:
		for zone: Block in _zone_bounds:
			_zones[zone.index].is_sunk = Block.any_overlaps(solids.around(zone), zone)
		var taken: Features = Features.new(
			BroadPhase.new(_slope_bounds),
			BroadPhase.new(_platform_paths),
			BroadPhase.new(_zone_bounds),
			BroadPhase.new(_ladders),
			_slopes,
			_platforms,
			_zones,
			_rounding
		)
		return taken

	## Adds a block that gives its own place in the list.
	static func _add_numbered(blocks: Array[Block], rect: Rect, one_way: bool) -> void:
		blocks.append(Block.new(rect, one_way, blocks.size()))

	func _allow_for_rounding(area: Rect) -> void:
		var farthest: float = maxf(maxf(-area.left, area.right), maxf(-area.bottom, area.top))
		_rounding = maxf(_rounding, farthest * 2.0 ** -46)

	func _add_sides(piece: Piece, is_line: bool) -> void:
		_allow_for_rounding(piece.rect)
		var corners: Array[Vec2] = []
		for point: Vec2 in piece.detail().points:
			if corners.size() == 0 or not point.minus(corners[corners.size() - 1]).is_zero():
				corners.append(point)
		var count: int = corners.size()
		var sides: int = count - 1 if is_line and count > 0 else count
		for first: int in range(sides):
			var from: Vec2 = corners[first]
			var to: Vec2 = corners[(first + 1) % count]
			var before: Vec2 = corners[first - 1] if first > 0 else from
			var after: Vec2 = corners[first + 2] if first + 2 < count else to
			if from.y < to.y:
				_add_side(from, to, is_line, is_line and after.y > to.y)
			else:
				_add_side(to, from, is_line, is_line and before.y > from.y)

	func _add_side(low: Vec2, high: Vec2, one_way: bool, climbs_on: bool) -> void:
		var area: Rect = Rect.at(low).united(Rect.at(high))
		var run: Vec2 = high.minus(low)
		var length: float = sqrt(run.dot(run))
		if length == 0.0 or (one_way and run.x == 0.0):
			return
		if run.x == 0.0 or run.y == 0.0:
			edges.append(Block.new(area, one_way))
			return
		var normal: Vec2 = Vec2.new(
			(-run.y if run.x > 0.0 else run.y) / length, absf(run.x) / length
		)
		_slopes.append(Slope.new(low, normal, not climbs_on))
		_add_numbered(_slope_bounds, area, one_way)
