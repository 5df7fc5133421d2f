extends RefCounted

## The order of a tick's statements.
enum Integrator {
	MOVE_FIRST, # jump, move, gravity
	GRAVITY_FIRST, # jump, gravity, move
	TRAPEZOID, # jump, half of gravity, move, the other half
	GRAVITY_JUMP_MOVE, # gravity, jump, move
}


## The speed at which a tick moves, given the speeds before and after gravity.
static func travel_speed(integrator: Integrator, before: float, after: float) -> float:
	if integrator == Integrator.MOVE_FIRST:
		return before
	return (before + after) * 0.5 if integrator == Integrator.TRAPEZOID else after


## Moves `value` toward `target` by at most `step`.
static func approach(value: float, target: float, step: float) -> float:
	return minf(maxf(target, value - step), value + step)


## The nearest whole number, and the even one at a tie.
static func round_to_even(value: float) -> float:
	var whole: float = 2.0 ** 52 # no number this large has a fraction, so adding it rounds
	if value >= whole or value <= -whole:
		return value
	return value - whole + whole if value < 0.0 else value + whole - whole
