extends RefCounted

const Piece = preload("piece.gd").Piece
const PieceDetail = preload("piece.gd").PieceDetail
const PieceKind = preload("piece.gd").PieceKind
const Rect = preload("../geometry.gd").Rect
const Vec2 = preload("../geometry.gd").Vec2
const World = preload("world.gd")

const KINDS: Dictionary = {
	"solids": PieceKind.SOLID,
	"one_way": PieceKind.ONE_WAY,
	"polygons": PieceKind.POLYGON,
	"one_way_lines": PieceKind.ONE_WAY_LINE,
	"hazards": PieceKind.HAZARD,
	"ladders": PieceKind.LADDER,
	"springs": PieceKind.SPRING,
	"movers": PieceKind.MOVING_PLATFORM,
	"goals": PieceKind.GOAL,
}


## The world of a parsed level file. A rectangle is [left, bottom, width, height], and +y is up.
static func world_of(level: Dictionary) -> World:
	var pieces: Array[Piece] = []
	for key: String in KINDS:
		var kind: PieceKind = KINDS[key]
		for item: Variant in level.get(key, []):
			pieces.append(_piece_of(kind, item))
	if level.get("goal") != null:
		pieces.append(_piece_of(PieceKind.GOAL, level["goal"]))
	return World.new(pieces)


static func _piece_of(kind: PieceKind, item: Variant) -> Piece:
	if kind == PieceKind.POLYGON or kind == PieceKind.ONE_WAY_LINE:
		return Piece.through(kind, _points_of(item))
	var fields: Dictionary = item if item is Dictionary else {"rect": item}
	var detail: PieceDetail = PieceDetail.new(_points_of(fields.get("path", [])))
	detail.speed = fields.get("speed", 0.0)
	detail.seconds = fields.get("seconds", 0.0)
	detail.one_way = fields.get("one_way", false)
	var times: Array = fields.get("times", [])
	detail.times.assign(times)
	var rect: PackedFloat64Array = fields["rect"]
	return Piece.new(kind, Rect.from_size(rect[0], rect[1], rect[2], rect[3]), detail)


static func _points_of(list: Variant) -> Array[Vec2]:
	var points: Array[Vec2] = []
	for point: PackedFloat64Array in list:
		points.append(Vec2.new(point[0], point[1]))
	return points
