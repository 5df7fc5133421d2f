-- How large the broad phase makes its grids.

local folder = (...):match("^(.-)collision[./]grid_size$")
local round_to_even = require(folder .. "motion").round_to_even

--- Each is a power of two, or both are 0 if cells this small would list too many blocks.
local GridSize = {}
GridSize.__index = GridSize

local FEW_BLOCKS = 3 -- a plain list beats a grid up to here

local SPARE_CELLS = 4096
local CELLS_PER_BLOCK = 32
local CELLS_PER_ENTRY = 2
local ENTRIES_PER_BLOCK = 40

function GridSize.new()
  return setmetatable({
    columns = 0,
    rows = 0,
  }, GridSize)
end

--- True if at most a quarter of the blocks have a side that is shorter than this.
local function fits_most_blocks(blocks, size)
  local thinner = 0
  for _, block in ipairs(blocks) do
    if math.min(block:width(), block:height()) < size then
      thinner = thinner + 1
    end
  end
  return 4 * thinner <= #blocks
end

local function power_of_two_from(least)
  local power = 1
  while power < least do
    power = power * 2
  end
  return power
end

--- Halves the longer side until there are few enough cells.
local function wrap_within(grid, cells)
  while grid.columns * grid.rows > cells do
    if grid.columns > grid.rows then
      grid.columns = (math.modf(grid.columns / 2))
    else
      grid.rows = (math.modf(grid.rows / 2))
    end
  end
end

--- The number of the cell that holds a coordinate, before the grid wraps round.
local function cell_number(coordinate, cell_size)
  return round_to_even(coordinate / cell_size)
end

--- How many cells list a block that spans `low` to `high`: those under it, and the one before.
local function cells_spanned(low, high, cell_size, limit)
  return (math.modf(
    math.min(cell_number(high, cell_size) - cell_number(low, cell_size) + 2, limit)
  ))
end

--- The power of two at or just below the short side of the smaller blocks: about a tile.
local function tile_size_of(blocks, bounds)
  -- Few enough grids, and cell numbers that can be counted exactly.
  local farthest = math.max(
    math.max(-bounds.left, bounds.right), math.max(-bounds.bottom, bounds.top)
  )
  local smallest = farthest * 2 ^ -30
  local size = 1
  while size < 4 * farthest and (size <= smallest or fits_most_blocks(blocks, size)) do
    size = size * 2
  end
  while size > smallest and not fits_most_blocks(blocks, size) do
    size = size / 2
  end
  return size
end

local function grid_size_for(blocks, bounds, cell_size)
  local count = #blocks
  local budget = (math.modf(SPARE_CELLS + CELLS_PER_BLOCK * count))
  local grid = GridSize.new()
  grid.columns = power_of_two_from(cells_spanned(bounds.left, bounds.right, cell_size, budget))
  grid.rows = power_of_two_from(cells_spanned(bounds.bottom, bounds.top, cell_size, budget))
  wrap_within(grid, budget)

  local entries = 0
  for _, block in ipairs(blocks) do
    entries =
      entries
      + cells_spanned(block.left, block.right, cell_size, grid.columns)
      * cells_spanned(block.bottom, block.top, cell_size, grid.rows)
  end
  if entries > 4 * SPARE_CELLS + ENTRIES_PER_BLOCK * count then
    return GridSize.new()
  end
  wrap_within(grid, SPARE_CELLS + CELLS_PER_ENTRY * entries)
  return grid
end

GridSize.FEW_BLOCKS = FEW_BLOCKS
GridSize.cell_number = cell_number
GridSize.cells_spanned = cells_spanned
GridSize.tile_size_of = tile_size_of
GridSize.grid_size_for = grid_size_for

return GridSize
