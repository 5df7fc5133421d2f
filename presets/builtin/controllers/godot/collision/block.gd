extends "../geometry.gd".Rect
## A rectangle in a world.

const Block = preload("block.gd")
const Rect = preload("../geometry.gd").Rect

var one_way: bool # stops a body only from above
var index: int # of what it stands for, where that is more than a rectangle


func _init(rect: Rect, p_one_way: bool = false, p_index: int = 0) -> void:
	left = rect.left
	bottom = rect.bottom
	right = rect.right
	top = rect.top
	one_way = p_one_way
	index = p_index


static func any_overlaps(blocks: Array[Block], area: Rect) -> bool:
	for block: Block in blocks:
		if block.overlaps(area):
			return true
	return false
