import { Rect } from "../geometry.js";

/** A rectangle in a world. */
export class Block extends Rect {
  oneWay: boolean; // stops a body only from above
  index: number; // of what it stands for, where that is more than a rectangle

  constructor(rect: Rect, oneWay = false, index = 0) {
    super();
    this.left = rect.left;
    this.bottom = rect.bottom;
    this.right = rect.right;
    this.top = rect.top;
    this.oneWay = oneWay;
    this.index = index;
  }
}

export function anyOverlaps(blocks: Block[], area: Rect): boolean {
  for (const block of blocks) {
    if (block.overlaps(area)) return true;
  }
  return false;
}
