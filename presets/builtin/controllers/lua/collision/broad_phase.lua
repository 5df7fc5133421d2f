local bit = require("bit")

local folder = (...):match("^(.-)collision[./]broad_phase$")
local cell_number = require(folder .. "collision.grid_size").cell_number
local cells_spanned = require(folder .. "collision.grid_size").cells_spanned
local FEW_BLOCKS = require(folder .. "collision.grid_size").FEW_BLOCKS
local grid_size_for = require(folder .. "collision.grid_size").grid_size_for
local tile_size_of = require(folder .. "collision.grid_size").tile_size_of
local Rect = require(folder .. "geometry").Rect

--- Finds the blocks near a place, at a cost that does not depend on their number.
---
--- It is a stack of grids, each with cells twice as large as the last. A cell lists every block
--- that an area smaller than the cell can touch while its corner lies there, so a query is one
--- look-up in one grid. Grids wrap round, which keeps them small for sparse levels.
local BroadPhase = {}
BroadPhase.__index = BroadPhase

local Cell = {}
Cell.__index = Cell

function Cell.new()
  return setmetatable({
    blocks = {},
  }, Cell)
end

local Grid = {}
Grid.__index = Grid

function Grid.new(blocks, side, size)
  local self = setmetatable({
    slots = {}, -- row by row, the index of each one's cell
    cells = {}, -- the first is shared by all the empty slots
    cell_size = side,
    columns = size.columns,
    rows = size.rows,
  }, Grid)

  table.insert(self.cells, Cell.new())
  for _ = 0, self.columns * self.rows - 1 do
    table.insert(self.slots, 0)
  end
  for _, block in ipairs(blocks) do
    self:add(block)
  end
  return self
end

function Grid:blocks_at(x, y)
  return self.cells[
    self.slots[self:slot_of(cell_number(x, self.cell_size), cell_number(y, self.cell_size)) + 1] + 1
  ].blocks
end

function Grid:add(block)
  local last_column = cell_number(block.right, self.cell_size)
  local last_row = cell_number(block.top, self.cell_size)
  local across = cells_spanned(block.left, block.right, self.cell_size, self.columns)
  local up = cells_spanned(block.bottom, block.top, self.cell_size, self.rows)
  for row = 0, up - 1 do
    for column = 0, across - 1 do
      local slot = self:slot_of(last_column - column, last_row - row)
      if self.slots[slot + 1] == 0 then
        self.slots[slot + 1] = #self.cells
        table.insert(self.cells, Cell.new())
      end
      table.insert(self.cells[self.slots[slot + 1] + 1].blocks, block)
    end
  end
end

function Grid:slot_of(column, row)
  return Grid.wrapped(row, self.rows) * self.columns + Grid.wrapped(column, self.columns)
end

function Grid.wrapped(number, count)
  return bit.band(math.floor(number), count - 1) -- a power of two
end

function BroadPhase.new(blocks)
  local self = setmetatable({
    all = {},
    grids = {}, -- finest first
  }, BroadPhase)
  for left = #blocks, 1, -1 do
    table.insert(self.all, blocks[left])
  end
  if #blocks > FEW_BLOCKS then
    self:add_grids(blocks)
  end
  return self
end

--- Every block that touches `area`, once each, and possibly others. The last comes first.
function BroadPhase:around(area)
  local size = math.max(area:width(), area:height())
  for _, grid in ipairs(self.grids) do
    if size < grid.cell_size then
      return grid:blocks_at(area.left, area.bottom)
    end
  end
  return self.all
end

function BroadPhase:add_grids(blocks)
  local bounds = Rect.at(blocks[1]:centre())
  for _, block in ipairs(blocks) do
    bounds = bounds:united(block)
  end
  local extent = math.max(bounds:width(), bounds:height())
  local cell_size = tile_size_of(blocks, bounds)
  while cell_size < extent do
    local size = grid_size_for(blocks, bounds, cell_size)
    if size.columns > 0 then
      table.insert(self.grids, Grid.new(self.all, cell_size, size))
    end
    cell_size = cell_size * 2
  end
end

return BroadPhase
