import { Vec2 } from "../geometry.js";
import type { Block } from "./block.js";
import type { BroadPhase } from "./broad_phase.js";
import type { PieceKind } from "./piece.js";
import type { Platform } from "./platform.js";

/** A side of a polygon or line that is neither level nor upright. */
export class Slope {
  foot: Vec2; // the lower end
  normal: Vec2; // of length 1, and upward
  /** False where a one-way line climbs on from the upper end, which is then no place to stand. */
  hasPeak: boolean;

  constructor(foot = new Vec2(), normal = new Vec2(), hasPeak = true) {
    this.foot = foot;
    this.normal = normal;
    this.hasPeak = hasPeak;
  }

  /** How far a point lies above its line, along the normal. */
  heightOf(point: Vec2): number {
    return this.normal.dot(point.minus(this.foot));
  }
}

/** A hazard or a spring. */
export class Zone {
  kind: PieceKind;
  speed: number;
  /** It is set into a solid, which may keep the body from overlapping it, so contact is enough. */
  isSunk: boolean;

  constructor(kind: PieceKind = "hazard", speed = 0, isSunk = false) {
    this.kind = kind;
    this.speed = speed;
    this.isSunk = isSunk;
  }
}

/**
 * What a world holds beside rectangles and goals. Many hold none of it, and pay nothing for it. A
 * slope, platform or zone is found through a block that holds it and gives its index.
 */
export class Features {
  slopeBounds: BroadPhase;
  platformPaths: BroadPhase;
  zoneBounds: BroadPhase;
  ladders: BroadPhase;
  slopes: Slope[];
  platforms: Platform[];
  zones: Zone[];
  /** More than arithmetic on a slope or platform can be out by, this far from the origin. */
  rounding: number;

  constructor(
    slopeBounds: BroadPhase,
    platformPaths: BroadPhase,
    zoneBounds: BroadPhase,
    ladders: BroadPhase,
    slopes: Slope[] = [],
    platforms: Platform[] = [],
    zones: Zone[] = [],
    rounding = 0
  ) {
    this.slopeBounds = slopeBounds;
    this.platformPaths = platformPaths;
    this.zoneBounds = zoneBounds;
    this.ladders = ladders;
    this.slopes = slopes;
    this.platforms = platforms;
    this.zones = zones;
    this.rounding = rounding;
  }

  slopeOf(block: Block): Slope {
    return this.slopes[block.index];
  }

  platformOf(block: Block): Platform {
    return this.platforms[block.index];
  }
}
