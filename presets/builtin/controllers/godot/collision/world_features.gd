extends RefCounted

const Block = preload("block.gd")
const BroadPhase = preload("broad_phase.gd")
const PieceKind = preload("piece.gd").PieceKind
const Platform = preload("platform.gd")
const Vec2 = preload("../geometry.gd").Vec2


## A side of a polygon or line that is neither level nor upright.
class Slope:
	var foot: Vec2 # the lower end
	var normal: Vec2 # of length 1, and upward
	## False where a one-way line climbs on from the upper end, which is then no place to stand.
	var has_peak: bool

	func _init(
		p_foot: Vec2 = Vec2.new(), p_normal: Vec2 = Vec2.new(), p_has_peak: bool = true
	) -> void:
		foot = p_foot
		normal = p_normal
		has_peak = p_has_peak

	## How far a point lies above its line, along the normal.
	func height_of(point: Vec2) -> float:
		return normal.dot(point.minus(foot))


## A hazard or a spring.
class Zone:
	var kind: PieceKind
	var speed: float
	## It is set into a solid, which may keep the body from overlapping it, so contact is enough.
	var is_sunk: bool

	func _init(
		p_kind: PieceKind = PieceKind.HAZARD, p_speed: float = 0.0, p_is_sunk: bool = false
	) -> void:
		kind = p_kind
		speed = p_speed
		is_sunk = p_is_sunk


## What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it. A
## slope, platform or zone is found through a block that holds it and gives its index.
class Features:
	var slope_bounds: BroadPhase
	var platform_paths: BroadPhase
	var zone_bounds: BroadPhase
	var ladders: BroadPhase
	var slopes: Array[Slope]
	var platforms: Array[Platform]
	var zones: Array[Zone]
	## More than arithmetic on a slope or platform can be out by, this far from the origin.
	var rounding: float

	func _init(
		p_slope_bounds: BroadPhase,
		p_platform_paths: BroadPhase,
		p_zone_bounds: BroadPhase,
		p_ladders: BroadPhase,
		p_slopes: Array[Slope] = [],
		p_platforms: Array[Platform] = [],
		p_zones: Array[Zone] = [],
		p_rounding: float = 0.0
	) -> void:
		slope_bounds = p_slope_bounds
		platform_paths = p_platform_paths
		zone_bounds = p_zone_bounds
		ladders = p_ladders
		slopes = p_slopes
		platforms = p_platforms
		zones = p_zones
		rounding = p_rounding

	func slope_of(block: Block) -> Slope:
		return slopes[block.index]

	func platform_of(block: Block) -> Platform:
		return platforms[block.index]
