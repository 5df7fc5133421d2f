extends RefCounted
## Lengths are in the game's own unit and times in seconds. Speeds and accelerations are positive
## magnitudes. The defaults are what a preset file that lacks a constant gets, so they never change.

const Integrator = preload("motion.gd").Integrator
const PlatformerParams = preload("platformer_params.gd")
const SlopeSpeed = preload("footing.gd").SlopeSpeed
const Values = preload("values.gd")

const LONGEST_INPUT_DELAY: int = 4 # ticks

## What letting go of jump does.
enum CutMode {
	NONE,
	MULTIPLY,
	CLAMP,
	GRAVITY,
	SUSTAIN,
}

## How running speed approaches its target. `SMOOTH`, for speeding up, governs stopping too.
enum RunMode {
	LINEAR,
	PROPORTIONAL,
	INSTANT,
	SMOOTH,
}

## What holding the direction against the motion does.
enum TurnMode {
	ACCELERATE,
	FRICTION,
	STOP_AT_ZERO,
	RESTART,
}

## Where in a tick the running speed changes.
enum RunOrder {
	AFTER_JUMP,
	BEFORE_JUMP,
	AFTER_MOVE,
	BEFORE_GROUND_JUMP,
}

# Engine
var tick_rate: float = 60.0
var integrator: Integrator = Integrator.MOVE_FIRST
var run_order: RunOrder = RunOrder.AFTER_JUMP
var jump_delay: int = 0 # ticks by which jump and dash act late
var steer_delay: int = 0 # ticks by which the directions act late
var pixel_size: float = 0.0 # each move is a whole number of these; 0 for smooth motion

# Jump
var jump_speed: float = 1340.0
var gravity_up: float = 2800.0
var gravity_down: float = 4200.0
var gravity_down_below: float = 0.0 # the vertical speed at which gravity changes; may be negative
var max_fall_speed: float = 1500.0 # 0 for no limit
var max_rise_speed: float = 0.0 # 0 for no limit
var vertical_drag: float = 0.0 # per second
var gravity_on_ground: bool = false
var jump_boost: float = 0.0
var auto_jump: bool = false
var air_jumps: int = 0
var air_jump_scale: float = 1.0
var air_jump_run_scale: float = 1.0

# Jump shape
var cut_mode: CutMode = CutMode.MULTIPLY
var jump_cut: float = 0.45
var cut_speed: float = 600.0
var cut_threshold: float = 0.0 # a slower rise is not clamped
var cut_gravity_scale: float = 3.0
var cut_fall_scale: float = 1.0
var cut_while_released: bool = false
var sustain_time: float = 0.2
var apex_threshold: float = 0.0 # 0 for no apex hang
var apex_gravity_scale: float = 0.5
var apex_needs_hold: bool = false
var apex_run_scale: float = 1.0
var apex_accel_scale: float = 1.0

# Run
var run_speed: float = 460.0
var air_speed: float = 0.0 # 0 for the run speed
var accel_mode: RunMode = RunMode.LINEAR
var ground_accel: float = 3600.0
var air_accel: float = 2600.0
var ground_accel_rate: float = 12.0
var air_accel_rate: float = 8.0
var ground_smooth_time: float = 0.1
var air_smooth_time: float = 0.2
var fall_accel_scale: float = 1.0
var stop_mode: RunMode = RunMode.LINEAR
var ground_friction: float = 4200.0
var air_friction: float = 0.0
var ground_stop_rate: float = 15.0
var air_stop_rate: float = 2.0
var fall_stop_scale: float = 1.0
var turn_mode: TurnMode = TurnMode.ACCELERATE
var turn_accel_scale: float = 1.0
var air_turn_scale: float = 1.0 # on top of `turn_accel_scale`
var overspeed_scale: float = 1.0
var air_overspeed_scale: float = 1.0 # on top of `overspeed_scale`

# Forgiveness
var coyote_time: float = 0.1
var jump_buffer: float = 0.12
var corner_correction: float = 0.0
var slot_correction: float = 0.0
var slot_needs_dash: bool = false
var ceiling_grace: float = 0.0

# Dash
var can_dash: bool = true
var dash_speed: float = 1150.0
var dash_time: float = 0.16
var dash_cooldown: float = 0.35
var cooldown_from_start: bool = false
var dash_exit_speed: float = 0.0 # 0 to leave at the run speed
var air_dashes: int = 1

# Walls
var can_grab_ledge: bool = true
var ledge_reach: float = 16.0
var climb_time: float = 0.3
var can_wall_slide: bool = false
var wall_slide_speed: float = 300.0
var can_wall_jump: bool = false
var wall_jump_push: float = 620.0
var wall_jump_speed: float = 1150.0
var wall_jump_lock: float = 0.16
var lock_needs_direction: bool = false
var wall_coyote_time: float = 0.0
var wall_jump_reach: float = 0.0

# Body
var body_width: float = 48.0
var body_height: float = 96.0
var can_crouch: bool = true
var crouch_height: float = 56.0
var crouch_speed: float = 220.0
var can_drop_through: bool = true

# Level pieces
var max_slope_degrees: float = 45.0
var slope_speed: SlopeSpeed = SlopeSpeed.SLOWS_UPHILL
var floor_snap: float = 0.0 # 0 for no limit
var keep_platform_speed: bool = true
var ladder_speed_scale: float = 0.6

# For drawing: the step does not read these.
var camera_look_ahead: float = 160.0
var camera_lag: float = 0.25
var squash: float = 0.3


## From a preset's constants, as the keys of a Dictionary or the properties of an Object. Any that
## is missing keeps its default.
static func from_values(values: Variant) -> PlatformerParams:
	var params: PlatformerParams = PlatformerParams.new()
	Values.fill(params, values, {
		"integrator": Integrator,
		"run_order": RunOrder,
		"cut_mode": CutMode,
		"accel_mode": RunMode,
		"stop_mode": RunMode,
		"turn_mode": TurnMode,
		"slope_speed": SlopeSpeed,
	})
	return params
