# How large the broad phase makes its grids.

extends RefCounted
## Each is a power of two, or both are 0 if cells this small would list too many blocks.

const Block = preload("block.gd")
const GridSize = preload("grid_size.gd")
const Motion = preload("../motion.gd")
const Rect = preload("../geometry.gd").Rect

const FEW_BLOCKS: int = 3 # a plain list beats a grid up to here

const SPARE_CELLS: float = 4096.0
const CELLS_PER_BLOCK: float = 32.0
const CELLS_PER_ENTRY: float = 2.0
const ENTRIES_PER_BLOCK: float = 40.0

var columns: int = 0
var rows: int = 0


## True if at most a quarter of the blocks have a side that is shorter than this.
static func _fits_most_blocks(blocks: Array[Block], size: float) -> bool:
	var thinner: int = 0
	for block: Block in blocks:
		if minf(block.width(), block.height()) < size:
			thinner += 1
	return 4 * thinner <= blocks.size()


static func _power_of_two_from(least: int) -> int:
	var power: int = 1
	while power < least:
		power *= 2
	return power


## Halves the longer side until there are few enough cells.
static func _wrap_within(grid: GridSize, cells: float) -> void:
	while float(grid.columns) * grid.rows > cells:
		if grid.columns > grid.rows:
			grid.columns = int(grid.columns / 2.0)
		else:
			grid.rows = int(grid.rows / 2.0)


## The number of the cell that holds a coordinate, before the grid wraps round.
static func cell_number(coordinate: float, cell_size: float) -> float:
	return Motion.round_to_even(coordinate / cell_size)


## How many cells list a block that spans `low` to `high`: those under it, and the one before.
static func cells_spanned(low: float, high: float, cell_size: float, limit: int) -> int:
	return int(minf(cell_number(high, cell_size) - cell_number(low, cell_size) + 2.0, limit))


## The power of two at or just below the short side of the smaller blocks: about a tile.
static func tile_size_of(blocks: Array[Block], bounds: Rect) -> float:
	# Few enough grids, and cell numbers that can be counted exactly.
	var farthest: float = maxf(maxf(-bounds.left, bounds.right), maxf(-bounds.bottom, bounds.top))
	var smallest: float = farthest * 2.0 ** -30
	var size: float = 1.0
	while size < 4.0 * farthest and (size <= smallest or _fits_most_blocks(blocks, size)):
		size *= 2.0
	while size > smallest and not _fits_most_blocks(blocks, size):
		size /= 2.0
	return size


static func grid_size_for(blocks: Array[Block], bounds: Rect, cell_size: float) -> GridSize:
	var count: float = float(blocks.size())
	var budget: int = int(SPARE_CELLS + CELLS_PER_BLOCK * count)
	var grid: GridSize = GridSize.new()
	grid.columns = _power_of_two_from(cells_spanned(bounds.left, bounds.right, cell_size, budget))
	grid.rows = _power_of_two_from(cells_spanned(bounds.bottom, bounds.top, cell_size, budget))
	_wrap_within(grid, budget)

	var entries: float = 0.0
	for block: Block in blocks:
		entries += (
			cells_spanned(block.left, block.right, cell_size, grid.columns)
			* cells_spanned(block.bottom, block.top, cell_size, grid.rows)
		)
	if entries > 4.0 * SPARE_CELLS + ENTRIES_PER_BLOCK * count:
		return GridSize.new()
	_wrap_within(grid, SPARE_CELLS + CELLS_PER_ENTRY * entries)
	return grid
