extends RefCounted
## Lengths are in the game's own unit, times in seconds, and all are positive magnitudes. The
## defaults are what a preset file that lacks a constant gets, so they never change.

const Integrator = preload("motion.gd").Integrator
const ParkourParams = preload("parkour_params.gd")
const SlopeSpeed = preload("footing.gd").SlopeSpeed
const Values = preload("values.gd")

## Whether one speed carries through every move, or each move sets its own.
enum SpeedModel {
	MOMENTUM,
	STATES,
}

var tick_rate: float = 120.0
var integrator: Integrator = Integrator.MOVE_FIRST

var speed_model: SpeedModel = SpeedModel.MOMENTUM
var run_speed: float = 7.0
var ground_accel: float = 16.0
var air_accel: float = 4.0
var air_speed: float = 4.5

var jump_speed: float = 6.0
var gravity: float = 22.0
var coyote_time: float = 0.12
var jump_buffer: float = 0.15

var vault_reach: float = 0.9
var vault_max_height: float = 1.1
var vault_keep: float = 0.95
var vault_time: float = 0.7

var climb_max_height: float = 3.0
var climb_keep: float = 0.85
var climb_speed: float = 1.6
var mantle_height: float = 1.6
var mantle_time: float = 0.3
var mantle_keep: float = 0.7414

var landing_speed: float = 10.3
var landing_keep: float = 0.97
var landing_crouch: float = 0.3
var landing_pause: float = 0.0

var body_width: float = 0.5
var body_height: float = 1.6

var max_slope_degrees: float = 45.0
var slope_speed: SlopeSpeed = SlopeSpeed.SLOWS_UPHILL
var floor_snap: float = 0.0 # 0 for no limit
var keep_platform_speed: bool = true


## From a preset's constants, as the keys of a Dictionary or the properties of an Object. Any that
## is missing keeps its default.
static func from_values(values: Variant) -> ParkourParams:
	var params: ParkourParams = ParkourParams.new()
	Values.fill(params, values, {
		"integrator": Integrator,
		"speed_model": SpeedModel,
		"slope_speed": SlopeSpeed,
	})
	return params
