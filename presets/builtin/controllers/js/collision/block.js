import { Rect } from "../geometry.js";

/** A rectangle in a world. */
export class Block extends Rect {
  constructor(rect, oneWay = false, index = 0) {
    super();
    this.left = rect.left;
    this.bottom = rect.bottom;
    this.right = rect.right;
    this.top = rect.top;
    this.oneWay = oneWay; // stops a body only from above
    this.index = index; // of what it stands for, where that is more than a rectangle
  }
}

export function anyOverlaps(blocks, area) {
  for (const block of blocks) {
    if (block.overlaps(area)) return true;
  }
  return false;
}
