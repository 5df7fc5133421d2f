extends RefCounted
## Finds the blocks near a place, at a cost that does not depend on their number.
##
## It is a stack of grids, each with cells twice as large as the last. A cell lists every block that
## an area smaller than the cell can touch while its corner lies there, so a query is one look-up in
## one grid.

const Block = preload("block.gd")
const Rect = preload("../geometry.gd").Rect

const FEW_BLOCKS: int = 3 # a plain list beats a grid up to here
const CELLS_PER_BLOCK: float = 4.0 # in the finest grid

var _all: Array[Block] = []
var _grids: Array[Grid] = [] # finest first


func _init(blocks: Array[Block]) -> void:
	for left: int in range(blocks.size(), 0, -1):
		_all.append(blocks[left - 1])
	if _all.size() <= FEW_BLOCKS:
		return

	var bounds: Rect = Rect.at(_all[0].centre())
	for block: Block in _all:
		bounds = bounds.united(block)
	var extent: float = maxf(bounds.width(), bounds.height())
	var cells: float = CELLS_PER_BLOCK * float(_all.size())
	var cell_size: float = maxf(sqrt(bounds.width() * bounds.height() / cells), extent / cells)
	while cell_size < extent:
		_grids.append(Grid.new(_all, bounds, cell_size))
		cell_size *= 2.0


## Every block that touches `area`, once each, and possibly others. The last comes first.
func around(area: Rect) -> Array[Block]:
	var size: float = maxf(area.width(), area.height())
	for grid: Grid in _grids:
		if size <= grid.largest_area:
			return grid.blocks_at(area.left, area.bottom)
	return _all


class Cell:
	var blocks: Array[Block] = []


class Grid:
	var _bounds: Rect
	var _cell_size: float
	## Just under a cell, to allow for rounding.
	var largest_area: float
	var _columns: int
	var _rows: int
	var _cells: Array[Cell] = []

	func _init(blocks: Array[Block], bounds: Rect, cell_size: float) -> void:
		_bounds = bounds
		_cell_size = cell_size
		largest_area = cell_size * 0.99
		_columns = int(floorf(bounds.width() / cell_size)) + 1
		_rows = int(floorf(bounds.height() / cell_size)) + 1

		for cell: int in range(_columns * _rows):
			_cells.append(Cell.new())
		for block: Block in blocks:
			var first_column: int = _column_of(block.left - cell_size)
			var last_column: int = _column_of(block.right)
			var last_row: int = _row_of(block.top)
			for row: int in range(_row_of(block.bottom - cell_size), last_row + 1):
				for column: int in range(first_column, last_column + 1):
					_cells[row * _columns + column].blocks.append(block)

	func blocks_at(x: float, y: float) -> Array[Block]:
		return _cells[_row_of(y) * _columns + _column_of(x)].blocks

	func _column_of(x: float) -> int:
		return _cell_of(x - _bounds.left, _columns)

	func _row_of(y: float) -> int:
		return _cell_of(y - _bounds.bottom, _rows)

	func _cell_of(offset: float, count: int) -> int:
		return int(floorf(minf(maxf(offset / _cell_size, 0.0), count - 1)))
