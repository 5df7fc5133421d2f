/** A place or a motion. +y is up. */
export class Vec2 {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  plus(other) {
    return new Vec2(this.x + other.x, this.y + other.y);
  }

  minus(other) {
    return new Vec2(this.x - other.x, this.y - other.y);
  }

  times(scale) {
    return new Vec2(this.x * scale, this.y * scale);
  }

  dot(other) {
    return this.x * other.x + this.y * other.y;
  }

  isZero() {
    return this.x === 0 && this.y === 0;
  }

  /** The part that lies along a surface, given the surface's normal of length 1. */
  across(normal) {
    return this.minus(normal.times(this.dot(normal)));
  }

  clone() {
    return new Vec2(this.x, this.y);
  }

  copyFrom(other) {
    this.x = other.x;
    this.y = other.y;
  }
}

/** An upright rectangle. */
export class Rect {
  constructor(left = 0, bottom = 0, right = 0, top = 0) {
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  static fromSize(left, bottom, width, height) {
    return new Rect(left, bottom, left + width, bottom + height);
  }

  static at(point) {
    return new Rect(point.x, point.y, point.x, point.y);
  }

  width() {
    return this.right - this.left;
  }

  height() {
    return this.top - this.bottom;
  }

  centre() {
    return new Vec2((this.left + this.right) / 2, (this.bottom + this.top) / 2);
  }

  contains(point) {
    return (
      point.x >= this.left && point.x <= this.right && point.y >= this.bottom && point.y <= this.top
    );
  }

  /** Rectangles that only share an edge do not overlap. */
  overlaps(other) {
    return (
      this.left < other.right &&
      other.left < this.right &&
      this.bottom < other.top &&
      other.bottom < this.top
    );
  }

  united(other) {
    return new Rect(
      Math.min(this.left, other.left),
      Math.min(this.bottom, other.bottom),
      Math.max(this.right, other.right),
      Math.max(this.top, other.top)
    );
  }

  grown(margin) {
    return new Rect(
      this.left - margin, this.bottom - margin, this.right + margin, this.top + margin
    );
  }

  shifted(by) {
    return new Rect(this.left + by.x, this.bottom + by.y, this.right + by.x, this.top + by.y);
  }
}
