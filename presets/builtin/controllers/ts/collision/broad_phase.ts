import { Rect } from "../geometry.js";
import type { Block } from "./block.js";

const FEW_BLOCKS = 3; // a plain list beats a grid up to here
const CELLS_PER_BLOCK = 4; // in the finest grid

class Cell {
  blocks: Block[] = [];
}

class Grid {
  private readonly bounds: Rect;
  private readonly cellSize: number;
  /** Just under a cell, to allow for rounding. */
  readonly largestArea: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Cell[] = [];

  constructor(blocks: Block[], bounds: Rect, cellSize: number) {
    this.bounds = bounds;
    this.cellSize = cellSize;
    this.largestArea = cellSize * 0.99;
    this.columns = Math.floor(bounds.width() / cellSize) + 1;
    this.rows = Math.floor(bounds.height() / cellSize) + 1;

    for (let cell = 0; cell < this.columns * this.rows; cell++) {
      this.cells.push(new Cell());
    }
    for (const block of blocks) {
      const firstColumn = this.columnOf(block.left - cellSize);
      const lastColumn = this.columnOf(block.right);
      const lastRow = this.rowOf(block.top);
      for (let row = this.rowOf(block.bottom - cellSize); row < lastRow + 1; row++) {
        for (let column = firstColumn; column < lastColumn + 1; column++) {
          this.cells[row * this.columns + column].blocks.push(block);
        }
      }
    }
  }

  blocksAt(x: number, y: number): Block[] {
    return this.cells[this.rowOf(y) * this.columns + this.columnOf(x)].blocks;
  }

  private columnOf(x: number): number {
    return this.cellOf(x - this.bounds.left, this.columns);
  }

  private rowOf(y: number): number {
    return this.cellOf(y - this.bounds.bottom, this.rows);
  }

  private cellOf(offset: number, count: number): number {
    return Math.floor(Math.min(Math.max(offset / this.cellSize, 0), count - 1));
  }
}

/**
 * Finds the blocks near a place, at a cost that does not depend on their number.
 *
 * It is a stack of grids, each with cells twice as large as the last. A cell lists every block that
 * an area smaller than the cell can touch while its corner lies there, so a query is one look-up in
 * one grid.
 */
export class BroadPhase {
  private readonly all: Block[] = [];
  private readonly grids: Grid[] = []; // finest first

  constructor(blocks: Block[]) {
    for (let left = blocks.length; left > 0; left--) {
      this.all.push(blocks[left - 1]);
    }
    if (this.all.length <= FEW_BLOCKS) return;

    let bounds = Rect.at(this.all[0].centre());
    for (const block of this.all) {
      bounds = bounds.united(block);
    }
    const extent = Math.max(bounds.width(), bounds.height());
    const cells = CELLS_PER_BLOCK * this.all.length;
    let cellSize = Math.max(Math.sqrt(bounds.width() * bounds.height() / cells), extent / cells);
    while (cellSize < extent) {
      this.grids.push(new Grid(this.all, bounds, cellSize));
      cellSize *= 2;
    }
  }

  /** Every block that touches `area`, once each, and possibly others. The last comes first. */
  around(area: Rect): Block[] {
    const size = Math.max(area.width(), area.height());
    for (const grid of this.grids) {
      if (size <= grid.largestArea) return grid.blocksAt(area.left, area.bottom);
    }
    return this.all;
  }
}
