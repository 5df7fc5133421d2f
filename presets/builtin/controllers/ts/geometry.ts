/** A place or a motion. +y is up. */
export class Vec2 {
  x: number;
  y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  plus(other: Vec2): Vec2 {
    return new Vec2(this.x + other.x, this.y + other.y);
  }

  minus(other: Vec2): Vec2 {
    return new Vec2(this.x - other.x, this.y - other.y);
  }

  times(scale: number): Vec2 {
    return new Vec2(this.x * scale, this.y * scale);
  }

  dot(other: Vec2): number {
    return this.x * other.x + this.y * other.y;
  }

  isZero(): boolean {
    return this.x === 0 && this.y === 0;
  }

  /** The part that lies along a surface, given the surface's normal of length 1. */
  across(normal: Vec2): Vec2 {
    return this.minus(normal.times(this.dot(normal)));
  }

  clone(): Vec2 {
    return new Vec2(this.x, this.y);
  }

  copyFrom(other: Vec2): void {
    this.x = other.x;
    this.y = other.y;
  }
}

/** An upright rectangle. */
export class Rect {
  left: number;
  bottom: number;
  right: number;
  top: number;

  constructor(left = 0, bottom = 0, right = 0, top = 0) {
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  static fromSize(left: number, bottom: number, width: number, height: number): Rect {
    return new Rect(left, bottom, left + width, bottom + height);
  }

  static at(point: Vec2): Rect {
    return new Rect(point.x, point.y, point.x, point.y);
  }

  width(): number {
    return this.right - this.left;
  }

  height(): number {
    return this.top - this.bottom;
  }

  centre(): Vec2 {
    return new Vec2((this.left + this.right) / 2, (this.bottom + this.top) / 2);
  }

  contains(point: Vec2): boolean {
    return (
      point.x >= this.left && point.x <= this.right && point.y >= this.bottom && point.y <= this.top
    );
  }

  /** Rectangles that only share an edge do not overlap. */
  overlaps(other: Rect): boolean {
    return (
      this.left < other.right &&
      other.left < this.right &&
      this.bottom < other.top &&
      other.bottom < this.top
    );
  }

  united(other: Rect): Rect {
    return new Rect(
      Math.min(this.left, other.left),
      Math.min(this.bottom, other.bottom),
      Math.max(this.right, other.right),
      Math.max(this.top, other.top)
    );
  }

  grown(margin: number): Rect {
    return new Rect(
      this.left - margin, this.bottom - margin, this.right + margin, this.top + margin
    );
  }

  shifted(by: Vec2): Rect {
    return new Rect(this.left + by.x, this.bottom + by.y, this.right + by.x, this.top + by.y);
  }
}
