extends RefCounted


## A duration in whole ticks, rounded to nearest.
static func to_ticks(seconds: float, tick_rate: float) -> int:
	return roundi(seconds * tick_rate)


## Seconds since tick 0.
static func time_of(tick: int, tick_rate: float) -> float:
	return float(tick) / tick_rate


## Coyote time and the jump buffer, as the first ticks on which each has run out.
class JumpWindows:
	var coyote_end: int = 0
	var buffer_end: int = 0

	## Call on each tick that begins on the ground.
	func stand(now: int, coyote_ticks: int) -> void:
		coyote_end = now + coyote_ticks + 1

	func press(now: int, buffer_ticks: int) -> void:
		buffer_end = now + buffer_ticks + 1

	func wants_jump(now: int) -> bool:
		return now < buffer_end

	func has_footing(now: int) -> bool:
		return now < coyote_end

	func use_up() -> void:
		coyote_end = 0
		buffer_end = 0

	func clone() -> JumpWindows:
		var copy: JumpWindows = JumpWindows.new()
		copy.coyote_end = coyote_end
		copy.buffer_end = buffer_end
		return copy
