import { Rect, type Vec2 } from "./geometry.js";

/** An upright box, placed by the middle of its feet. */
export class Body {
  halfWidth: number;
  height: number;
  /** Overlaps this shallow count as touching, so that rounding at a seam never snags. */
  skin: number;

  constructor(halfWidth = 0, height = 0, skin = 0) {
    this.halfWidth = halfWidth;
    this.height = height;
    this.skin = skin;
  }

  static ofSize(width: number, height: number): Body {
    return new Body(width / 2, height, Math.min(width, height) * 1e-9);
  }

  at(feet: Vec2): Rect {
    return new Rect(feet.x - this.halfWidth, feet.y, feet.x + this.halfWidth, feet.y + this.height);
  }

  /** All that the body can touch on its way from `feet` to `feet + delta`. */
  swept(feet: Vec2, delta: Vec2): Rect {
    const to = feet.plus(delta);
    return new Rect(
      Math.min(feet.x, to.x) - (this.halfWidth + this.skin),
      Math.min(feet.y, to.y) - this.skin,
      Math.max(feet.x, to.x) + (this.halfWidth + this.skin),
      Math.max(feet.y, to.y) + (this.height + this.skin)
    );
  }

  // Every test compares the feet with a block grown by the body, in the same expressions that place
  // the body after a hit. A body that was stopped by a block is then never inside it.

  /** Where the feet are when the body, moving in `direction`, touches the block. */
  contactX(rect: Rect, direction: number): number {
    return direction > 0 ? rect.left - this.halfWidth : rect.right + this.halfWidth;
  }

  isLeftOf(rect: Rect, x: number): boolean {
    return x <= rect.left - this.halfWidth + this.skin;
  }

  isRightOf(rect: Rect, x: number): boolean {
    return x >= rect.right + this.halfWidth - this.skin;
  }

  isAbove(rect: Rect, y: number): boolean {
    return y >= rect.top - this.skin;
  }

  isBelow(rect: Rect, y: number): boolean {
    return y <= rect.bottom - this.height + this.skin;
  }

  sharesColumn(rect: Rect, x: number): boolean {
    return !this.isLeftOf(rect, x) && !this.isRightOf(rect, x);
  }

  sharesRow(rect: Rect, y: number): boolean {
    return !this.isAbove(rect, y) && !this.isBelow(rect, y);
  }
}
