local folder = (...):match("^(.-)collision[./]broad_phase$")
local Rect = require(folder .. "geometry").Rect

--- Finds the blocks near a place, at a cost that does not depend on their number.
---
--- It is a stack of grids, each with cells twice as large as the last. A cell lists every block
--- that an area smaller than the cell can touch while its corner lies there, so a query is one
--- look-up in one grid.
local BroadPhase = {}
BroadPhase.__index = BroadPhase

local FEW_BLOCKS = 3 -- a plain list beats a grid up to here
local CELLS_PER_BLOCK = 4 -- in the finest grid

local Cell = {}
Cell.__index = Cell

function Cell.new()
  return setmetatable({
    blocks = {},
  }, Cell)
end

local Grid = {}
Grid.__index = Grid

function Grid.new(blocks, bounds, cell_size)
  local self = setmetatable({
    cells = {},
    bounds = bounds,
    cell_size = cell_size,
    -- Just under a cell, to allow for rounding.
    largest_area = cell_size * 0.99,
    columns = math.floor(bounds:width() / cell_size) + 1,
    rows = math.floor(bounds:height() / cell_size) + 1,
  }, Grid)

  for _ = 0, self.columns * self.rows - 1 do
    table.insert(self.cells, Cell.new())
  end
  for _, block in ipairs(blocks) do
    local first_column = self:column_of(block.left - cell_size)
    local last_column = self:column_of(block.right)
    local last_row = self:row_of(block.top)
    for row = self:row_of(block.bottom - cell_size), last_row do
      for column = first_column, last_column do
        table.insert(self.cells[row * self.columns + column + 1].blocks, block)
      end
    end
  end
  return self
end

function Grid:blocks_at(x, y)
  return self.cells[self:row_of(y) * self.columns + self:column_of(x) + 1].blocks
end

function Grid:column_of(x)
  return self:cell_of(x - self.bounds.left, self.columns)
end

function Grid:row_of(y)
  return self:cell_of(y - self.bounds.bottom, self.rows)
end

function Grid:cell_of(offset, count)
  return math.floor(math.min(math.max(offset / self.cell_size, 0), count - 1))
end

function BroadPhase.new(blocks)
  local self = setmetatable({
    all = {},
    grids = {}, -- finest first
  }, BroadPhase)
  for left = #blocks, 1, -1 do
    table.insert(self.all, blocks[left])
  end
  if #self.all <= FEW_BLOCKS then
    return self
  end

  local bounds = Rect.at(self.all[1]:centre())
  for _, block in ipairs(self.all) do
    bounds = bounds:united(block)
  end
  local extent = math.max(bounds:width(), bounds:height())
  local cells = CELLS_PER_BLOCK * #self.all
  local cell_size = math.max(math.sqrt(bounds:width() * bounds:height() / cells), extent / cells)
  while cell_size < extent do
    table.insert(self.grids, Grid.new(self.all, bounds, cell_size))
    cell_size = cell_size * 2
  end
  return self
end

--- Every block that touches `area`, once each, and possibly others. The last comes first.
function BroadPhase:around(area)
  local size = math.max(area:width(), area:height())
  for _, grid in ipairs(self.grids) do
    if size <= grid.largest_area then
      return grid:blocks_at(area.left, area.bottom)
    end
  end
  return self.all
end

return BroadPhase
