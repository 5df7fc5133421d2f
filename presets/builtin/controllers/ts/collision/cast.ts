import type { Body } from "../body.js";
import { Vec2, type Rect } from "../geometry.js";
import type { Block } from "./block.js";
import type { Slope } from "./world_features.js";

/** Where the motion meets one side of an obstacle. */
class Face {
  normal: Vec2;
  share: number; // of the motion, before the body touches it; below 0 if it is past it
  place: number; // on an axis, the coordinate of the feet there

  constructor(normal = new Vec2(), share = 1, place = 0) {
    this.normal = normal;
    this.share = share;
    this.place = place;
  }
}

/**
 * True if a slope reaches more than `depth` into a box. A depth below 0 asks whether it is near.
 */
export function cuts(bounds: Block, slope: Slope, box: Rect, depth: number): boolean {
  if (!bounds.overlaps(box.grown(-depth))) return false;
  const lean = slope.normal.x;
  const lowest = new Vec2(lean > 0 ? box.left : box.right, box.bottom);
  const highest = new Vec2(lean > 0 ? box.right : box.left, box.top);
  return slope.heightOf(lowest) < -depth && slope.heightOf(highest) > depth;
}

/** The shares of the motion between which the feet are deep inside every slab so far. */
class Passage {
  tolerance: number;
  enters: number;
  leaves: number;
  entry: Face;

  constructor(tolerance = 0, enters = -Infinity, leaves = Infinity, entry = new Face()) {
    this.tolerance = tolerance;
    this.enters = enters;
    this.leaves = leaves;
    this.entry = entry;
  }

  /** A slab from `low` to `high` along `axis`, where the feet go from `from` by `change`. */
  cross(axis: Vec2, from: number, change: number, low: number, high: number): void {
    if (change === 0) {
      if (from <= low + this.tolerance || from >= high - this.tolerance) this.leaves = -1;
      return;
    }
    const perUnit = 1 / change;
    const nearSide = change > 0 ? low : high;
    const farSide = change > 0 ? high : low;
    const touches = (nearSide - from) * perUnit;
    const slack = this.tolerance * Math.abs(perUnit);
    if (touches + slack > this.enters) {
      this.enters = touches + slack;
      this.entry = new Face(axis.times(change > 0 ? -1 : 1), touches, nearSide);
    }
    this.leaves = Math.min(this.leaves, (farSide - from) * perUnit - slack);
  }

  /** A body that starts inside, as it may in a one-way platform, is let go. */
  isHit(): boolean {
    return this.enters >= 0 && this.enters < this.leaves && this.entry.share <= 1;
  }
}

/**
 * Finds the first thing that a body meets on a straight move in any direction.
 *
 * The feet are a point, and each obstacle is grown by the body. A grown rectangle is where two
 * slabs cross, one along each axis; a slope adds a third, along its normal. The point is inside
 * from the last time that it enters a slab to the first time that it leaves one.
 *
 * Only a line that goes deeper than the tolerance is a hit, so that seams and rounding never snag.
 * A body that is hit still stops at the surface itself, so that it never creeps in.
 */
export class Cast {
  private readonly body: Body;
  private readonly feet: Vec2;
  private readonly motion: Vec2;
  private readonly tolerance: number;
  /** All that the body can touch on the way. */
  readonly area: Rect;
  private face = new Face();
  hasHit = false;

  constructor(body: Body, feet: Vec2, motion: Vec2, tolerance: number) {
    this.body = body;
    this.feet = feet.clone();
    this.motion = motion;
    this.tolerance = tolerance;
    this.area = body.swept(feet, motion).grown(tolerance);
  }

  /** Of length 1, and out of what was hit. Of two things that are met together, the more level. */
  normal(): Vec2 {
    return this.face.normal;
  }

  remainder(): Vec2 {
    return this.motion.times(1 - this.face.share);
  }

  private through(rect: Rect): Passage {
    const passage = new Passage(this.tolerance);
    passage.cross(
      new Vec2(0, 1), this.feet.y, this.motion.y, rect.bottom - this.body.height, rect.top
    );
    passage.cross(
      new Vec2(1, 0),
      this.feet.x,
      this.motion.x,
      this.body.contactX(rect, 1),
      this.body.contactX(rect, -1)
    );
    return passage;
  }

  againstRect(rect: Rect, oneWay: boolean): void {
    if (!rect.overlaps(this.area)) return;
    const passage = this.through(rect);
    if (passage.isHit() && (!oneWay || passage.entry.normal.y > 0)) this.consider(passage.entry);
  }

  againstSlope(bounds: Block, slope: Slope): void {
    const passage = this.through(bounds);
    const corner = Math.abs(slope.normal.x) * this.body.halfWidth;
    const head = slope.normal.y * this.body.height;
    passage.cross(
      slope.normal, slope.heightOf(this.feet), slope.normal.dot(this.motion), -corner - head, corner
    );
    const outward = passage.entry.normal;
    const fromAbove = outward.y > 0 && (outward.x !== 0 || slope.hasPeak);
    if (passage.isHit() && (!bounds.oneWay || fromAbove)) this.consider(passage.entry);
  }

  private consider(face: Face): void {
    const lead =
      (this.face.share - face.share) * (Math.abs(this.motion.x) + Math.abs(this.motion.y));
    const together = Math.abs(lead) <= this.tolerance / 4;
    if (!this.hasHit || (together ? face.normal.y > this.face.normal.y : lead > 0)) {
      this.face = face;
    }
    this.hasHit = true;
  }

  /** Where the feet stop. */
  stop(): Vec2 {
    if (!this.hasHit) return this.feet.plus(this.motion);
    const reached = this.feet.plus(this.motion.times(Math.max(this.face.share, 0)));
    if (this.face.normal.x === 0) return new Vec2(reached.x, this.face.place);
    if (this.face.normal.y === 0) return new Vec2(this.face.place, reached.y);
    if (this.face.share >= 0) return reached;
    // Rounding left the feet just under the slope.
    return this.feet.plus(
      this.face.normal.times(this.face.share * this.face.normal.dot(this.motion))
    );
  }
}
