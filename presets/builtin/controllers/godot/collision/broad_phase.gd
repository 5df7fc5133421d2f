extends RefCounted
## Finds the blocks near a place, at a cost that does not depend on their number.
##
## It is a stack of grids, each with cells twice as large as the last. A cell lists every block that
## an area smaller than the cell can touch while its corner lies there, so a query is one look-up in
## one grid. Grids wrap round, which keeps them small for sparse levels.

const Block = preload("block.gd")
const GridSize = preload("grid_size.gd")
const Rect = preload("../geometry.gd").Rect

var _all: Array[Block] = []
var _grids: Array[Grid] = [] # finest first


func _init(blocks: Array[Block]) -> void:
	for left: int in range(blocks.size(), 0, -1):
		_all.append(blocks[left - 1])
	if blocks.size() > GridSize.FEW_BLOCKS:
		_add_grids(blocks)


## Every block that touches `area`, once each, and possibly others. The last comes first.
func around(area: Rect) -> Array[Block]:
	var size: float = maxf(area.width(), area.height())
	for grid: Grid in _grids:
		if size < grid.cell_size:
			return grid.blocks_at(area.left, area.bottom)
	return _all


func _add_grids(blocks: Array[Block]) -> void:
	var bounds: Rect = Rect.at(blocks[0].centre())
	for block: Block in blocks:
		bounds = bounds.united(block)
	var extent: float = maxf(bounds.width(), bounds.height())
	var cell_size: float = GridSize.tile_size_of(blocks, bounds)
	while cell_size < extent:
		var size: GridSize = GridSize.grid_size_for(blocks, bounds, cell_size)
		if size.columns > 0:
			_grids.append(Grid.new(_all, cell_size, size))
		cell_size *= 2.0


class Cell:
	var blocks: Array[Block] = []


class Grid:
	var cell_size: float
	var _columns: int
	var _rows: int
	var _slots: Array[int] = [] # row by row, the index of each one's cell
	var _cells: Array[Cell] = [] # the first is shared by all the empty slots

	func _init(blocks: Array[Block], side: float, size: GridSize) -> void:
		cell_size = side
		_columns = size.columns
		_rows = size.rows

		_cells.append(Cell.new())
		for slot: int in range(_columns * _rows):
			_slots.append(0)
		for block: Block in blocks:
			_add(block)

	func blocks_at(x: float, y: float) -> Array[Block]:
		return _cells[
			_slots[_slot_of(GridSize.cell_number(x, cell_size), GridSize.cell_number(y, cell_size))]
		].blocks

	func _add(block: Block) -> void:
		var last_column: float = GridSize.cell_number(block.right, cell_size)
		var last_row: float = GridSize.cell_number(block.top, cell_size)
		var across: int = GridSize.cells_spanned(block.left, block.right, cell_size, _columns)
		var up: int = GridSize.cells_spanned(block.bottom, block.top, cell_size, _rows)
		for row: int in range(up):
			for column: int in range(across):
				var slot: int = _slot_of(last_column - column, last_row - row)
				if _slots[slot] == 0:
					_slots[slot] = _cells.size()
					_cells.append(Cell.new())
				_cells[_slots[slot]].blocks.append(block)

	func _slot_of(column: float, row: float) -> int:
		return _wrapped(row, _rows) * _columns + _wrapped(column, _columns)

	static func _wrapped(number: float, count: int) -> int:
		return int(floorf(number)) & (count - 1) # a power of two
