// How large the broad phase makes its grids.

import { roundToEven } from "../motion.js";

export const FEW_BLOCKS = 3; // a plain list beats a grid up to here

const SPARE_CELLS = 4096;
const CELLS_PER_BLOCK = 32;
const CELLS_PER_ENTRY = 2;
const ENTRIES_PER_BLOCK = 40;

/** Each is a power of two, or both are 0 if cells this small would list too many blocks. */
export class GridSize {
  columns = 0;
  rows = 0;
}

/** True if at most a quarter of the blocks have a side that is shorter than this. */
function fitsMostBlocks(blocks, size) {
  let thinner = 0;
  for (const block of blocks) {
    if (Math.min(block.width(), block.height()) < size) thinner += 1;
  }
  return 4 * thinner <= blocks.length;
}

function powerOfTwoFrom(least) {
  let power = 1;
  while (power < least) {
    power *= 2;
  }
  return power;
}

/** Halves the longer side until there are few enough cells. */
function wrapWithin(grid, cells) {
  while (grid.columns * grid.rows > cells) {
    if (grid.columns > grid.rows) {
      grid.columns = Math.trunc(grid.columns / 2);
    } else {
      grid.rows = Math.trunc(grid.rows / 2);
    }
  }
}

/** The number of the cell that holds a coordinate, before the grid wraps round. */
export function cellNumber(coordinate, cellSize) {
  return roundToEven(coordinate / cellSize);
}

/** How many cells list a block that spans `low` to `high`: those under it, and the one before. */
export function cellsSpanned(low, high, cellSize, limit) {
  return Math.trunc(Math.min(cellNumber(high, cellSize) - cellNumber(low, cellSize) + 2, limit));
}

/** The power of two at or just below the short side of the smaller blocks: about a tile. */
export function tileSizeOf(blocks, bounds) {
  // Few enough grids, and cell numbers that can be counted exactly.
  const farthest = Math.max(
    Math.max(-bounds.left, bounds.right), Math.max(-bounds.bottom, bounds.top)
  );
  const smallest = farthest * 2 ** -30;
  let size = 1;
  while (size < 4 * farthest && (size <= smallest || fitsMostBlocks(blocks, size))) {
    size *= 2;
  }
  while (size > smallest && !fitsMostBlocks(blocks, size)) {
    size /= 2;
  }
  return size;
}

export function gridSizeFor(blocks, bounds, cellSize) {
  const count = blocks.length;
  const budget = Math.trunc(SPARE_CELLS + CELLS_PER_BLOCK * count);
  const grid = new GridSize();
  grid.columns = powerOfTwoFrom(cellsSpanned(bounds.left, bounds.right, cellSize, budget));
  grid.rows = powerOfTwoFrom(cellsSpanned(bounds.bottom, bounds.top, cellSize, budget));
  wrapWithin(grid, budget);

  let entries = 0;
  for (const block of blocks) {
    entries +=
      cellsSpanned(block.left, block.right, cellSize, grid.columns) *
      cellsSpanned(block.bottom, block.top, cellSize, grid.rows);
  }
  if (entries > 4 * SPARE_CELLS + ENTRIES_PER_BLOCK * count) return new GridSize();
  wrapWithin(grid, SPARE_CELLS + CELLS_PER_ENTRY * entries);
  return grid;
}
