extends RefCounted


## True if any of the actions is held.
static func holds(input: int, actions: int) -> bool:
	return (input & actions) != 0


## -1 for left, +1 for right, 0 for neither or both.
static func steering(input: int) -> int:
	return (1 if holds(input, Action.RIGHT) else 0) - (1 if holds(input, Action.LEFT) else 0)


## -1 for down, +1 for up, 0 for neither or both.
static func climbing(input: int) -> int:
	return (1 if holds(input, Action.UP) else 0) - (1 if holds(input, Action.DOWN) else 0)


## The input of a tick is the sum of those that are held.
class Action:
	const NONE: int = 0
	const LEFT: int = 1
	const RIGHT: int = 2
	const UP: int = 4
	const DOWN: int = 8
	const JUMP: int = 16
	const DASH: int = 32
	const COUNT: int = 6
	const ALL: int = (1 << COUNT) - 1
