import { Vec2 } from "../geometry.js";

/** A side of a polygon or line that is neither level nor upright. */
export class Slope {
  constructor(foot = new Vec2(), normal = new Vec2(), hasPeak = true) {
    this.foot = foot; // the lower end
    this.normal = normal; // of length 1, and upward
    // False where a one-way line climbs on from the upper end, which is then no place to stand.
    this.hasPeak = hasPeak;
  }

  /** How far a point lies above its line, along the normal. */
  heightOf(point) {
    return this.normal.dot(point.minus(this.foot));
  }
}

/** A hazard or a spring. */
export class Zone {
  constructor(kind = "hazard", speed = 0, isSunk = false) {
    this.kind = kind;
    this.speed = speed;
    // It is set into a solid, which may keep the body from overlapping it, so contact is enough.
    this.isSunk = isSunk;
  }
}

/**
 * What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it. A
 * slope, platform or zone is found through a block that holds it and gives its index.
 */
export class Features {
  constructor(
    slopeBounds,
    platformPaths,
    zoneBounds,
    ladders,
    slopes = [],
    platforms = [],
    zones = [],
    rounding = 0
  ) {
    this.slopeBounds = slopeBounds;
    this.platformPaths = platformPaths;
    this.zoneBounds = zoneBounds;
    this.ladders = ladders;
    this.slopes = slopes;
    this.platforms = platforms;
    this.zones = zones;
    // More than arithmetic on a slope or platform can be out by, this far from the origin.
    this.rounding = rounding;
  }

  slopeOf(block) {
    return this.slopes[block.index];
  }

  platformOf(block) {
    return this.platforms[block.index];
  }
}
