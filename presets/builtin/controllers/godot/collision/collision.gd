extends RefCounted

const Block = preload("block.gd")
const Body = preload("../body.gd")
const Contacts = preload("../contacts.gd").Contacts
const Vec2 = preload("../geometry.gd").Vec2
const World = preload("world.gd")


## Moves sideways as far as the blocks allow. True if a wall cut the move short.
static func sweep_across(blocks: Array[Block], body: Body, feet: Vec2, distance: float) -> bool:
	var direction: int = 1 if distance > 0.0 else -1
	var x: float = feet.x + distance
	var stopped: bool = false
	for block: Block in blocks:
		if not body.shares_row(block, feet.y) or block.one_way:
			continue
		var contact: float = body.contact_x(block, direction)
		var from_left: bool = direction > 0 and x > contact and body.is_left_of(block, feet.x)
		var from_right: bool = direction < 0 and x < contact and body.is_right_of(block, feet.x)
		if from_left or from_right:
			x = maxf(contact, feet.x) if from_left else minf(contact, feet.x)
			stopped = true
	feet.x = x
	return stopped


## Moves up as far as the blocks allow. True if a ceiling cut the move short.
static func sweep_up(blocks: Array[Block], body: Body, feet: Vec2, distance: float) -> bool:
	var y: float = feet.y + distance
	var stopped: bool = false
	for block: Block in blocks:
		var contact: float = block.bottom - body.height
		if (
			body.is_below(block, feet.y)
			and y > contact
			and body.shares_column(block, feet.x)
			and not block.one_way
		):
			y = maxf(contact, feet.y)
			stopped = true
	feet.y = y
	return stopped


## Moves down as far as the blocks allow. True if the body ends on a floor.
static func sweep_down(blocks: Array[Block], body: Body, feet: Vec2, distance: float) -> bool:
	var y: float = feet.y - distance
	var landed: bool = false
	for block: Block in blocks:
		if (
			y <= block.top + body.skin
			and body.is_above(block, feet.y)
			and body.shares_column(block, feet.x)
		):
			if block.top == feet.y:
				return true
			y = maxf(y, block.top) if landed else block.top
			landed = true
	feet.y = y
	return landed


## Moves sideways, then up or down, and stops at the first block on each leg.
static func slide(world: World, body: Body, feet: Vec2, delta: Vec2) -> Contacts:
	var blocks: Array[Block] = world.around(body.swept(feet, delta))
	var contacts: Contacts = Contacts.new()
	contacts.on_wall = delta.x != 0.0 and sweep_across(blocks, body, feet, delta.x)
	if delta.y > 0.0:
		contacts.on_ceiling = sweep_up(blocks, body, feet, delta.y)
	else:
		contacts.on_floor = sweep_down(blocks, body, feet, -delta.y)
	return contacts
