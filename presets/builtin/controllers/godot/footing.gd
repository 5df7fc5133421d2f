extends RefCounted
## How a body takes slopes. These are the settings of Godot's CharacterBody2D.

const Footing = preload("footing.gd")
const Vec2 = preload("geometry.gd").Vec2

## What a slope does to the pace of a body that runs on it.
enum SlopeSpeed {
	SLOWS_UPHILL, # as Godot does: cos² of the angle uphill, and the full pace downhill
	ALONG_SLOPE, # the pace is measured along the slope
	HORIZONTAL, # the pace is measured sideways
}

var least_floor_normal: float # the upward part of the steepest floor's normal
var steepest_floor: float # rise over run
var speed: SlopeSpeed
var snap: float # the most that one tick pulls a body down to the floor; 0 for no limit


func _init(
	p_least_floor_normal: float = 0.0,
	p_steepest_floor: float = 0.0,
	p_speed: SlopeSpeed = SlopeSpeed.SLOWS_UPHILL,
	p_snap: float = 0.0
) -> void:
	least_floor_normal = p_least_floor_normal
	steepest_floor = p_steepest_floor
	speed = p_speed
	snap = p_snap


## By the series for cosine and sine, which unlike a library's is the same on every machine.
static func of(steepest_degrees: float, p_speed: SlopeSpeed, p_snap: float) -> Footing:
	var radians_per_degree: float = 3.141592653589793 / 180.0
	var allowance: float = 0.01 # Godot's, so that a slope of just the limit is a floor
	var angle: float = steepest_degrees * radians_per_degree + allowance
	var cosine: float = 0.0
	var sine: float = 0.0
	var term: float = 1.0
	for power: int in range(1, 24, 2):
		cosine += term
		term *= angle / power
		sine += term
		term *= -angle / (power + 1)
	return Footing.new(cosine, sine / cosine, p_speed, p_snap)


## What is left of a velocity after a slide that met a slant.
func deflected(velocity: Vec2, slant_normal: Vec2) -> Vec2:
	var along: Vec2 = velocity.across(slant_normal)
	if -slant_normal.y >= least_floor_normal:
		return along if velocity.y > 0.0 else Vec2.new(0.0, velocity.y)
	if velocity.x * slant_normal.x >= 0.0:
		return velocity.clone()
	return Vec2.new(along.x if along.x * velocity.x > 0.0 else 0.0, velocity.y)


func clone() -> Footing:
	return Footing.new(least_floor_normal, steepest_floor, speed, snap)
