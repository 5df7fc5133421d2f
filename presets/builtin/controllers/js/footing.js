import { Vec2 } from "./geometry.js";

/**
 * What a slope does to the pace of a body that runs on it. "slows_uphill": as Godot does: cos² of
 * the angle uphill, and the full pace downhill. "along_slope": the pace is measured along the
 * slope. "horizontal": the pace is measured sideways.
 *
 * @typedef {"slows_uphill" | "along_slope" | "horizontal"} SlopeSpeed
 */

/** How a body takes slopes. These are the settings of Godot's CharacterBody2D. */
export class Footing {
  constructor(leastFloorNormal = 0, steepestFloor = 0, speed = "slows_uphill", snap = 0) {
    this.leastFloorNormal = leastFloorNormal; // the upward part of the steepest floor's normal
    this.steepestFloor = steepestFloor; // rise over run
    this.speed = speed;
    this.snap = snap; // the most that one tick pulls a body down to the floor; 0 for no limit
  }

  /** By the series for cosine and sine, which unlike a library's is the same on every machine. */
  static of(steepestDegrees, speed, snap) {
    const radiansPerDegree = 3.141592653589793 / 180;
    const allowance = 0.01; // Godot's, so that a slope of just the limit is a floor
    const angle = steepestDegrees * radiansPerDegree + allowance;
    let cosine = 0;
    let sine = 0;
    let term = 1;
    for (let power = 1; power < 24; power += 2) {
      cosine += term;
      term *= angle / power;
      sine += term;
      term *= -angle / (power + 1);
    }
    return new Footing(cosine, sine / cosine, speed, snap);
  }

  /** What is left of a velocity after a slide that met a slant. */
  deflected(velocity, slantNormal) {
    const along = velocity.across(slantNormal);
    if (-slantNormal.y >= this.leastFloorNormal) {
      return velocity.y > 0 ? along : new Vec2(0, velocity.y);
    }
    if (velocity.x * slantNormal.x >= 0) return velocity.clone();
    return new Vec2(along.x * velocity.x > 0 ? along.x : 0, velocity.y);
  }

  clone() {
    return new Footing(this.leastFloorNormal, this.steepestFloor, this.speed, this.snap);
  }
}
