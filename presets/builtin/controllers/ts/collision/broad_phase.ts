import { Rect } from "../geometry.js";
import type { Block } from "./block.js";
import {
  FEW_BLOCKS, cellNumber, cellsSpanned, gridSizeFor, tileSizeOf, type GridSize
} from "./grid_size.js";

class Cell {
  blocks: Block[] = [];
}

class Grid {
  readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly slots: number[] = []; // row by row, the index of each one's cell
  private readonly cells: Cell[] = []; // the first is shared by all the empty slots

  constructor(blocks: Block[], side: number, size: GridSize) {
    this.cellSize = side;
    this.columns = size.columns;
    this.rows = size.rows;

    this.cells.push(new Cell());
    for (let slot = 0; slot < this.columns * this.rows; slot++) {
      this.slots.push(0);
    }
    for (const block of blocks) {
      this.add(block);
    }
  }

  blocksAt(x: number, y: number): Block[] {
    return this.cells[
      this.slots[this.slotOf(cellNumber(x, this.cellSize), cellNumber(y, this.cellSize))]
    ].blocks;
  }

  private add(block: Block): void {
    const lastColumn = cellNumber(block.right, this.cellSize);
    const lastRow = cellNumber(block.top, this.cellSize);
    const across = cellsSpanned(block.left, block.right, this.cellSize, this.columns);
    const up = cellsSpanned(block.bottom, block.top, this.cellSize, this.rows);
    for (let row = 0; row < up; row++) {
      for (let column = 0; column < across; column++) {
        const slot = this.slotOf(lastColumn - column, lastRow - row);
        if (this.slots[slot] === 0) {
          this.slots[slot] = this.cells.length;
          this.cells.push(new Cell());
        }
        this.cells[this.slots[slot]].blocks.push(block);
      }
    }
  }

  private slotOf(column: number, row: number): number {
    return Grid.wrapped(row, this.rows) * this.columns + Grid.wrapped(column, this.columns);
  }

  private static wrapped(number: number, count: number): number {
    return Math.floor(number) & (count - 1); // a power of two
  }
}

/**
 * Finds the blocks near a place, at a cost that does not depend on their number.
 *
 * It is a stack of grids, each with cells twice as large as the last. A cell lists every block that
 * an area smaller than the cell can touch while its corner lies there, so a query is one look-up in
 * one grid. Grids wrap round, which keeps them small for sparse levels.
 */
export class BroadPhase {
  private readonly all: Block[] = [];
  private readonly grids: Grid[] = []; // finest first

  constructor(blocks: Block[]) {
    for (let left = blocks.length; left > 0; left--) {
      this.all.push(blocks[left - 1]);
    }
    if (blocks.length > FEW_BLOCKS) this.addGrids(blocks);
  }

  /** Every block that touches `area`, once each, and possibly others. The last comes first. */
  around(area: Rect): Block[] {
    const size = Math.max(area.width(), area.height());
    for (const grid of this.grids) {
      if (size < grid.cellSize) return grid.blocksAt(area.left, area.bottom);
    }
    return this.all;
  }

  private addGrids(blocks: Block[]): void {
    let bounds = Rect.at(blocks[0].centre());
    for (const block of blocks) {
      bounds = bounds.united(block);
    }
    const extent = Math.max(bounds.width(), bounds.height());
    let cellSize = tileSizeOf(blocks, bounds);
    while (cellSize < extent) {
      const size = gridSizeFor(blocks, bounds, cellSize);
      if (size.columns > 0) this.grids.push(new Grid(this.all, cellSize, size));
      cellSize *= 2;
    }
  }
}
